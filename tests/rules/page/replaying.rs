//! Looking back at a finished game, and playing it again.

use super::tab::{Page, free_numbers};
use hunch::Status;
use hunch::page::screens::play::guessing::Source;
use hunch::page::screens::play::{Asked, Move, PlayAction};
use hunch::page::screens::review::ReviewAction;

#[test]
fn a_replay_saves_nothing_and_leads_back_to_the_review() {
    let (browser, mut page) = free_numbers(&["50", "25", "42"]);
    let saved = browser.items();
    page.act(PlayAction::Review);
    page.act(ReviewAction::Replay(1, None));
    page.act(Move::Ask(Asked::NUDGE));
    page.play(&["42"]);
    assert!(matches!(page.source(), Source::Replay(_)));
    assert_eq!((page.guesses(), page.activity().status()), (vec!["50", "42"], Status::Won));
    page.act(PlayAction::LeaveReplay);
    assert_eq!(crate::support::guesses(&page.reviewing().finished.game.round), ["50", "25", "42"]);
    assert_eq!(browser.items(), saved);
}

#[test]
fn a_past_game_cannot_be_changed() {
    let (browser, _) = free_numbers(&["50", "42"]);
    let (saved, id) = (browser.items(), browser.past()[0].id);
    let mut page = Page::open(&browser, &format!("#/numbers/game/{id:x}"));
    for made in [Move::replace("7".into()), Move::Submit, Move::GiveUp, Move::Undo] {
        page.act(made);
    }
    assert_eq!((page.guesses(), browser.items()), (vec!["50", "42"], saved));
}
