//! Waiting for a word list or for the coach, over a network that may drop.

use super::tab::{Page, challenge, free_numbers};
use crate::support::{Browser, record, round};
use hunch::format::Record;
use hunch::games::Kind;
use hunch::page::screens::play::{Asked, Move, PlayAction};
use hunch::page::{Action, Change, Download, Early, Effect, PATIENCE, Screen};
use hunch::play::{Level, Mode, Setup};
use hunch::player::games::{history, slots};

const FOUR_LETTERS: &str = "lost*\nword\n";

#[test]
fn a_list_that_does_not_come_is_asked_for_again_and_no_key_is_lost() {
    let mut page = Page::open(&Browser::default(), &challenge("words", "secret=lost"));
    assert_eq!(page.effects, [Effect::Fetch(Download::Words(4.into()))]);
    page.act(Action::CatchUp(["w", "o", "r", "d", "Enter"].map(|it| Early::Key(it.into())).into()));
    for failure in [None, Some("<!doctype html>".into())] {
        page.act(Action::Fetched(Download::Words(4.into()), failure));
        assert!(page.has_wait_failed());
        assert_eq!(
            page.state.update(Action::Retry).effects,
            [Effect::Fetch(Download::Words(4.into()))]
        );
    }
    page.act(Action::Fetched(Download::Words(4.into()), Some(FOUR_LETTERS.into())));
    assert_eq!(page.guesses(), ["word"]);
}

#[test]
fn a_secret_is_checked_once_its_list_has_come() {
    let mut page = Page::open(&Browser::default(), &challenge("words", "secret=zzzz"));
    page.act(Action::Fetched(Download::Words(4.into()), Some(FOUR_LETTERS.into())));
    assert!(matches!(page.state.screen(), Screen::Problem(_)));
}

#[test]
fn a_riddle_waits_for_the_coach_and_survives_its_crash() {
    let mut page = Page::open(&Browser::default(), "#/pegs");
    page.act(PlayAction::OpenSheet);
    page.act(PlayAction::Fill(Change::Mode(Mode::Riddle(Level::Easy))));
    page.act(PlayAction::Start);
    page.effects.clear();
    page.act(Action::Heard(None));
    assert!(page.state.play_screen().is_none() && page.state.page.coach.progress().has_failed);
    page.act(Action::Retry);
    page.hear_out();
    assert!(!page.activity().round().unwrap().puzzle().given.is_empty());
}

fn wait_out(page: &mut Page) {
    (0..PATIENCE).for_each(|_| page.act(Action::Tick));
}

#[test]
fn a_silent_coach_is_given_up_and_started_again_and_marks_no_hint() {
    let (_, mut page) = free_numbers(&[]);
    let is_hinted = |page: &Page| page.activity().record().unwrap().hinted;
    page.act(Move::Ask(Asked::NUDGE));
    page.effects.clear();
    wait_out(&mut page);
    assert!(page.state.page.coach.progress().has_failed && !is_hinted(&page));
    page.act(Action::Retry);
    assert_eq!(page.effects[0], Effect::StopCoach);
    page.hear_out();
    assert!(page.state.page.coach.answer().is_some() && is_hinted(&page));
}

#[test]
fn what_comes_after_the_wait_has_run_out_is_still_taken() {
    let mut page = Page::open(&Browser::default(), &challenge("words", "secret=lost"));
    wait_out(&mut page);
    assert!(page.has_wait_failed());
    page.act(Action::Fetched(Download::Words(4.into()), Some(FOUR_LETTERS.into())));
    page.act(Move::Ask(Asked::NUDGE));
    wait_out(&mut page);
    page.hear_out();
    assert!(
        !page.state.page.coach.progress().has_failed && page.state.page.coach.answer().is_some()
    );
}

#[test]
fn cancel_returns_to_the_game_untouched() {
    let options = Kind::Words.usual().options().0;
    let length = Change::Pick(options.iter().find(|it| it.0.key == "length").unwrap().0, 4);
    let from_sheet = |change| {
        vec![
            Action::from(PlayAction::OpenSheet),
            Action::from(PlayAction::Fill(change)),
            Action::from(PlayAction::Start),
        ]
    };
    for actions in [
        from_sheet(length),
        from_sheet(Change::Mode(Mode::Riddle(Level::Easy))),
        vec![Action::Navigate(challenge("words", "secret=lost"))],
    ] {
        let browser = Browser::default();
        let mut page = Page::open(&browser, "#/words");
        page.play(&["fuzzy"]);
        let saved = browser.items();
        actions.into_iter().for_each(|action| page.act(action));
        page.act(Action::CatchUp(vec![Early::Key("w".into())]));
        page.act(Action::Cancel);
        page.hear_out();
        page.act(Action::Fetched(Download::Words(4.into()), Some(FOUR_LETTERS.into())));
        assert_eq!((page.guesses(), browser.items()), (vec!["fuzzy"], saved));
    }
}

#[test]
fn a_free_game_whose_list_will_not_come_is_set_aside_and_not_given_up() {
    let browser = Browser::default();
    let stranded = Record { round: round("words", "secret=lost", &["word"]), ..record(1, &[]) };
    slots::save(&mut browser.storage(), &stranded);
    let mut page = Page::open(&browser, "#/words");
    assert!(page.state.is_free_game_stranded());
    page.act(Action::Cancel);
    assert_eq!(page.activity().setup(), Setup::usual(Kind::Words));
    assert_eq!(history::all(&mut browser.storage(), Kind::Words), [stranded]);
}
