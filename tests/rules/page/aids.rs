//! What helps a player think: pasting, the warning, notes on pegs, and sounds.

use super::tab::{Page, challenge};
use crate::support::Browser;
use hunch::games::Edit;
use hunch::page::screens::play::{Input, Move};
use hunch::page::screens::settings::SettingsAction;
use hunch::page::{Action, Cue, Effect};
use hunch::player::items::peg_notes::PegNotes;
use hunch::player::items::settings::{Choice, Setting};
use hunch::player::store::backup::export;

#[test]
fn a_word_is_pasted_whole_or_refused() {
    for (pasted, draft, is_refused) in [
        (" Slate\n", "slate", false),
        ("“S L A T E”.", "slate", false),
        ("ane", "crane", false),
        ("slated", "cr", true),
        ("naïve", "naive", false),
        ("слово", "cr", true),
    ] {
        let mut page = Page::open(&Browser::default(), "#/words");
        page.press(["c", "r"]);
        page.act(Move::Input(Input::Paste(pasted.into())));
        let refusal = page.activity().row().refusal();
        assert_eq!((&*page.draft(), refusal.is_some()), (draft, is_refused), "{pasted:?}");
    }
}

#[test]
fn a_word_that_cannot_be_the_answer_takes_a_second_enter_if_the_player_likes() {
    let mut page = Page::open(&Browser::default(), &challenge("words", "secret=those"));
    page.play(&["slate", "crane"]);
    page.act(Action::Choose(Setting::Caution, Choice::On));
    page.play(&["jumpy"]);
    assert!(page.activity().row().is_warned);
    page.play(&["fuzzy"]);
    assert_eq!(page.guesses(), ["slate", "crane"]);
    page.act(Move::Enter);
    page.play(&["those"]);
    assert_eq!(page.guesses(), ["slate", "crane", "fuzzy", "those"]);
}

#[test]
fn notes_stay_with_their_game_and_go_at_its_end() {
    let (browser, link) = (Browser::default(), challenge("pegs", "secret=0123"));
    let mut page = Page::open(&browser, &link);
    page.press("x 1 6 p 2 3 arrowright 4 escape".split(' '));
    let notes = page.peg_notes();
    let sets = [notes.crossed, notes.pencilled[0], notes.pencilled[1]];
    assert_eq!(sets.map(|set| set.iter().collect::<Vec<_>>()), [&[0, 5][..], &[1, 2], &[3]]);
    assert!(page.activity().row().draft.is_blank());
    assert_eq!(Page::open(&browser, &link).peg_notes(), notes);
    assert_eq!(Page::open(&browser, "#/pegs").peg_notes(), PegNotes::default());

    let other = browser.other_device();
    Page::open(&other, "#/settings")
        .act(SettingsAction::Import(Ok(export(&mut browser.storage()))));
    assert_eq!(Page::open(&other, &link).peg_notes(), notes);

    // A colour that is crossed out wrongly can still be played, and no note is a hint.
    page.play(&["0123"]);
    assert!(page.share_text().contains("1/10\n"));
    assert_eq!(browser.values("hunch:jottings:"), [""; 0]);
}

#[test]
fn held_pegs_stay_for_the_next_row() {
    let mut page = Page::open(&Browser::default(), &challenge("pegs", "secret=0123"));
    page.press("1 2 5 5 h 1".split(' '));
    page.act(Move::from(Edit::Cycle(2)));
    page.press(["enter"]);
    assert_eq!(page.draft(), "0_4_");
    page.press("3 4 enter".split(' '));
    assert_eq!((page.guesses(), &*page.draft()), (vec!["0144", "0243"], "0_4_"));
}

#[test]
fn moves_are_silent_and_still_until_the_player_asks() {
    let mut page = Page::open(&Browser::default(), &challenge("words", "secret=those"));
    let cues = |page: &mut Page, keys: &str| {
        page.effects.clear();
        page.press(keys.split(' '));
        let is_cue = |effect: &&Effect| matches!(effect, Effect::Sound(_) | Effect::Vibrate(_));
        page.effects.iter().filter(is_cue).cloned().collect::<Vec<_>>()
    };
    assert_eq!(cues(&mut page, "s enter"), []);
    page.act(Action::Choose(Setting::Sound, Choice::On));
    assert_eq!(cues(&mut page, "l enter"), [Cue::Key, Cue::Refusal].map(Effect::Sound));
    page.act(Action::Choose(Setting::Sound, Choice::Off));
    page.act(Action::Choose(Setting::Vibration, Choice::On));
    let felt = cues(&mut page, "a t e enter");
    assert!(matches!(felt[..], [_, _, _, Effect::Vibrate(Cue::Turn(..))]), "{felt:?}");
}
