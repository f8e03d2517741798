//! The player's day: where an empty address leads, which dailies count, and the liar's.

use super::tab::Page;
use crate::support::Browser;
use hunch::Status;
use hunch::format::{Route, Unreadable, Version};
use hunch::games::{Kind, Series};
use hunch::page::screens::play::PlayAction;
use hunch::page::screens::settings::SettingsAction;
use hunch::page::screens::today::Today;
use hunch::page::{Action, Effect, Screen};
use hunch::player::items::settings::{Choice, Setting};
use hunch::player::store::backup::export;
use hunch::scoring::fitting_range;

const LIAR: &str = "#/numbers/liar/daily";

fn liar() -> Series {
    Series::from(Kind::Numbers).against_the_liar().unwrap()
}

fn today(page: &Page) -> &Today {
    let Screen::Today(today) = page.state.screen() else { panic!("not Today") };
    today
}

fn cards(page: &Page) -> Vec<String> {
    today(page).cards.iter().map(|card| card.series.name('/')).collect()
}

fn empty_address(browser: &Browser) -> String {
    let address =
        |effect| if let Effect::ReplaceAddress(hash) = effect { Some(hash) } else { None };
    Page::open(browser, "").effects.into_iter().find_map(address).unwrap()
}

/// Plays the Numbers daily by halving, and returns its page.
fn halve(browser: &Browser) -> Page {
    let mut page = Page::open(browser, "#/numbers/daily");
    while !page.activity().status().is_over() {
        let left = fitting_range(1000, page.activity().round().unwrap().turns());
        page.play(&[&left.start().midpoint(*left.end()).to_string()]);
    }
    page
}

#[test]
fn an_empty_address_opens_the_daily_until_it_is_done_or_a_free_game_is_begun() {
    let browser = Browser::default();
    assert_eq!(empty_address(&browser), "#/words/daily");
    let mut free = Page::open(&browser, "#/words");
    Page::open(&browser, "").play(&["fuzzy"]);
    assert_eq!(empty_address(&browser), "#/words/daily");
    free.play(&["xylyl"]);
    assert_eq!(empty_address(&browser), "#/words");
    free.win_after(&[]);
    assert_eq!(Page::open(&browser, "#/").guesses(), ["fuzzy"]);
    Page::open(&browser, "").win_after(&[]);
    assert_eq!(empty_address(&browser), "#/words");
    browser.wait_days(1);
    assert_eq!(empty_address(&browser), "#/words/daily");
}

#[test]
fn a_tab_leads_to_the_daily_and_then_to_practice() {
    let browser = Browser::default();
    let tab = |page: &Page| page.state.page.day.way_into(Kind::Pegs).hash();
    let mut page = Page::open(&browser, "#/pegs");
    assert_eq!(tab(&page), "#/pegs/daily");
    page.play(&[&page.miss()]);
    page.act(Action::Navigate("#/today".into()));
    assert_eq!(tab(&page), "#/pegs");
    page.act(Action::Navigate("#/pegs".into()));
    page.act(PlayAction::NewGame);
    page.act(Action::Navigate("#/pegs/daily".into()));
    assert_eq!(tab(&page), "#/pegs/daily");
    page.win_after(&[]);
    assert_eq!(tab(&page), "#/pegs");
}

#[test]
fn the_chosen_dailies_are_counted_in_order_and_move_with_a_backup() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/today");
    assert_eq!(cards(&page), ["words", "pegs", "numbers"]);
    page.act(Action::Choose(Setting::in_day(liar()), Choice::On));
    page.act(Action::Choose(Setting::in_day(Kind::Pegs.into()), Choice::Off));
    page.act(Action::Choose(Setting::in_day(Kind::Numbers.into()), Choice::Off));
    assert_eq!(cards(&page), ["words", "numbers/liar"]);
    Page::open(&browser, "#/pegs/daily").win_after(&[]);
    let mut words = Page::open(&browser, "#/words/daily");
    words.win_after(&[]);
    assert_eq!(words.state.page.day.dailies.done_of(), (1, 2));
    assert_eq!(words.board().onward(&words.state.page), Some(Route::Daily(liar(), None)));

    let laptop = browser.other_device();
    let mut page = Page::open(&laptop, "#/settings");
    page.act(SettingsAction::Import(Ok(export(&mut browser.storage()))));
    assert_eq!(cards(&Page::open(&laptop, "#/today")), ["words", "numbers/liar"]);
}

#[test]
fn a_day_is_never_empty() {
    let browser = Browser::default();
    browser.put("settings", "v=1&day-words=off&day-pegs=off&day-numbers=off");
    assert_eq!(cards(&Page::open(&browser, "#/today")), ["words", "pegs", "numbers"]);
}

#[test]
fn the_liars_daily_is_kept_apart_and_hidden_from_earlier_releases() {
    let browser = Browser::default();
    Page::open(&browser, LIAR).play(&["50"]);
    assert_eq!(Page::open(&browser, "#/numbers/daily").activity().status(), Status::Started);
    let mut page = Page::open(&browser, LIAR);
    assert_eq!(page.guesses(), ["50"]);
    page.win_after(&[]);
    assert!(page.share_text().starts_with("Hunch Numbers #161 · Liar · 2 (par 11)"));
    assert_eq!(page.state.page.day.dailies.done_of(), (0, 3));
    let line = browser.past()[0].line();
    assert_eq!(Version::BOARDS.open(&line).err(), Some(Unreadable::Newer));
    halve(&browser);
    let page = Page::open(&browser, "#/today");
    let streaks = [&today(&page).cards[2], &today(&page).others[1]].map(|card| card.streak);
    assert_eq!((streaks, today(&page).finished().len()), ([1, 1], 2));
}

#[test]
fn the_liar_is_offered_after_three_perfect_days_until_the_player_answers() {
    for (answer, day) in [
        (Action::TakeOnTheLiar, "numbers/liar"),
        (Action::Choose(Setting::LiarOffer, Choice::Closed), "numbers"),
    ] {
        let browser = Browser::default();
        let offers = [(); 3].map(|()| {
            browser.wait_days(1);
            halve(&browser).view().offers_liar
        });
        assert_eq!(offers, [false, false, true]);
        let mut page = Page::open(&browser, "#/today");
        assert!(today(&page).offers_liar);
        page.act(answer);
        assert_eq!((today(&page).offers_liar, &*cards(&page)[2]), (false, day));
        browser.wait_days(1);
        assert!(!halve(&browser).view().offers_liar);
    }
}
