//! Waiting for a word list or for the coach, over a network that may drop.

use super::page::{Page, challenge};
use crate::support::Browser;
use hunch::activity::{Action, Change, Early, Effect, Screen, Waiting};
use hunch::play::{Level, Mode};

const FOUR_LETTERS: &str = "lost*\nword\n";

#[test]
fn a_list_that_does_not_come_is_asked_for_again_and_no_key_is_lost() {
    let mut page = Page::open(&Browser::default(), &challenge("words", "secret=lost"));
    assert_eq!(page.effects, [Effect::FetchWords(4)]);
    page.act(Action::CatchUp(["w", "o", "r", "d", "Enter"].map(|it| Early::Key(it.into())).into()));
    for failure in [None, Some("<!doctype html>".into())] {
        page.act(Action::WordList(4, failure));
        assert!(matches!(page.state.waiting, Some(Waiting::WordList { has_failed: true, .. })));
        assert_eq!(page.state.update(Action::Retry), [Effect::FetchWords(4)]);
    }
    page.act(Action::WordList(4, Some(FOUR_LETTERS.into())));
    assert_eq!(page.guesses(), ["word"]);
}

#[test]
fn a_secret_is_checked_once_its_list_has_come() {
    let mut page = Page::open(&Browser::default(), &challenge("words", "secret=zzzz"));
    page.act(Action::WordList(4, Some(FOUR_LETTERS.into())));
    assert!(matches!(page.state.screen, Screen::Problem(_)));
}

#[test]
fn a_riddle_waits_for_the_coach_and_survives_its_crash() {
    let mut page = Page::open(&Browser::default(), "#/pegs");
    page.act(Action::OpenSheet);
    page.act(Action::Fill(Change::Mode(Mode::Riddle(Level::Easy))));
    page.act(Action::Start);
    page.effects.clear();
    page.act(Action::Heard(None));
    assert!(page.state.board().is_none() && page.state.coach.progress().has_failed);
    page.act(Action::Retry);
    page.hear_out();
    assert!(!page.activity().round().unwrap().puzzle().given.is_empty());
}
