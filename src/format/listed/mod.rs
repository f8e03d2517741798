//! Finds the words in a list as people write one, or save it from a spreadsheet.
//! `docs/pasting.md` gives the method.

mod asides;
mod choice;
mod entry;
mod rows;
mod table;
mod title;

pub use entry::LeftOut;
pub use table::{ListPart, Table};

use super::word_set::MOST_IN_SET;
use crate::games::Game;
use crate::words::Spelled;

/// The most entries that are named as left out, besides those that can be brought back.
const MOST_NAMED: usize = 12;

/// An entry that is not one of the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Omitted {
    /// How it was written.
    pub text: String,
    /// Why it is left out.
    pub reason: LeftOut,
    /// Whether the player can bring it back.
    pub is_word: bool,
}

/// What was understood of one part of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listed {
    /// The words, in order. It stops at one more than a set can have.
    pub words: Vec<Spelled>,
    /// The first entries that were left out, each once.
    pub left_out: Vec<Omitted>,
    /// How many more were.
    pub more_left_out: usize,
}

impl Listed {
    /// Reads one part of a list for a game. The player has dropped the `corrected` words, or if they
    /// were taken for headings, brought them back.
    pub fn read(table: &Table, part: ListPart, game: &Game, corrected: &[String]) -> Self {
        let headings =
            table.titles.iter().chain(&table.asides).cloned().chain(table.headings(part));
        let entries =
            headings.map(|it| (it, true)).chain(table.entries(part).map(|it| (it, false)));
        let mut listed = Self::default();
        for (text, is_heading) in entries {
            let word = entry::word(&text, game);
            let is_corrected = word.is_ok_and(|word| corrected.contains(&word.to_string()));
            match word {
                _ if listed.words.len() > MOST_IN_SET => break,
                _ if is_heading && !is_corrected => {
                    listed.omit(text, LeftOut::Heading, word.is_ok())
                }
                Ok(_) if is_corrected && !is_heading => listed.omit(text, LeftOut::Dropped, true),
                Ok(word) if listed.words.iter().any(|it| it.code == word) => {
                    listed.omit(text, LeftOut::Repeated, false);
                }
                Ok(word) => listed.words.push(Spelled::new(word, &text)),
                Err(reason) => listed.omit(text, reason, false),
            }
        }
        listed
    }

    /// Notes an entry that is left out, unless one like it has been.
    fn omit(&mut self, text: String, reason: LeftOut, is_word: bool) {
        if self.left_out.iter().any(|it| it.text == text && it.reason == reason) {
            return;
        }
        if is_word || self.left_out.len() < MOST_NAMED {
            self.left_out.push(Omitted { text, reason, is_word });
        } else {
            self.more_left_out += 1;
        }
    }
}
