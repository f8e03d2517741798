//! The guess that is being entered: a line of text, or a row of holes.

use crate::scoring::character_of;

/// Stands for an empty hole where a draft is written as text.
pub(super) const EMPTY: u8 = b'_';

/// A change to the guess that is being entered. One that means nothing in a game is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Types a character.
    Type(char),
    /// Leaves a place blank.
    Skip,
    /// Takes back the last symbol.
    Delete,
    /// Copies the last guess.
    Repeat,
    /// Gives a hole its next value, and puts the cursor on it.
    Cycle(usize),
    /// Puts the cursor on a hole.
    Select(usize),
    /// Moves the cursor right, or left if `false`.
    Move(bool),
    /// Gives the hole under the cursor its next value, or the one before if `false`.
    Spin(bool),
    /// Takes up a tool for making notes, or puts it down if it is the one in hand.
    Use(Tool),
    /// Puts down the tool in hand.
    PutDown,
}

/// What a key or a tap does while notes are being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Crosses a colour out.
    Cross,
    /// Pencils a colour in under the hole that has the cursor.
    Pencil,
    /// Holds a peg for the next row.
    Hold,
}

impl Tool {
    /// Every tool.
    pub const ALL: [Self; 3] = [Self::Cross, Self::Pencil, Self::Hold];

    /// Returns the name that the catalogue and the stylesheet know the tool by.
    pub fn name(self) -> &'static str {
        ["cross", "pencil", "hold"][self as usize]
    }
}

/// A guess that is being entered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    places: Vec<Option<u8>>,
    /// The hole that the next symbol goes in. It is past the end when the row is full.
    cursor: usize,
}

impl Draft {
    /// Returns a line of symbols, which is only as long as what has been entered.
    pub fn line(symbols: impl Iterator<Item = u8>) -> Self {
        Self::holes(symbols.map(Some).collect())
    }

    /// Returns the line that `text` wrote, which may have blanks in it.
    pub fn line_with_blanks(symbols: impl Iterator<Item = u8>) -> Self {
        let mut draft = Self::holes(symbols.map(|it| (it != EMPTY).then_some(it)).collect());
        draft.trim();
        draft
    }

    /// Returns a row of holes, with the cursor on the first empty one.
    pub fn holes(places: Vec<Option<u8>>) -> Self {
        let mut draft = Self { places, cursor: 0 };
        draft.seek_empty_hole(0);
        draft
    }

    /// Returns the draft as it is saved and played.
    pub fn text(&self) -> String {
        self.places.iter().map(|place| character_of(place.unwrap_or(EMPTY))).collect()
    }

    /// Returns the symbol in each place, or nothing for an empty hole.
    pub fn places(&self) -> &[Option<u8>] {
        &self.places
    }

    /// Returns the symbol in one place, if it has one.
    pub fn at(&self, place: usize) -> Option<u8> {
        self.places.get(place).copied().flatten()
    }

    /// Tells whether nothing has been entered.
    pub fn is_blank(&self) -> bool {
        self.places.iter().all(Option::is_none)
    }

    /// Returns the hole that the next symbol goes in.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Returns the hole that has the cursor, or the last one if the row is full.
    pub fn marked_hole(&self) -> usize {
        self.cursor.min(self.places.len().saturating_sub(1))
    }

    /// Returns the place of a line of some length that the next symbol goes in. From the end, that
    /// is the first blank.
    pub fn next_place(&self, length: usize) -> Option<usize> {
        let first_blank = || (0..length).find(|&place| self.at(place).is_none());
        (self.cursor < length).then_some(self.cursor).or_else(first_blank)
    }

    /// Fills or empties a place of a line, and moves the cursor to the next blank after it.
    pub fn write(&mut self, place: usize, symbol: Option<u8>) {
        self.places.resize(self.places.len().max(place + 1), None);
        self.places[place] = symbol;
        self.trim();
        self.cursor = place + 1;
        while self.at(self.cursor).is_some() {
            self.cursor += 1;
        }
    }

    /// Puts the cursor on a place of a line.
    pub fn point_at(&mut self, place: usize) {
        self.cursor = place;
    }

    /// Drops the blanks at the end of a line.
    fn trim(&mut self) {
        while self.places.pop_if(|place| place.is_none()).is_some() {}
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
