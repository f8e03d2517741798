//! Ratings, runs and the workout, as a player meets them: across reloads, tabs, devices and days.

use super::tab::{Page, challenge, free_numbers};
use crate::support::Browser;
use hunch::coach::protocol::Finding;
use hunch::games::Kind;
use hunch::page::screens::play::{Move, PlayAction};
use hunch::page::screens::today::Today;
use hunch::page::screens::training::{RunAction, RunScreen};
use hunch::page::{Action, Course, Effect, Exercise, Screen};
use hunch::player::items::rated_tries::RatedTries;
use hunch::player::items::runs::Runs;
use hunch::player::items::settings::{Choice, Setting};
use hunch::player::stats::milestone::Milestone;
use hunch::player::stats::rating::Estimate;
use hunch::player::store::backup::{self, Backup};
use hunch::player::store::transfer::Transfer;
use hunch::words::Language;

fn open(browser: &Browser, hash: &str) -> Page {
    let mut page = Page::online(browser, hash);
    page.hear_out();
    page.deliver();
    page.hear_out();
    page
}

fn exercise(page: &Page) -> Exercise {
    page.board().exercise_try().expect("an exercise").exercise.clone()
}

/// Returns a guess that passes.
fn solution(page: &Page) -> String {
    match page.state.page.coach.answer() {
        Some(Finding::Advice(advice)) => advice.best.unwrap().guess.to_string(),
        _ => exercise(page).drill.secret.unwrap().to_string(),
    }
}

/// Passes or gives up each of some exercises, and goes on to the next.
fn play(page: &mut Page, passes: &[bool]) {
    for &is_passed in passes {
        if is_passed {
            page.play(&[&solution(page)])
        } else {
            page.act(Move::GiveUp)
        }
        page.hear_out();
        page.act(PlayAction::NextExercise);
        page.hear_out();
    }
}

fn rating(browser: &Browser, kind: Kind) -> Estimate {
    RatedTries::rating(&mut browser.storage(), kind).now()
}

fn ended(page: &Page) -> &RunScreen {
    let Screen::Run(screen) = page.state.screen() else { panic!("no run") };
    screen
}

fn today<T>(browser: &Browser, read: impl Fn(&Today) -> T) -> T {
    let page = Page::open(browser, "#/today");
    let Screen::Today(today) = page.state.screen() else { panic!("not Today") };
    read(today)
}

fn carry(from: &Browser, to: &Browser) -> Vec<(&'static str, usize)> {
    let backup = Backup::parse(&backup::export(&mut from.storage())).unwrap();
    backup.merge_into(&mut to.storage()).unwrap().0
}

#[test]
fn only_the_first_try_is_rated() {
    let browser = Browser::default();
    let mut page = open(&browser, "#/words/practice");
    let right = solution(&page);
    page.play(&["xylyl"]);
    page.hear_out();
    let missed = rating(&browser, Kind::Words);
    assert!(missed.tries == 1 && missed.points < 1000);
    page.act(Move::Undo);
    page.play(&[&right]);
    page.hear_out();
    assert_eq!(page.view().message.text(), "That one would have passed.");
    assert_eq!((rating(&browser, Kind::Words), rating(&browser, Kind::Pegs).tries), (missed, 0));

    browser.wait_days(1);
    let mut page = open(&browser, "#/words/practice");
    assert!(exercise(&page).drill.was(false), "it comes back");
    play(&mut page, &[false]);
    assert_eq!(rating(&browser, Kind::Words), missed, "and that costs nothing");
}

#[test]
fn the_next_exercise_is_made_while_the_player_reads() {
    for hash in ["#/pegs/practice", "#/pegs/run"] {
        let mut page = open(&Browser::default(), hash);
        let first = exercise(&page);
        page.play(&[&solution(&page)]);
        page.hear_out();
        page.act(PlayAction::NextExercise);
        assert_ne!(exercise(&page).drill, first.drill, "{hash}");
    }
}

#[test]
fn a_run_gets_harder_ends_at_the_third_miss_and_keeps_its_best() {
    let browser = Browser::default();
    let mut page = open(&browser, "#/pegs/run");
    let first = exercise(&page).difficulty.unwrap();
    play(&mut page, &[true, true, false, true, true, true, false, true]);
    assert!(exercise(&page).difficulty.unwrap() > first + 300);
    play(&mut page, &[false]);
    assert!(ended(&page).run.score() == 6 && ended(&page).is_best());
    assert_eq!(
        page.shared_by(RunAction::Share),
        "Hunch Pegs run · Score 6\n🔵🔵➖🔵🔵🔵➖🔵➖\n#/pegs/run"
    );
    let mut page = open(&browser, "#/pegs/run");
    page.act(RunAction::Again);
    page.hear_out();
    play(&mut page, &[true, false, false, false]);
    assert!(ended(&page).run.score() == 1 && ended(&page).runs.best().unwrap().score() == 6);
    browser.wait_days(1);
    assert!(
        matches!(exercise(&open(&browser, "#/pegs/run")).course, Course::Run(_, run) if run.lives() == 3)
    );
}

#[test]
fn a_reload_buys_no_second_try_even_before_the_grade_has_come() {
    let browser = Browser::default();
    let mut page = open(&browser, "#/words/run");
    let first = exercise(&page);
    assert_eq!(exercise(&open(&browser, "#/words/run")), first);
    page.play(&["xylyl"]);
    page.act(Move::Undo);
    let reloaded = open(&browser, "#/words/run");
    assert_eq!(
        (exercise(&reloaded).drill, reloaded.draft()),
        (first.drill.clone(), "xylyl".into())
    );
    page.hear_out();
    assert_eq!(Runs::load(&mut browser.storage(), Kind::Words).all[0].passes.0, [false]);
    assert_eq!(rating(&browser, Kind::Words).tries, 1);
    assert_ne!(exercise(&open(&browser, "#/words/run")).drill, first.drill);
}

#[test]
fn nor_does_a_second_tab() {
    for (hash, is_told) in [("#/pegs/run", false), ("#/pegs/run", true), ("#/train/workout", false)]
    {
        let browser = Browser::default();
        let [mut first, mut second] = [(); 2].map(|()| open(&browser, hash));
        let right = solution(&second);
        play(&mut first, &[false]);
        if is_told {
            second.act(Action::Sync)
        } else {
            second.play(&[&right])
        }
        second.hear_out();
        assert_eq!(exercise(&second), exercise(&first));
        assert_eq!(exercise(&second).course.passes().unwrap().0, [false]);
    }
}

#[test]
fn a_run_stays_in_the_language_that_it_began_in() {
    let browser = Browser::default();
    let choose =
        |code| Action::Choose(Setting::WordsLanguage, Choice::In(Language::named(code).unwrap()));
    for code in ["de", "es", "fr", "it", "nl", "pt"] {
        Page::open(&browser, "#/settings").act(choose(code));
        assert_eq!(
            exercise(&open(&browser, "#/words/run")).drill.situation.setup.game.language().code(),
            code
        );
    }
    play(&mut open(&browser, "#/words/run"), &[true]);
    Page::open(&browser, "#/settings").act(choose("en"));
    assert_eq!(
        exercise(&open(&browser, "#/words/run")).drill.situation.setup.game.language().code(),
        "pt"
    );
}

#[test]
fn a_workout_has_five_with_the_due_mistakes_first_and_then_it_ends() {
    let browser = free_numbers(&["50", "80", "1", "25", "37", "43", "40", "42"]).0;
    let mut met = Vec::new();
    for is_passed in [true, false, true, true, false] {
        let mut page = open(&browser, "#/train/workout");
        let Exercise { drill, difficulty, .. } = exercise(&page);
        met.push((drill.mistake.is_some(), difficulty.is_some()));
        play(&mut page, &[is_passed]);
    }
    assert_eq!(met, [(true, false), (true, false), (false, true), (false, true), (false, true)]);
    assert!(
        matches!(open(&browser, "#/train/workout").state.screen(), Screen::Workout(it) if it.is_over())
    );
    assert_eq!(today(&browser, |it| it.workout.to_string()), "10110");
    browser.wait_days(1);
    assert_eq!(today(&browser, |it| it.workout.tried()), 0);
    assert!(exercise(&open(&browser, "#/train/workout")).drill.was(false), "a miss comes back");
}

#[test]
fn a_workout_leaves_out_mistakes_in_a_language_that_the_player_has_left() {
    let browser = Browser::default();
    let mut page = Page::online(&browser, &challenge("words", "secret=señor&lang=es"));
    page.play(&["mamas", "papas", "señor"]);
    let is_own = |hash| exercise(&open(&browser, hash)).drill.mistake.is_some();
    assert_eq!([is_own("#/words/practice"), is_own("#/train/workout")], [true, false]);
}

#[test]
fn two_devices_come_to_one_rating_and_count_no_exercise_twice() {
    let phone = Browser::default();
    let laptop = phone.other_device();
    // Both are set the same first exercise of the day's workout.
    play(&mut open(&phone, "#/train/workout"), &[false]);
    play(&mut open(&laptop, "#/train/workout"), &[true]);
    play(&mut open(&phone, "#/pegs/run"), &[true, true]);
    carry(&phone, &laptop);
    play(&mut open(&laptop, "#/pegs/run"), &[false, true]);
    assert!(carry(&laptop, &phone).contains(&("runs", 1)));
    assert_eq!((carry(&phone, &laptop), carry(&laptop, &phone)), (vec![], vec![]));
    let ratings =
        [&phone, &laptop].map(|it| [Kind::Words, Kind::Pegs].map(|kind| rating(it, kind)));
    assert!(
        ratings[0] == ratings[1] && ratings[0][0].tries + ratings[0][1].tries == 5,
        "{ratings:?}"
    );
    assert_eq!(exercise(&open(&phone, "#/pegs/run")).course.passes().unwrap().to_string(), "1101");
}

#[test]
fn a_transfer_carries_a_rating_that_it_has_no_room_for_the_tries_of() {
    let phone = Browser::default();
    let mut page = open(&phone, "#/pegs/run");
    play(&mut page, &[[true; 14].as_slice(), &[false; 3]].concat());
    let laptop = phone.other_device();
    let send = |from: &Browser, to: &Browser| {
        let token = Transfer::of(&mut from.storage()).token;
        Transfer::unpack(&token).unwrap().merge_into(&mut to.storage()).unwrap();
        assert_eq!(rating(from, Kind::Pegs), rating(to, Kind::Pegs));
    };
    send(&phone, &laptop);
    assert_eq!(RatedTries::rating(&mut laptop.storage(), Kind::Pegs).steps.len(), 10);
    assert_eq!(Runs::load(&mut laptop.storage(), Kind::Pegs).best().unwrap().score(), 14);
    laptop.wait_days(7);
    let recaps = [&phone, &laptop].map(|it| today(it, |today| today.recap.is_some()));
    assert_eq!(recaps, [true, false], "a part of a week is not summed up as the whole");
    play(&mut open(&laptop, "#/pegs/practice"), &[true, true]);
    send(&laptop, &phone);
    carry(&phone, &laptop);
    assert_eq!([&phone, &laptop].map(|it| rating(it, Kind::Pegs).tries), [19; 2]);
}

#[test]
fn today_notices_a_milestone_and_sums_up_last_week_on_one_day_of_the_next() {
    let browser = free_numbers(&["50", "42"]).0;
    let mut page = open(&browser, "#/pegs/practice");
    play(&mut page, &[true; 9]);
    assert_eq!(
        today(&browser, |it| (it.milestones.first().copied(), it.recap.clone())),
        (None, None)
    );
    play(&mut page, &[true]);
    assert_eq!(today(&browser, |it| it.milestones.clone()), [Milestone::Passes(Kind::Pegs, 10)]);
    let mut recaps = Vec::new();
    for _ in 0..15 {
        browser.wait_days(1);
        let recap = today(&browser, |it| it.recap.clone());
        assert_eq!(
            today(&browser, |it| (it.milestones.first().copied(), it.recap.clone())),
            (None, recap.clone())
        );
        recaps.extend(recap);
    }
    let [recap] = &recaps[..] else { panic!("{recaps:?}") };
    let gain = rating(&browser, Kind::Pegs).points as i32 - 1000;
    assert_eq!(
        (recap.games, recap.exercises, &recap.changes[..]),
        ((1, 1), (10, 10), &[(Kind::Pegs, gain)][..])
    );
    assert_eq!(recap.milestone, Some(Milestone::Passes(Kind::Pegs, 10)));
}

#[test]
fn a_game_with_no_rating_has_no_run() {
    let page = Page::open(&Browser::default(), "#/numbers/run");
    assert!(page.effects.contains(&Effect::ReplaceAddress("#/train".into())));
}
