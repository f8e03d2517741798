//! The boards that have no round: the assistant, and setting a secret for a friend.

use super::page::{Page, challenge};
use crate::support::Browser;
use hunch::activity::{Action, Move};
use hunch::coach::messages::Finding;
use hunch::games::Edit;

fn count(page: &mut Page) -> u32 {
    page.hear_out();
    let Some(Finding::Advice(advice)) = page.state.coach.answer() else { panic!("no advice") };
    advice.count
}

#[test]
fn the_assistant_follows_the_clues_and_keeps_them() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/numbers/assistant");
    assert_eq!((count(&mut page), page.activity().round()), (100, None));
    page.play(&["30"]);
    assert_eq!(count(&mut page), 70);
    page.act(Move::Cycle(0, 0));
    assert_eq!(count(&mut page), 29);
    assert_eq!(count(&mut Page::open(&browser, "#/numbers/assistant")), 29);
    assert_eq!(browser.past(), []);
}

#[test]
fn cleared_notes_can_be_brought_back() {
    let mut page = Page::open(&Browser::default(), "#/numbers/assistant");
    page.play(&["30"]);
    page.act(Action::NewGame);
    assert_eq!(count(&mut page), 100);
    page.act(Move::Undo);
    assert_eq!(count(&mut page), 70);
}

#[test]
fn a_secret_gives_a_link_until_it_is_changed() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/words/compose");
    let link = |page: &Page| page.board().panel.invitation.clone().map(|it| it.hash);
    page.play(&["zzzzz"]);
    assert_eq!(link(&page), None);
    page.play(&["those"]);
    assert_eq!(link(&page), Some(challenge("words", "secret=those")));
    page.act(Move::from(Edit::Delete));
    assert_eq!((link(&page), browser.items().len()), (None, 0));
}
