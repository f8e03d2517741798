//! Making notes on a game of pegs, with the keys and taps that otherwise enter a guess.

use crate::games::{Draft, Edit, Game, Tool};
use crate::player::items::peg_notes::PegNotes;
use crate::scoring::{Code, key_of};

/// The player's notes, and the tool in hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PegNotesEditor {
    /// The notes.
    pub peg_notes: PegNotes,
    /// The tool in hand. With none, a guess is being entered.
    pub tool: Option<Tool>,
}

impl PegNotesEditor {
    /// Takes an edit that is meant for the notes, and returns what is left to do to the draft.
    pub(super) fn take(&mut self, game: &Game, draft: &Draft, edit: Edit) -> Option<Edit> {
        let size = game.size();
        let keyed = |key, count| (0..count).find(|&number| key_of(number) == key);
        let PegNotes { crossed, pencilled, held } = &mut self.peg_notes;
        let place = draft.marked_hole();
        match (edit, self.tool) {
            (Edit::Use(tool), before) => {
                self.tool = (before != Some(tool)).then_some(tool);
                // The cursor of a full row is past its end, and a pencil needs a place.
                return (self.tool == Some(Tool::Pencil)).then_some(Edit::Select(place));
            }
            (Edit::PutDown, _) => self.tool = None,
            (_, None) | (Edit::Select(_) | Edit::Move(_), _) => return Some(edit),
            (Edit::Cycle(hole), Some(Tool::Hold)) => held.toggle(hole),
            (Edit::Cycle(hole), _) => return Some(Edit::Select(hole)),
            (Edit::Type(key), Some(Tool::Hold)) => held.toggle(keyed(key, size.length)?),
            (Edit::Type(key), Some(Tool::Cross)) => {
                crossed.toggle(keyed(key, size.range as usize)?);
            }
            (Edit::Type(key), Some(Tool::Pencil)) => {
                pencilled[place].toggle(keyed(key, size.range as usize)?);
            }
            (Edit::Delete, Some(Tool::Pencil)) => pencilled[place] = Default::default(),
            _ => {}
        }
        None
    }

    /// Returns the row that follows a guess, as text: its held pegs, and nothing else.
    pub(super) fn row_after(&self, guess: &Code) -> String {
        let kept = |(place, &peg)| self.peg_notes.held.has(place).then_some(peg);
        let draft = Draft::holes(guess.symbols().iter().enumerate().map(kept).collect());
        if draft.is_blank() { String::new() } else { draft.text() }
    }
}
