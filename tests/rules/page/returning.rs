//! Coming back to a screen, and the ways on from one.

use super::tab::{Page, challenge, free_numbers};
use crate::support::{Browser, date};
use hunch::Status;
use hunch::page::screens::calendar::CalendarAction;
use hunch::page::screens::play::{Move, News, PlayAction};
use hunch::page::screens::review::ReviewAction;
use hunch::page::screens::statistics::StatisticsAction;
use hunch::page::{Action, Effect, Screen};
use hunch::player::stats::statistics::{Category, Filter};

#[test]
fn back_keeps_the_month_and_the_filter_and_a_fresh_visit_does_not() {
    let filter = Filter { category: Some(Category::Challenge), size: None };
    let mut page = Page::open(&Browser::default(), "#/stats");
    let shown = |page: &Page| match page.state.screen() {
        Screen::Statistics(statistics) => (Some(statistics.filter), None),
        Screen::Calendar(calendar) => (None, Some(calendar.month)),
        _ => (None, None),
    };
    page.act(StatisticsAction::Filter(filter));
    page.act(Action::Navigate("#/stats/words".into()));
    assert_eq!(shown(&page).0, Some(filter));
    page.act(Action::Navigate("#/words/calendar".into()));
    page.act(CalendarAction::TurnMonth(-2));
    page.act(Action::Navigate("#/words/daily/2026-04-02".into()));
    page.act(Action::Return("#/words/calendar".into()));
    assert_eq!(shown(&page).1, Some(date("2026-04-01")));
    page.act(Action::Return("#/stats/words".into()));
    assert_eq!(shown(&page).0, Some(filter));
    page.act(Action::Navigate("#/words/calendar".into()));
    assert_eq!(shown(&page).1, Some(date("2026-06-10")));
}

#[test]
fn a_replay_has_an_address_and_back_leads_to_the_review() {
    let (browser, mut page) = free_numbers(&["50", "25", "42"]);
    page.act(PlayAction::Review);
    let review = page.pushed();
    page.act(ReviewAction::Replay(1, None));
    let mut reloaded = Page::open(&browser, &page.pushed());
    assert_eq!(reloaded.guesses(), ["50"]);
    page.act(Action::Return(review));
    reloaded.act(PlayAction::LeaveReplay);
    for page in [page, reloaded] {
        assert_eq!(page.reviewing().finished.game.round.turns().len(), 3);
    }
}

#[test]
fn new_game_gives_up_only_a_game_that_is_on_the_screen() {
    for (hash, fate) in [("#/numbers", News::GivenUp), ("#/numbers/daily", News::SetAside)] {
        let (browser, _) = free_numbers(&["50"]);
        let mut page = Page::open(&browser, hash);
        page.act(PlayAction::NewGame);
        assert_eq!(
            (page.board().undo.as_ref().unwrap().news, page.activity().status()),
            (Some(fate), Status::Started)
        );
        assert_eq!(browser.past()[0].round.is_given_up(), fate == News::GivenUp);
        page.act(Move::Undo);
        assert_eq!((page.guesses(), browser.past()), (vec!["50"], vec![]));
    }
}

#[test]
fn a_new_day_is_announced_only_while_its_puzzle_is_to_be_played() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/numbers/daily");
    page.play(&["1"]);
    browser.wait_days(1);
    page.act(Action::Tick);
    assert!(page.board().is_new_day);
    let misses = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
    Page::open(&browser, "#/numbers/daily").play(&misses);
    page.act(Action::Sync);
    assert!(!page.board().is_new_day);
    browser.wait_days(5);
    assert!(!Page::open(&browser, "#/numbers/daily/2026-06-10").board().is_new_day);
}

#[test]
fn a_second_press_wipes_neither_the_clue_nor_the_result() {
    for pace in [0, 100, 300] {
        let browser = Browser::default();
        browser.set_pace(pace);
        let mut page = Page::open(&browser, &challenge("numbers", "secret=42"));
        page.play(&["50"]);
        page.act(Move::Submit);
        assert_eq!(page.activity().row().objection, None);
        page.play(&["42"]);
        page.act(Move::Enter);
        assert_eq!(page.activity().status(), Status::Won);
    }
}

#[test]
fn storage_is_asked_to_persist_once_there_is_a_result() {
    let asked = |page: &Page| page.effects.iter().filter(|&it| *it == Effect::Persist).count();
    let (_, mut page) = free_numbers(&["50"]);
    assert_eq!(asked(&page), 0);
    page.play(&["42"]);
    page.act(PlayAction::Review);
    assert_eq!(asked(&page), 1);
}
