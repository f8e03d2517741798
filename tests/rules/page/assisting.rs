//! The boards that have no round: the assistant, and setting a secret for a friend.

use super::tab::Page;
use crate::support::Browser;
use hunch::Status;
use hunch::coach::protocol::{Finding, Nudge};
use hunch::games::{Edit, Kind, Strictness};
use hunch::page::screens::play::clues::Guesser;
use hunch::page::screens::play::{Move, PlayAction};
use hunch::page::{Action, Change, Download, Redraw};
use hunch::player::store::storage::StorageProblem;

fn count(page: &mut Page) -> u32 {
    page.hear_out();
    let Some(Finding::Advice(advice)) = page.state.page.coach.answer() else { panic!("no advice") };
    advice.remaining.count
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
fn the_assistant_calls_only_the_sixth_guess_the_last() {
    let mut page = Page::open(&Browser::default(), "#/words/assistant");
    let is_last = ["fuzzy", "vivid", "queen", "mamma", "bobby", "jiffy"].map(|guess| {
        page.play(&[guess]);
        page.hear_out();
        matches!(page.state.page.coach.answer(), Some(Finding::Advice(it)) if it.nudge == Nudge::LastTurn)
    });
    assert_eq!(is_last, [false, false, false, false, true, false]);
}

#[test]
fn cleared_notes_can_be_brought_back() {
    let mut page = Page::open(&Browser::default(), "#/numbers/assistant");
    page.play(&["30"]);
    page.act(PlayAction::NewGame);
    assert_eq!(count(&mut page), 100);
    page.act(Move::Undo);
    assert_eq!(count(&mut page), 70);
}

#[test]
fn a_secret_gives_a_link_until_it_is_changed() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/words/compose");
    let link = |page: &Page| page.invitation();
    page.play(&["zzz"]);
    assert_eq!(link(&page), None);
    page.play(&["those"]);
    let first = link(&page).unwrap();
    page.act(Move::Enter);
    assert_eq!(link(&page).as_ref(), Some(&first));
    let mut friend = Page::open(&Browser::default(), &first);
    friend.play(&["those"]);
    assert_eq!(friend.activity().status(), Status::Won);
    page.act(Move::from(Edit::Delete));
    assert_eq!(link(&page), None);
}

fn noted(page: &Page) -> Vec<String> {
    let Guesser::Player(assistant) = page.guesser() else { panic!("no assistant") };
    assistant.game.turns.iter().map(|turn| turn.guess.to_string()).collect()
}

#[test]
fn two_tabs_keep_each_others_notes_and_removals() {
    let browser = Browser::default();
    let [mut a, mut b] = [(); 2].map(|()| Page::open(&browser, "#/words/assistant"));
    a.play(&["crane", "moist"]);
    b.play(&["fuzzy"]);
    assert_eq!(noted(&b), ["crane", "moist", "fuzzy"]);
    b.act(Move::Forget(0));
    // This tab still shows MOIST second.
    a.act(Move::Forget(1));
    b.act(Action::Sync);
    assert_eq!([noted(&a), noted(&b)], [["fuzzy"], ["fuzzy"]]);
}

#[test]
fn notes_that_were_written_late_or_overwritten_are_joined() {
    let browser = Browser::default();
    let [mut a, mut b, mut c] = [(); 3].map(|()| Page::open(&browser, "#/words/assistant"));
    c.play(&["vivid"]);
    browser.clear();
    browser.fail(Some(StorageProblem::Full));
    a.play(&["crane"]);
    browser.fail(None);
    b.play(&["fuzzy"]);
    a.act(Action::Navigate("#/settings".into()));
    c.act(Action::Sync);
    assert_eq!(noted(&c), ["fuzzy", "crane", "vivid"]);
}

#[test]
fn no_change_loses_a_note_without_undo_or_touches_the_free_game() {
    let browser = Browser::default();
    Page::open(&browser, "#/words").play(&["fuzzy"]);
    let free = browser.values("hunch:open:");
    let mut page = Page::open(&browser, "#/words/assistant");
    page.play(&["crane", "moist"]);
    let options = Kind::Words.usual().options().0;
    let start_with = |page: &mut Page, key: &str, value| {
        let (parameter, _) = options.iter().find(|option| option.0.key == key).unwrap();
        page.act(PlayAction::OpenSheet);
        page.act(PlayAction::Fill(Change::Pick(parameter, value)));
        page.act(PlayAction::Start);
    };
    start_with(&mut page, "rule", Strictness::Hard as u32);
    assert_eq!(page.activity().setup().strictness(), Strictness::Hard);
    page.act(Move::Forget(0));
    page.act(Move::Undo);
    start_with(&mut page, "length", 4);
    page.act(Action::Fetched(Download::Words(4.into()), Some("lost*\n".into())));
    assert!(noted(&page).is_empty());
    page.act(Move::Undo);
    assert_eq!(noted(&page), ["crane", "moist"]);
    assert_eq!((browser.values("hunch:open:"), browser.values("hunch:past:")), (free, vec![]));
}

#[test]
fn the_assistant_waits_for_a_clue_to_be_set() {
    let mut page = Page::open(&Browser::default(), "#/words/assistant");
    let awaits = |page: &Page| page.view().panel.unset.is_some() || page.view().panel.is_settling;
    page.play(&["crane"]);
    (0..5).for_each(|_| page.act(Action::Tick));
    assert!(awaits(&page));
    page.act(Move::Cycle(0, 1));
    page.act(Action::Tick);
    assert!(awaits(&page) && page.redraw == Redraw::Page);
    (0..2).for_each(|_| page.act(Action::Tick));
    assert!(!awaits(&page));
    page.play(&["fuzzy"]);
    assert!(awaits(&page));
    page.act(Move::from(Edit::Type('m')));
    assert!(!awaits(&page), "the next guess has begun, so the clue stands");
}

#[test]
fn a_solved_game_is_offered_for_review_unless_its_clues_disagree() {
    let browser = Browser::default();
    let mut page = Page::open(&browser, "#/numbers/assistant");
    page.play(&["70", "62"]);
    (0..2).for_each(|_| page.act(Move::Cycle(1, 0)));
    assert_eq!(page.activity().finished(), None, "70 is not too low for 62");
    page.act(Move::Cycle(0, 0));
    page.act(PlayAction::Review);
    page.hear_out();
    assert_eq!(page.review().unwrap().turns.len(), 2);
    assert_eq!(page.reviewing().back(), "#/numbers/assistant");
    assert!(page.reviewing().finished.game.has_external_secret && browser.past().is_empty());
}

#[test]
fn undo_brings_back_the_row_and_not_its_refusal() {
    let mut page = Page::open(&Browser::default(), "#/words/assistant");
    page.play(&["those", "ab"]);
    assert!(page.activity().row().objection.is_some());
    page.act(PlayAction::NewGame);
    page.act(Move::Undo);
    assert_eq!((page.draft().as_str(), page.activity().row().objection), ("ab", None));
}
