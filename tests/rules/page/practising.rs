//! Drills: where they come from, when they come back, and how they travel.

use super::tab::{Page, challenge, free_numbers};
use crate::support::{Browser, code, round};
use hunch::games::Kind;
use hunch::page::Action;
use hunch::page::screens::external_game::ExternalGameAction;
use hunch::page::screens::play::guessing::Source;
use hunch::page::screens::play::{Move, PlayAction};
use hunch::page::screens::review::ReviewAction;
use hunch::play::{Habit, Setup, Situation};
use hunch::player::items::drills::{self, Drill};
use hunch::player::store::backup::{self, Backup, BackupError};
use hunch::player::store::storage::StorageProblem;

fn practise(browser: &Browser, hash: &str) -> Page {
    let mut page = Page::open(browser, hash);
    page.hear_out();
    page
}

fn drill(page: &Page) -> Drill {
    let Source::Exercise(drilling) = page.source() else { panic!("no drill") };
    drilling.exercise.drill.clone()
}

fn answer(page: &mut Page, guess: &str) {
    page.play(&[guess]);
    page.hear_out();
}

fn next(page: &mut Page) -> Drill {
    page.act(PlayAction::NextExercise);
    page.hear_out();
    drill(page)
}

/// Returns a browser with a game whose second guess was outside the range, and whose third was at
/// its edge.
fn careless() -> Browser {
    free_numbers(&["50", "80", "1", "25", "37", "43", "40", "42"]).0
}

#[test]
fn the_costliest_mistake_comes_first_and_fresh_positions_last() {
    let browser = careless();
    let mut page = practise(&browser, "#/numbers/practice");
    assert_eq!(drill(&page).mistake, Some((code("80"), Habit::RuledOut)));
    answer(&mut page, "23");
    assert!(drills::stored(&mut browser.storage(), Kind::Numbers)[0].was(true), "about as good");
    assert_eq!(next(&mut page).mistake, Some((code("1"), Habit::OffCentre)));
    let fresh = next(&mut page);
    assert!(fresh.mistake.is_none() && !fresh.situation.turns.is_empty());
    assert_eq!(browser.past().len(), 1);
}

#[test]
fn a_missed_drill_comes_back_on_a_later_day_until_it_is_passed() {
    let browser = careless();
    let hash = "#/numbers/practice/ruled-out";
    let mut page = practise(&browser, hash);
    let missed = drill(&page).situation;
    answer(&mut page, "2");
    page.act(Move::Undo);
    answer(&mut page, "25");
    assert_ne!(drill(&practise(&browser, hash)).situation, missed);
    browser.wait_days(1);
    let mut page = practise(&browser, "#/numbers/practice");
    assert!(
        drill(&page).situation == missed && drill(&page).was(false),
        "only the first try counts"
    );
    answer(&mut page, "25");
    browser.wait_days(1);
    assert_ne!(drill(&practise(&browser, "#/numbers/practice")).situation, missed);
}

#[test]
fn every_game_and_habit_has_a_fresh_drill_that_the_coach_passes() {
    for kind in Kind::ALL {
        for habit in Habit::ALL {
            let browser = Browser::default();
            let mut page =
                practise(&browser, &format!("#/{}/practice/{}", kind.name(), habit.name()));
            let Some(hunch::coach::protocol::Finding::Advice(advice)) =
                page.state.page.coach.answer()
            else {
                panic!("no advice")
            };
            let best = advice.best.unwrap().guess;
            answer(&mut page, best.as_str());
            assert!(
                drills::stored(&mut browser.storage(), kind)[0].was(true),
                "{kind:?} {habit:?}"
            );
        }
    }
}

#[test]
fn a_game_from_elsewhere_feeds_practice_only_when_asked_to() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/words/review");
    page.act(ExternalGameAction::Guesses("crane sight might light fight".into()));
    page.act(ExternalGameAction::Review);
    page.hear_out();
    assert_eq!(drill(&practise(&browser, "#/words/practice")).mistake, None);
    let review = page.pushed();
    let position = practise_this(&mut page);
    assert!(position.situation.has_external_secret && position.mistake.is_some());
    answer(&mut page, "fuzzy");
    assert_eq!(practise_this(&mut Page::open(&browser, &review)).situation, position.situation);
}

/// Presses Practise this in a review, and returns the drill that comes.
fn practise_this(page: &mut Page) -> Drill {
    press_practise_this(page);
    drill(page).clone()
}

/// Presses Practise this in a review, and returns the turn that its lesson is about.
fn press_practise_this(page: &mut Page) -> usize {
    page.hear_out();
    let (turn, habit) = page.reviewing().slip(page.review().unwrap()).unwrap();
    page.act(ReviewAction::Practise(turn, habit));
    turn
}

#[test]
fn a_slip_on_several_boards_is_practised_by_playing_it_again() {
    let mut page = Page::open(&Browser::default(), &challenge("pegs", "secrets=0123.4415"));
    page.play(&["0012", "3333", "0123", "4415"]);
    page.act(PlayAction::Review);
    assert_eq!((press_practise_this(&mut page), page.guesses()), (1, vec!["0012"]));
}

#[test]
fn a_missed_opener_stands_for_the_day() {
    let browser = Browser::default();
    let mut page = practise(&browser, "#/numbers/practice/opener");
    let mut other_tab = practise(&browser, "#/numbers/practice/opener");
    answer(&mut page, "2");
    page.act(PlayAction::NextExercise);
    page.hear_out();
    assert!(!drill(&page).situation.turns.is_empty());
    answer(&mut other_tab, "50");
    assert_eq!(other_tab.view().message.text(), "That one would have passed.");
    assert!(drills::stored(&mut browser.storage(), Kind::Numbers)[0].was(false));
}

#[test]
fn a_stored_drill_that_no_word_fits_is_dropped() {
    let (browser, played) =
        (Browser::default(), round("words", "secret=zelda&own=1", &["plead", "delta"]));
    let situation = Situation::external(Setup::usual(Kind::Words), played.clues());
    Drill::fresh(situation.clone()).keep(&mut browser.storage());
    assert_ne!(drill(&practise(&browser, "#/words/practice")).situation, situation);
    assert_eq!(drills::stored(&mut browser.storage(), Kind::Words), []);
}

#[test]
fn drills_travel_in_a_backup_and_the_later_try_stands() {
    let location = careless();
    answer(&mut practise(&location, "#/numbers/practice"), "2");
    let away = location.other_device();
    let carry = |from: &Browser, to: &Browser| {
        let backup = Backup::parse(&backup::export(&mut from.storage())).unwrap();
        backup
            .merge_into(&mut to.storage())
            .unwrap()
            .0
            .iter()
            .find(|part| part.0 == "drills")
            .map_or(0, |part| part.1)
    };
    assert_eq!((carry(&location, &away), carry(&location, &away)), (1, 0));
    away.wait_days(1);
    answer(&mut practise(&away, "#/numbers/practice"), "25");
    assert_eq!((carry(&location, &away), carry(&away, &location)), (0, 1));
    let stored = [&location, &away].map(|it| drills::stored(&mut it.storage(), Kind::Numbers));
    assert!(stored[0] == stored[1] && stored[0][0].was(true));

    let damaged = backup::export(&mut location.storage()).replace("&passed=1;", "&pas");
    assert_eq!(Backup::parse(&damaged).err().unwrap(), BackupError::Damaged("drills", 1));
}

#[test]
fn a_try_that_storage_refused_does_not_undo_a_later_one() {
    let browser = careless();
    let [mut first, mut second] = [(); 2].map(|()| practise(&browser, "#/numbers/practice"));
    browser.fail(Some(StorageProblem::Full));
    answer(&mut first, "2");
    browser.fail(None);
    answer(&mut second, "25");
    first.act(Action::Tick);
    assert!(drills::stored(&mut browser.storage(), Kind::Numbers)[0].was(true));
}
