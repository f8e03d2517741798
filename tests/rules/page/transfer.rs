//! A player with two devices.

use super::friends::{paste, player, table, win};
use super::tab::{Page, free_numbers};
use crate::support::{Browser, TODAY, all_words, date};
use hunch::format::{LONGEST_TOKEN, Origin, ParseError, Record, Route};
use hunch::games::{Kind, Series};
use hunch::page::screens::play::PlayAction;
use hunch::page::screens::problem::Problem;
use hunch::page::screens::today::Today;
use hunch::page::screens::transfer::{ReceiveAction, ReceiveScreen};
use hunch::page::{Action, Install, Screen};
use hunch::play::{Date, Random, Round, daily};
use hunch::player::games::merging;
use hunch::player::games::saved_games::SavedGames;
use hunch::player::items::settings::{Choice, Setting};
use hunch::player::stats::statistics::Streak;
use hunch::player::stats::streak::CarriedOver;
use hunch::player::store::backup::export;
use hunch::player::store::storage::StorageProblem;
use hunch::text::Text;
use hunch::words::Language;

fn link(from: &Browser) -> String {
    let page = Page::open(from, "#/transfer");
    let Screen::Send(screen) = page.state.screen() else { panic!("no transfer") };
    Route::Receive(screen.transfer.token.clone()).hash()
}

fn offer(page: &Page) -> &ReceiveScreen {
    let Screen::Receive(screen) = page.state.screen() else { panic!("no offer") };
    screen
}

/// Opens one device's link on another and presses Add. Returns what that added, in words.
pub fn transfer(from: &Browser, to: &Browser) -> Option<String> {
    let (link, before) = (link(from), to.items());
    let mut page = Page::open(to, &link);
    assert_eq!(to.items(), before, "the offer changes nothing");
    let offered = offer(&page).offered.clone();
    page.act(ReceiveAction::Add);
    assert_eq!(today(&page).transferred.as_ref(), Some(&offered));
    Text::ENGLISH.things(&offered)
}

pub fn streak(browser: &Browser, series: Series) -> Streak {
    let (storage, today) = (&mut browser.storage(), hunch::page::Clock::today(browser));
    CarriedOver::load(storage, series)
        .daily_streak(SavedGames::dailies(storage, series).counted(), today)
}

/// Stores a win at a series on each day of the year so far that is wanted, by its index.
fn win_days(browser: &Browser, series: Series, is_wanted: &dyn Fn(i32) -> bool) {
    let (words, random) = (all_words(), &mut Random(1));
    let secrets = daily::setup(series).game.secrets(&words);
    let game = |index| {
        let day = Date::from_index(index).unwrap();
        let mut round = Round::new(daily::puzzle(series, day, &words));
        let misses = [(); 3].map(|()| secrets[random.below(secrets.len())]);
        misses.into_iter().chain(round.puzzle().secrets()).for_each(|it| _ = round.record(it));
        let at = 1_767_225_600_000 + 86_400_000 * index as u64 + random.bits() % 80_000_000;
        Record::new(random.bits() >> 16, Origin::Daily(day), day, at, round)
    };
    let days = (0..=date(TODAY).index()).filter(|&index| is_wanted(index));
    merging::merge(&mut browser.storage(), &Vec::from_iter(days.map(game)));
}

fn results(browser: &Browser, kind: Kind) -> (usize, usize) {
    let games = SavedGames::load(&mut browser.storage(), kind);
    (games.results.len(), games.uncounted.len())
}

fn today(page: &Page) -> &Today {
    let Screen::Today(today) = page.state.screen() else { panic!("not Today") };
    today
}

#[test]
fn a_transfer_keeps_every_streak_whole_and_twice_is_the_same_as_once() {
    let phone = player(&Browser::default(), "Sam");
    let (laptop, all) = (phone.other_device(), Vec::from_iter(Series::all(Language::ENGLISH)));
    for (place, &series) in (0..).zip(&all) {
        win_days(&phone, series, &|day| place == 0 || day % (7 * place) > 0 || day < 30 * place);
    }
    Page::open(&phone, "#/settings").act(Action::Choose(Setting::Theme, Choice::Dark));
    assert!(link(&phone).len() < LONGEST_TOKEN);
    let said = transfer(&phone, &laptop).unwrap();
    assert!(said.ends_with("games, your settings and the earlier days of 5 streaks"), "{said}");
    assert_eq!(streak(&laptop, all[0]), Streak { current: 161, best: 161 });
    let streaks = |browser| Vec::from_iter(all.iter().map(|&series| streak(browser, series)));
    assert_eq!(streaks(&laptop), streaks(&phone));

    // A transfer ends on Today, which notes that it has shown the week's recap.
    Page::open(&phone, "#/today");
    let (once, untouched) = (laptop.items(), phone.items());
    assert_eq!([transfer(&phone, &laptop), transfer(&laptop, &phone)], [None, None]);
    assert_eq!((laptop.items(), phone.items()), (once, untouched));
    let third = phone.other_device();
    transfer(&laptop, &third);
    Page::open(&laptop, "#/settings").import(export(&mut phone.storage()));
    assert_eq!([streaks(&laptop), streaks(&third)], [streaks(&phone), streaks(&phone)]);
    assert_eq!(results(&laptop, Kind::Words), results(&phone, Kind::Words));
}

#[test]
fn a_week_of_three_dailies_goes_as_games() {
    let phone = Browser::default();
    Kind::ALL.iter().for_each(|&kind| win_days(&phone, kind.into(), &|_| true));
    let laptop = phone.other_device();
    transfer(&phone, &laptop);
    let page = Page::open(&laptop, "#/today");
    assert!(today(&page).cards.iter().flat_map(|card| &card.week).all(|day| day.1.is_some()));
}

#[test]
fn days_that_alternate_between_devices_make_one_streak() {
    let (phone, series) = (Browser::default(), Kind::Pegs.into());
    let laptop = phone.other_device();
    win_days(&phone, series, &|day| day % 2 == 0);
    win_days(&laptop, series, &|day| day % 2 == 1);
    assert!(today(&Page::open(&phone, "#/today")).has_gap);
    transfer(&laptop, &phone);
    transfer(&phone, &laptop);
    assert_eq!([&phone, &laptop].map(|it| streak(it, series).current), [161; 2]);
    assert!(!today(&Page::open(&phone, "#/today")).has_gap);
    assert!(!today(&Page::open(&Browser::default(), "#/today")).has_gap);
}

#[test]
fn a_transfer_has_games_in_progress_and_nothing_of_friends() {
    let (phone, _) = free_numbers(&["50"]);
    paste(&phone, &win(&player(&phone, "Ann"), 2).send());
    let laptop = phone.other_device();
    assert_eq!(transfer(&phone, &laptop).unwrap(), "1 game in progress");
    assert_eq!((Page::open(&laptop, "#/numbers").guesses(), table(&laptop).len()), (vec!["50"], 0));
}

#[test]
fn a_transfer_that_is_cut_or_has_no_room_changes_nothing() {
    let (phone, laptop) = (free_numbers(&["42"]).0, Browser::default());
    let link = link(&phone);
    let cut = Page::open(&laptop, &link[..link.len() - 9]).problem();
    assert_eq!(cut, Problem::BrokenLink(ParseError::TokenUnreadable));
    laptop.fail(Some(StorageProblem::Full));
    let mut page = Page::open(&laptop, &link);
    page.act(ReceiveAction::Add);
    assert!(offer(&page).error.is_some() && laptop.items().is_empty());
}

#[test]
fn the_players_own_link_adds_its_games_once_however_they_come_later() {
    let phone = player(&Browser::default(), "Sam");
    let (laptop, friend) = (player(&phone, "Sam"), phone.other_device());
    Page::open(&friend, &win(&laptop, 2).send());
    transfer(&laptop, &phone);
    for _ in 0..2 {
        phone.wait_days(1);
        win(&phone, 4);
    }
    let mut free = Page::open(&phone, "#/pegs");
    free.win_after(&[]);
    let links = [Page::open(&phone, "#/words/daily").send(), free.send()];
    for link in [&links, &links].into_iter().flatten() {
        assert!(Page::open(&laptop, link).view().card.is_some_and(|card| card.contest.is_none()));
    }
    assert_eq!((streak(&laptop, Kind::Words.into()).current, table(&laptop).len()), (3, 0));
    Page::open(&friend, &links[0]);
    assert_eq!(table(&friend), ["Sam 2 4 4"]);

    assert_eq!(transfer(&laptop, &phone), None);
    Page::open(&laptop, "#/settings").import(export(&mut phone.storage()));
    for browser in [&phone, &laptop] {
        assert_eq!([Kind::Words, Kind::Pegs].map(|it| results(browser, it)), [(3, 0), (1, 0)]);
    }
}

#[test]
fn an_own_link_in_another_language_waits_for_its_words() {
    let phone = player(&Browser::default(), "Sam");
    let laptop = phone.other_device();
    transfer(&phone, &laptop);
    let mut page = Page::online(&phone, "#/words/es/daily");
    page.win_after(&[]);
    let mut pasted = paste(&laptop, &page.send());
    assert_eq!(results(&laptop, Kind::Words), (0, 0));
    pasted.deliver();
    assert_eq!(results(&laptop, Kind::Words), (1, 0));
}

/// Wins a game in a browser that answers the request to persist, and tells whether its card reminds.
fn is_reminded(browser: &Browser, is_persisted: bool, install: Install) -> bool {
    let mut page = Page::open(browser, "#/numbers");
    page.act(Action::Installable(install));
    page.act(PlayAction::NewGame);
    page.win_after(&[]);
    page.act(Action::Persisted(is_persisted));
    page.view().card.unwrap().has_reminder
}

#[test]
fn the_reminder_comes_weekly_while_games_are_at_risk() {
    let browser = Browser::default();
    let at_risk = |days| {
        browser.wait_days(days);
        is_reminded(&browser, false, Install::ByHand)
    };
    assert_eq!([0, 0, 0, 0, 6, 1].map(at_risk), [false, false, true, false, false, true]);
    browser.wait_days(7);
    assert!(!is_reminded(&browser, true, Install::ByHand));
    assert!(!is_reminded(&browser, false, Install::Needless));

    let ways: [fn(&Browser); 3] = [
        |it| Page::open(it, "#/settings").act(Action::Export),
        |it| drop(link(it)),
        |it| drop(transfer(&Browser::default(), it)),
    ];
    for keep_safe in ways {
        let browser = Browser::default();
        keep_safe(&browser);
        assert!((0..4).all(|_| !is_reminded(&browser, false, Install::ByHand)));
    }
}
