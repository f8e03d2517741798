//! The guess that is being entered.

use crate::games::Game;
use crate::games::pegs::{Pegs, colour_of};
use crate::refusal::Refusal;
use crate::wording::capital;

/// Stands for text in a number input that is no number, which the browser keeps from the page.
pub const UNREADABLE: &str = "?";
/// The longest text that is kept from the number input.
const LONGEST_ENTRY: usize = 40;
/// Stands for a hole with no peg.
const EMPTY: u8 = b'_';

/// A change to the guess that is being entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Types a character. One that means nothing in the game is ignored.
    Type(char),
    /// Takes back the last letter or peg.
    Delete,
    /// Replaces the whole guess.
    Replace(String),
    /// Gives a hole its next colour.
    Cycle(usize),
    /// Puts the cursor on a hole.
    Select(usize),
    /// Moves the cursor right, or left if `false`.
    Move(bool),
    /// Gives the hole under the cursor its next colour, or the one before if `false`.
    Spin(bool),
}

/// A guess that is being entered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    symbols: Vec<u8>,
    /// The hole that the next colour goes in. It is past the end when the row is full.
    cursor: usize,
}

impl Draft {
    /// Returns as much of some text as makes sense as a draft in a game.
    pub fn new(game: &Game, text: &str) -> Self {
        let symbols = text.bytes();
        let symbols: Vec<u8> = match game {
            Game::Words(words) => {
                symbols.filter(u8::is_ascii_lowercase).take(words.length).collect()
            }
            Game::Numbers(_) => symbols.filter(u8::is_ascii_graphic).take(LONGEST_ENTRY).collect(),
            Game::Pegs(pegs) => {
                let is_peg =
                    |symbol: &&u8| symbol.is_ascii_digit() && colour_of(**symbol) < pegs.colours;
                let hole = |at| *text.as_bytes().get(at).filter(is_peg).unwrap_or(&EMPTY);
                (0..pegs.pegs).map(hole).collect()
            }
        };
        let mut draft = Self { symbols, cursor: 0 };
        draft.seek_empty_hole();
        draft
    }

    /// Returns the draft as it is saved and played.
    pub fn text(&self) -> &str {
        str::from_utf8(&self.symbols).unwrap_or_default()
    }

    /// Tells whether nothing has been entered.
    pub fn is_blank(&self) -> bool {
        self.symbols.iter().all(|&symbol| symbol == EMPTY)
    }

    /// Returns the hole that the next colour goes in.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Returns the colour in a hole.
    pub fn colour(&self, hole: usize) -> Option<usize> {
        self.symbols.get(hole).filter(|&&symbol| symbol != EMPTY).map(|&symbol| colour_of(symbol))
    }

    /// Puts the draft into words, for a player who cannot see it.
    pub fn read_out(&self, game: &Game) -> String {
        let name = |hole| match game {
            Game::Pegs(pegs) => {
                self.colour(hole).map_or("empty".into(), |colour| pegs.name(colour))
            }
            _ => capital(self.symbols[hole]).into(),
        };
        let entered = if self.is_blank() { 0 } else { self.symbols.len() };
        (0..entered).map(name).collect::<Vec<String>>().join(" ")
    }

    /// Makes a change, or says why it cannot be made.
    pub fn edit(&mut self, game: &Game, edit: &Edit) -> Result<(), Refusal> {
        match (game, edit) {
            (_, Edit::Replace(text)) => *self = Self::new(game, text),
            (Game::Pegs(pegs), _) => return self.edit_pegs(pegs, edit),
            (_, Edit::Delete) => drop(self.symbols.pop()),
            (Game::Words(words), Edit::Type(letter)) if letter.is_ascii_alphabetic() => {
                if self.symbols.len() == words.length {
                    return Err(Refusal::TooManyLetters(words.length));
                }
                self.symbols.push(letter.to_ascii_lowercase() as u8);
            }
            (Game::Numbers(_), Edit::Type(symbol @ ('0'..='9' | '.' | '-'))) => {
                *self = Self::new(game, &format!("{}{symbol}", self.text()));
            }
            _ => {}
        }
        Ok(())
    }

    /// Makes a change to a row of pegs.
    fn edit_pegs(&mut self, game: &Pegs, edit: &Edit) -> Result<(), Refusal> {
        let last = game.pegs - 1;
        match *edit {
            Edit::Type(key @ '0'..='9') => {
                let colour = (0..game.colours).find(|&colour| Pegs::key(colour) == key);
                let colour = colour.ok_or(Refusal::NoSuchColour(game.colours))?;
                let hole = self.symbols.get_mut(self.cursor);
                *hole.ok_or(Refusal::TooManyPegs(game.pegs))? = b'0' + colour as u8;
                self.seek_empty_hole();
            }
            Edit::Delete => {
                let filled = |&hole: &usize| self.colour(hole).is_some();
                let before = (0..=self.cursor).rev().find(filled);
                if let Some(hole) = before.or_else(|| (0..=last).rev().find(filled)) {
                    (self.symbols[hole], self.cursor) = (EMPTY, hole);
                }
            }
            Edit::Cycle(hole) => {
                self.spin(game, hole.min(last), true);
                self.cursor = 0;
                self.seek_empty_hole();
            }
            Edit::Select(hole) => self.cursor = hole.min(last),
            Edit::Move(true) => self.cursor = (self.cursor + 1).min(last),
            Edit::Move(false) => self.cursor = self.cursor.saturating_sub(1),
            Edit::Spin(onward) => {
                self.cursor = self.cursor.min(last);
                self.spin(game, self.cursor, onward);
            }
            Edit::Type(_) | Edit::Replace(_) => {}
        }
        Ok(())
    }

    /// Gives a hole the next colour, or the one before.
    fn spin(&mut self, game: &Pegs, hole: usize, onward: bool) {
        let colour = match (self.colour(hole), onward) {
            (None, true) => 0,
            (Some(colour), true) => colour + 1,
            (colour, false) => colour.unwrap_or(0) + game.colours - 1,
        };
        self.symbols[hole] = b'0' + (colour % game.colours) as u8;
    }

    /// Moves the cursor on to the next empty hole, or past the end if there is none.
    fn seek_empty_hole(&mut self) {
        let holes = self.symbols.len();
        let mut onward = (0..holes).map(|step| (self.cursor + step) % holes);
        self.cursor = onward.find(|&hole| self.symbols[hole] == EMPTY).unwrap_or(holes);
    }
}
