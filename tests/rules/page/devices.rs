//! Several tabs on several devices, with storage that fills, backups that cross and days that pass.

use super::tab::Page;
use crate::support::{Browser, config, date, guesses, record};
use crate::sweeps::stride;
use hunch::format::{Locator, Origin, Record, Route};
use hunch::games::Kind;
use hunch::page::Action;
use hunch::page::screens::play::{Move, PlayAction};
use hunch::player::games::saved_games::SavedGames;
use hunch::player::games::slots;
use hunch::player::store::backup::export;
use hunch::player::store::storage::StorageProblem;
use hunch::scoring::fitting_range;
use proptest::prelude::*;

const DAILY: &str = "#/numbers/daily";

/// The saved games of Numbers, in full.
struct Games {
    results: Vec<Record>,
    uncounted: Vec<Record>,
    unfinished: Vec<Record>,
}

impl Games {
    fn all(&self) -> impl Iterator<Item = &Record> {
        self.results.iter().chain(&self.uncounted).chain(&self.unfinished)
    }
}

fn saved_games(browser: &Browser) -> Games {
    let games = SavedGames::load(&mut browser.storage(), Kind::Numbers);
    let [results, uncounted, unfinished] = [games.results, games.uncounted, games.unfinished]
        .map(|list| list.iter().map(|game| game.record()).collect());
    Games { results, uncounted, unfinished }
}

/// Imports one device's backup on another, and returns whether that added a game.
fn carry(from: &Browser, to: &Browser) -> bool {
    let mut page = Page::open(to, "#/settings");
    page.import(export(&mut from.storage()));
    page.added().is_some_and(|added| added.0.iter().any(|part| ["games", "open"].contains(&part.0)))
}

fn secret(page: &Page) -> String {
    page.activity().round().unwrap().puzzle().secret.unwrap().to_string()
}

fn win(page: &mut Page) {
    page.play(&[&secret(page)]);
}

fn open_copy(browser: &Browser, copy: &Record) -> Page {
    Page::open(browser, &Route::Past(Kind::Numbers, Locator::of_copy(copy)).hash())
}

#[test]
fn a_late_write_is_joined_to_what_overtook_it() {
    let browser = Browser::default();
    let (mut a, mut b) = (Page::open(&browser, DAILY), Page::open(&browser, DAILY));
    browser.fail(Some(StorageProblem::Full));
    a.play(&["1"]);
    a.act(Action::Navigate("#/settings".into()));
    browser.fail(None);
    b.play(&["2", "3", "4"]);
    a.act(Action::Navigate("#/pegs".into()));
    assert_eq!(Page::open(&browser, DAILY).guesses(), ["1", "2", "3", "4"]);
}

#[test]
fn a_waiting_write_is_made_within_a_second_of_there_being_room() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, DAILY);
    browser.fail(Some(StorageProblem::Full));
    page.play(&["1"]);
    browser.fail(None);
    page.act(Action::Tick);
    assert_eq!(Page::open(&browser, DAILY).guesses(), ["1"]);
    assert_eq!(page.state.page.env.storage.problem(), None);
}

#[test]
fn first_guesses_at_one_daily_that_overwrite_each_other_end_in_one_game() {
    let browser = Browser::default();
    let mut tabs = ["1", "2", "3"].map(|guess| (guess, Page::open(&browser, DAILY)));
    for (guess, tab) in &mut tabs {
        // Each tab still sees storage as it was before the others wrote.
        browser.clear();
        tab.play(&[guess]);
    }
    for _ in 0..2 {
        tabs.iter_mut().for_each(|(_, tab)| tab.act(Action::Sync));
    }
    for (_, tab) in &tabs {
        let mut all = tab.guesses();
        all.sort_unstable();
        assert_eq!(all, ["1", "2", "3"]);
    }
    assert_eq!(saved_games(&browser).all().count(), 1);
}

#[test]
fn a_daily_played_on_two_phones_counts_as_it_was_first_finished() {
    let first = Browser::default();
    let second = first.other_device();
    Page::open(&first, DAILY).play(&["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]);
    win(&mut Page::open(&second, DAILY));
    assert!(carry(&first, &second) && carry(&second, &first));
    for phone in [&first, &second] {
        let Games { results, uncounted, .. } = saved_games(phone);
        let taken =
            |games: &[Record]| Vec::from_iter(games.iter().map(|it| it.round.turns().len()));
        assert_eq!((taken(&results), taken(&uncounted)), (vec![10], vec![1]));
        assert_eq!(Page::open(phone, DAILY).guesses().len(), 10);
        assert!(
            open_copy(phone, &uncounted[0]).share_text().contains("1 (par 10) · second attempt")
        );
    }
}

#[test]
fn each_copy_of_a_game_continued_on_two_phones_opens_its_own_board() {
    let first = Browser::default();
    let second = first.other_device();
    slots::save(&mut first.storage(), &record(1, &["50"]));
    carry(&first, &second);
    Page::open(&first, "#/numbers").play(&["7", "42"]);
    Page::open(&second, "#/numbers").play(&["8", "9", "42"]);
    carry(&second, &first);
    let Games { results, uncounted, .. } = saved_games(&first);
    let counted = Route::Past(Kind::Numbers, Locator::of_game(&results[0])).hash();
    assert_eq!(Page::open(&first, &counted).guesses(), ["50", "7", "42"]);
    assert_eq!(open_copy(&first, &uncounted[0]).guesses(), ["50", "8", "9", "42"]);
    carry(&first, &second);
    assert_eq!(Page::open(&second, "#/numbers").guesses(), ["50", "7", "42"]);
}

#[test]
fn a_game_whose_slot_is_in_use_is_played_on_from_the_history() {
    let (here, there) = (Browser::default(), Browser::default());
    slots::save(&mut here.storage(), &record(1, &["50"]));
    slots::save(&mut there.storage(), &record(2, &["9"]));
    carry(&there, &here);
    let imported = record(2, &["9"]);
    open_copy(&here, &imported).play(&["10"]);
    let mut page = open_copy(&here, &imported);
    page.play(&["42"]);
    assert_eq!(guesses(&saved_games(&here).results[0].round), ["9", "10", "42"]);
    assert_eq!(saved_games(&here).unfinished, [record(1, &["50"])]);
    assert_eq!(Page::open(&here, "#/numbers").guesses(), ["50"]);
}

#[test]
fn a_daily_keeps_the_day_on_which_it_was_begun() {
    let browser = Browser::default();
    Page::open(&browser, DAILY).act(Move::replace("5".into()));
    browser.wait_days(1);
    win(&mut Page::open(&browser, "#/numbers/daily/2026-06-10"));
    assert!(saved_games(&browser).results[0].is_on_time());
}

#[test]
fn a_reload_just_after_midnight_stays_on_the_daily_that_was_being_played() {
    let browser = Browser::default();
    Page::open(&browser, DAILY).act(Move::replace("5".into()));
    browser.wait_days(1);
    let reloaded = || {
        let mut page = Page::open(&browser, DAILY);
        page.act(Action::Reloaded);
        page.activity().origin()
    };
    assert_eq!(reloaded(), Some(Origin::Daily(date("2026-06-10"))));
    browser.set_pace(3_600_000);
    assert_eq!(reloaded(), Some(Origin::Daily(date("2026-06-11"))));
}

#[test]
fn a_board_is_dated_when_it_is_played() {
    let browser = Browser::default();
    let mut pages = ["#/numbers", DAILY].map(|hash| Page::open(&browser, hash));
    browser.wait_days(4);
    pages.iter_mut().for_each(win);
    let days: Vec<_> = saved_games(&browser).results.iter().map(|game| game.day).collect();
    assert_eq!(days, [date("2026-06-14"); 2]);
}

/// Something that happens in one tab, or to its device.
#[derive(Clone, Debug)]
enum Step {
    Open(&'static str),
    /// Plays a number that still fits, some way up the range.
    Guess(u32),
    Win,
    Act(Action),
    ResumeUnfinished,
    Fill(bool),
    ImportFrom(usize),
    Midnight,
}

fn any_step() -> impl Strategy<Value = Step> {
    // The puzzle is secret=42&turns=4&id=7.
    let places = [DAILY, DAILY, "#/numbers", "#/numbers/puzzle/c2VjcmV0PTQyJnR1cm5zPTQmaWQ9Nzs"];
    let actions =
        [Action::Sync, Action::Tick, Action::from(PlayAction::NewGame), Move::Undo.into()];
    prop_oneof![
        4 => prop::sample::select(places.to_vec()).prop_map(Step::Open),
        12 => (0..100u32).prop_map(Step::Guess),
        1 => Just(Step::Win),
        4 => prop::sample::select(actions.to_vec()).prop_map(Step::Act),
        1 => Just(Step::ResumeUnfinished),
        3 => any::<bool>().prop_map(Step::Fill),
        3 => (0..3usize).prop_map(Step::ImportFrom),
        1 => Just(Step::Midnight),
    ]
}

/// Takes a step in a tab of one of some devices.
fn take(step: Step, tab: &mut Page, device: &Browser, devices: &[Browser]) {
    let round = tab.activity().round().unwrap().clone();
    match step {
        Step::Open(hash) => tab.act(Action::Navigate(hash.into())),
        Step::Guess(share) if !round.is_over() => {
            let range = fitting_range(round.game().size().range, round.turns());
            let guess = range.start() + (range.end() - range.start()) * share / 100;
            tab.play(&[&guess.to_string()]);
        }
        Step::Win if !round.is_over() => win(tab),
        Step::Guess(_) | Step::Win => {}
        Step::Act(action) => tab.act(action),
        Step::ResumeUnfinished => {
            if let Some(copy) =
                SavedGames::load(&mut tab.state.page.env.storage, Kind::Numbers).unfinished.pop()
            {
                tab.act(Action::Navigate(
                    Route::Past(Kind::Numbers, Locator::of_copy(&copy.record())).hash(),
                ));
            }
        }
        Step::Fill(is_full) => device.fail(is_full.then_some(StorageProblem::Full)),
        Step::ImportFrom(other) => _ = carry(&devices[other], device),
        Step::Midnight if date("2026-06-12") > tab.state.page.day.date => device.wait_days(1),
        Step::Midnight => {}
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200 / stride() as u32, ..config() })]

    #[test]
    fn any_order_loses_no_guess_counts_each_game_once_and_ends_the_same_everywhere(
        steps in prop::collection::vec((0..6usize, any_step()), 40..100),
    ) {
        let first = Browser::default();
        let devices = [first.other_device(), first.other_device(), first];
        let mut tabs: Vec<_> = (0..6).map(|tab| Page::open(&devices[tab / 2], DAILY)).collect();
        let mut seen: Vec<Record> = Vec::new();
        for (tab, step) in steps {
            take(step, &mut tabs[tab], &devices[tab / 2], &devices);
            seen.extend(tabs[tab].activity().record().cloned());
        }
        devices.iter().for_each(|device| device.fail(None));
        tabs.iter_mut().for_each(|tab| tab.act(Action::Tick));
        let exchange = || {
            let pairs = devices.iter().flat_map(|from| devices.iter().map(move |to| (from, to)));
            pairs.filter(|(from, to)| carry(from, to)).count()
        };
        prop_assert!((0..6).any(|_| exchange() == 0), "the imports never settle");

        let end = saved_games(&devices[0]);
        for record in &seen {
            for turn in record.round.turns() {
                let mut copies = end.all().filter(|it| it.identity() == record.identity());
                let is_kept = copies.any(|it| it.round.turns().contains(turn));
                prop_assert!(is_kept, "{} is lost from {}", turn.guess, record.line());
            }
        }
        for game in end.all().filter(|game| game.round.is_over()) {
            let counted = end.results.iter().filter(|it| it.identity() == game.identity());
            let counted: Vec<_> = counted.collect();
            prop_assert_eq!(counted.len(), 1, "{}", game.line());
            prop_assert!(counted[0].at <= game.at);
        }
        let lines = |device| {
            let Games { results, uncounted, unfinished } = saved_games(device);
            [results, uncounted, unfinished].map(|games| {
                let begun = games.iter().filter(|game| game.has_guesses());
                begun.map(Record::line).collect::<std::collections::BTreeSet<_>>()
            })
        };
        for device in &devices {
            prop_assert_eq!(lines(device), lines(&devices[0]));
            for game in &end.results {
                if let Origin::Daily(day) = game.origin {
                    let page = Page::open(device, &Route::Daily(Kind::Numbers.into(), Some(day)).hash());
                    prop_assert_eq!(page.activity().record(), Some(game));
                }
            }
        }
    }
}
