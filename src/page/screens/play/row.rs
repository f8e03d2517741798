//! The row that is being entered, on any board.

use super::action::Input;
use super::outcome::Outcome;
use crate::games::{Draft, Edit, Game, Objection, Symbol};
use crate::page::typed::Typed;
use crate::play::Refusal;
use crate::scoring::{Code, key_of};
use crate::text::{Text, sentences};
use crate::words::Dictionary;

/// A guess that is being entered, and why it was last refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActiveRow {
    /// The game that it is a guess in.
    pub game: Game,
    /// What has been entered.
    pub draft: Draft,
    /// Whether the number input holds something that the browser does not hand over.
    pub is_unreadable: bool,
    /// Why the last move was not taken.
    pub objection: Option<Objection>,
    /// Whether it was the draft as a whole that was refused, and not just a key.
    pub is_rejected: bool,
    /// Whether the objection is only a warning, which another Enter overrules.
    pub is_warned: bool,
    /// How many moves have been refused, so that the same refusal twice can be told apart.
    pub refusals: u32,
}

impl ActiveRow {
    /// Returns a row that holds as much of some text as makes sense.
    pub fn new(game: Game, text: &str) -> Self {
        Self {
            game,
            draft: game.draft(text),
            is_unreadable: false,
            objection: None,
            is_rejected: false,
            is_warned: false,
            refusals: 0,
        }
    }

    /// Returns why the last move was not taken, if it was not.
    pub fn refusal(&self) -> Option<Refusal> {
        self.objection.map(|objection| Refusal { game: self.game, objection })
    }

    /// Tells whether nothing at all has been entered.
    pub(super) fn is_empty(&self) -> bool {
        self.draft.is_blank() && !self.is_unreadable
    }

    /// Says why the last move was not taken, if it was not.
    pub(super) fn refusal_message(&self, text: Text) -> Option<String> {
        let overruling = if self.is_warned { text.play_anyway() } else { "" };
        Some(sentences(&[&text.refusal(&self.refusal()?), overruling]))
    }

    /// Returns the place that the next symbol goes in, if the player has moved the cursor there.
    pub(super) fn moved_cursor(&self) -> Option<usize> {
        let places = self.draft.places();
        if self.game.word_list().is_some() {
            return self.draft.next_place(self.game.size().length).filter(|&it| it != places.len());
        }
        let first_empty = places.iter().position(Option::is_none).unwrap_or(places.len());
        Some(self.draft.cursor()).filter(|&cursor| cursor != first_empty)
    }

    /// Returns the row as its field holds it: the key of each symbol, and a space for a blank.
    pub fn field_text(&self) -> String {
        let key = |place: &Option<u8>| match place.map(|symbol| self.game.symbol(symbol)) {
            Some(Symbol::Character(character)) => character,
            Some(Symbol::Colour(colour)) => key_of(colour),
            None => ' ',
        };
        self.draft.places().iter().map(key).collect::<String>().trim_end().into()
    }

    /// Returns what it takes for the row to follow its field, which something other than a key has
    /// changed: an input method, dictation or an edit of a selection.
    pub fn follow_field(&self, text: &str) -> Vec<Input> {
        match text.strip_prefix(&self.field_text()) {
            Some(added) => vec![Input::Paste(added.into())],
            None => vec![Input::Replace(Typed::Text(String::new())), Input::Paste(text.into())],
        }
    }

    /// Returns what a screen reader should say of the row, if anything. It has said each key of a
    /// real keyboard already, but not what colour that stands for.
    pub(super) fn narration(&self, text: Text, is_touched: bool) -> Option<String> {
        let cursor = self.moved_cursor().map(|place| text.cursor_at(place + 1));
        let is_unsaid = (is_touched || self.game.is_coloured()) && !self.is_empty();
        let draft = (is_unsaid || cursor.is_some()).then(|| text.draft(&self.game, &self.draft))?;
        Some(sentences(&[&draft, &cursor.unwrap_or_default()]))
    }

    /// Changes what has been entered. `last` is the guess that can be repeated.
    pub(super) fn take(&mut self, input: Input, last: Option<Code>) -> Outcome {
        let (before, was_unreadable) = (self.draft.clone(), self.is_unreadable);
        match (input, last) {
            (Input::Replace(typed), _) => self.fill(&typed),
            (Input::Paste(text), _) => match self.pasted(&text) {
                Ok(draft) => self.draft = draft,
                Err(objection) => return self.refuse(objection),
            },
            (Input::Look(_), _) => {}
            (Input::Foreign(symbol), _) => return self.refuse(Objection::ForeignKey(symbol)),
            (Input::Edit(Edit::Repeat), Some(last)) => self.fill(&Typed::Text(last.to_string())),
            (Input::Edit(edit), _) => match self.game.edit(&mut self.draft, edit) {
                Ok(()) => self.is_unreadable = false,
                Err(objection) => return self.refuse(objection),
            },
        }
        // A refusal stands while only the cursor moves.
        if self.draft.text() != before.text() || self.is_unreadable != was_unreadable {
            (self.objection, self.is_rejected, self.is_warned) = (None, false, false);
        }
        Outcome::Edited.only_if(self.draft != before || self.is_unreadable != was_unreadable)
    }

    /// Returns the draft with the letters or digits of some text typed in. A whole guess takes the
    /// place of what was there.
    fn pasted(&self, text: &str) -> Result<Draft, Objection> {
        let mut edits = Vec::new();
        let folded = self.game.language().alphabet().fold(text);
        for symbol in folded.chars().filter(|symbol| symbol.is_alphanumeric()) {
            let edit = self.game.key(&symbol.to_string());
            if edit.is_none() && !symbol.is_ascii() {
                return Err(Objection::Unreadable);
            }
            edits.extend(edit.filter(|edit| matches!(edit, Edit::Type(_))));
        }
        let is_whole = edits.len() >= self.game.size().length;
        let mut draft = if is_whole { self.game.draft("") } else { self.draft.clone() };
        edits.into_iter().try_for_each(|edit| self.game.edit(&mut draft, edit))?;
        Ok(draft)
    }

    /// Replaces what has been entered.
    fn fill(&mut self, typed: &Typed) {
        self.draft = self.game.draft(typed.text());
        self.is_unreadable = *typed == Typed::Unreadable;
    }

    /// Begins another guess, with some text in the row.
    pub(super) fn restart(&mut self, text: &str) {
        *self = Self { refusals: self.refusals, ..Self::new(self.game, text) };
    }

    /// Returns the code that `check` makes of the row, and otherwise shows why there is none.
    pub(super) fn checked(
        &mut self,
        check: impl FnOnce(&str) -> Result<Code, Objection>,
    ) -> Option<Code> {
        let checked =
            if self.is_unreadable { Err(Objection::Unreadable) } else { check(&self.draft.text()) };
        self.is_rejected = checked.is_err();
        checked.map_err(|objection| self.refuse(objection)).ok()
    }

    /// Returns the secret that has been entered. A word that is not listed may be a name or a slip of
    /// the thumb, so it takes a second Enter.
    pub(super) fn checked_as_secret(&mut self, dictionary: &Dictionary) -> Option<Code> {
        let (game, has_overflowed) = (self.game, self.has_overflowed());
        let secret =
            self.checked(
                |text| if has_overflowed { Err(Objection::TooLong) } else { game.read(text) },
            )?;
        if game.is_unlisted(&secret, dictionary) && !self.is_warned {
            self.warn(Objection::Unlisted(secret));
            return None;
        }
        Some(secret)
    }

    /// Tells whether more letters were typed than the row holds, so that it has only the start of a word.
    pub(super) fn has_overflowed(&self) -> bool {
        self.objection == Some(Objection::TooLong) && self.game.word_list().is_some()
    }

    /// Shows why a move was not taken.
    pub(super) fn refuse(&mut self, objection: Objection) -> Outcome {
        (self.objection, self.is_warned) = (Some(objection), false);
        self.refusals += 1;
        Outcome::Refused
    }

    /// Shows an objection that another Enter overrules.
    pub(super) fn warn(&mut self, objection: Objection) -> Outcome {
        self.refuse(objection);
        self.is_warned = true;
        Outcome::Refused
    }
}
