//! The screen of an address that cannot be opened.

use crate::format::ParseError;
use crate::games::Game;
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::play::daily::NoPuzzle;
use crate::player::friends::filing::TooMany;

/// Why an address cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It cannot be read.
    BrokenLink(ParseError),
    /// It names a game that this browser has not stored.
    NotInHistory,
    /// It names a day that has no puzzle.
    NoPuzzle(NoPuzzle),
    /// It has results that there is no room for.
    TooMany(TooMany),
    /// Which puzzle it names depends on the words of this game, which have yet to arrive.
    NoWordsYet(Game),
}

impl ScreenModel for Problem {
    fn needs(&self, _: &Page) -> Needs {
        let words = if let Self::NoWordsYet(game) = self { Some(*game) } else { None };
        Needs { words, ..Needs::default() }
    }

    fn notice(&mut self, event: Event, _: &mut Page) -> Next {
        match (self, event) {
            // A friend who is a day ahead may have sent the puzzle that has now come.
            (Self::NoPuzzle(_), Event::NewDay) | (_, Event::WordsArrived) => Next::Reopen,
            _ => Next::Unchanged,
        }
    }
}
