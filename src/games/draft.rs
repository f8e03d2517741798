//! The guess that is being entered: a line of text, or a row of holes.

use super::objection::Objection;

/// Stands for an empty hole where a draft is written as text.
const EMPTY: u8 = b'_';

/// A change to the guess that is being entered. One that means nothing in a game is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Types a character.
    Type(char),
    /// Takes back the last symbol.
    Delete,
    /// Copies the last guess.
    Repeat,
    /// Gives a hole its next value.
    Cycle(usize),
    /// Puts the cursor on a hole.
    Select(usize),
    /// Moves the cursor right, or left if `false`.
    Move(bool),
    /// Gives the hole under the cursor its next value, or the one before if `false`.
    Spin(bool),
}

/// A guess that is being entered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    places: Vec<Option<u8>>,
    /// The hole that the next symbol goes in. It is past the end when the row is full.
    cursor: usize,
}

impl Draft {
    /// Returns a line of symbols.
    pub fn line(symbols: impl Iterator<Item = u8>) -> Self {
        Self::holes(symbols.map(Some).collect())
    }

    /// Returns a row of holes, with the cursor on the first empty one.
    pub fn holes(places: Vec<Option<u8>>) -> Self {
        let mut draft = Self { places, cursor: 0 };
        draft.seek_empty_hole(0);
        draft
    }

    /// Returns the draft as it is saved and played.
    pub fn text(&self) -> String {
        self.places.iter().map(|place| char::from(place.unwrap_or(EMPTY))).collect()
    }

    /// Returns the symbol in each place, or nothing for an empty hole.
    pub fn places(&self) -> &[Option<u8>] {
        &self.places
    }

    /// Tells whether nothing has been entered.
    pub fn is_blank(&self) -> bool {
        self.places.iter().all(Option::is_none)
    }

    /// Returns the hole that the next symbol goes in.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Adds a symbol to a line that may be `longest` symbols long.
    pub fn push(&mut self, symbol: u8, longest: usize) -> Result<(), Objection> {
        if self.places.len() >= longest {
            return Err(Objection::TooLong);
        }
        self.places.push(Some(symbol));
        self.cursor = self.places.len();
        Ok(())
    }

    /// Takes back the last symbol of a line.
    pub fn pop(&mut self) {
        self.places.pop();
        self.cursor = self.places.len();
    }

    /// Fills or empties a hole, and puts the cursor on it.
    pub fn set(&mut self, hole: usize, symbol: Option<u8>) {
        self.select(hole);
        self.places[self.cursor] = symbol;
    }

    /// Puts the cursor on a hole, or on the last if there is no such hole.
    pub fn select(&mut self, hole: usize) {
        self.cursor = hole.min(self.places.len() - 1);
    }

    /// Moves the cursor to the first empty hole from `start` on, going round, or else past the end.
    pub fn seek_empty_hole(&mut self, start: usize) {
        let holes = self.places.len();
        let mut onward = (0..holes).map(|step| (start + step) % holes);
        self.cursor = onward.find(|&hole| self.places[hole].is_none()).unwrap_or(holes);
    }
}
