//! The screens.

use super::board::Board;
use super::environment::Environment;
use super::wait::Wait;
use crate::format::{Origin, ParseError, Record};
use crate::games::Kind;
use crate::play::Date;
use crate::play::daily::NoPuzzle;
use crate::player::backup::{Added, BackupError};
use crate::player::ledger::Ledger;
use crate::player::skill::Trend;
use crate::player::statistics::Filter;
use crate::player::storage::Storage;
use std::rc::Rc;

/// How many games of each list are shown at first.
const FIRST_LISTED: usize = 12;
/// The most games that one request adds to a list.
const MOST_ADDED: usize = 100;

/// What fills the page between the header and the footer.
pub enum Screen {
    /// A board.
    Board(Box<Board>),
    /// Statistics and history.
    Statistics(Statistics),
    /// A month of daily puzzles.
    Calendar(Calendar),
    /// The settings, with the outcome of the last import.
    Settings(Option<Result<Added, BackupError>>),
    /// The credits, or the wait for them.
    Credits(Result<Rc<str>, Wait>),
    /// Why the address cannot be opened.
    Problem(Problem),
}

/// A game's history, and how much of it is on show.
#[derive(Clone, PartialEq, Eq)]
pub struct Statistics {
    /// The game.
    pub kind: Kind,
    /// Its saved games.
    pub games: Rc<Ledger>,
    /// Which games are counted.
    pub filter: Filter,
    /// What the guesses of recent games cost.
    pub trend: Trend,
    /// How many games of each list are shown.
    pub listed: usize,
}

impl Statistics {
    /// Returns a game's statistics, as storage now has them.
    pub(super) fn load(storage: &mut Storage, kind: Kind) -> Self {
        let mut games = Ledger::load(storage, kind);
        games.unfinished.retain(Record::has_guesses);
        let trend = Trend::of(&games.results, kind, storage);
        Self { kind, games: games.into(), filter: Filter::default(), trend, listed: FIRST_LISTED }
    }

    /// Lists more games.
    pub(super) fn show_more(&mut self) {
        self.listed += self.listed.min(MOST_ADDED);
    }
}

/// A game's daily puzzles.
#[derive(Clone, PartialEq, Eq)]
pub struct Calendar {
    /// The game.
    pub kind: Kind,
    /// A day of the month that is on show.
    pub month: Date,
    /// The daily puzzles that are saved.
    pub games: Rc<Ledger>,
}

impl Calendar {
    /// Returns a month of a game's calendar, as storage now has it.
    pub(super) fn load(storage: &mut Storage, kind: Kind, month: Date) -> Self {
        Self { kind, month, games: Ledger::matching(storage, kind, "&daily=").into() }
    }

    /// Returns a day's result, or else its game in progress.
    pub fn game_of(&self, date: Date) -> Option<&Record> {
        self.games.all().find(|game| game.origin == Origin::Daily(date) && game.has_guesses())
    }
}

/// Why an address cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It cannot be read.
    BrokenLink(ParseError),
    /// It names a game that this browser has not stored.
    NotInHistory,
    /// It names a day that has no puzzle.
    NoPuzzle(NoPuzzle),
}

/// What the player has chosen to see of a list or a calendar.
#[derive(Clone, Copy)]
pub(super) enum Bookmark {
    /// A filter, and how many games are listed.
    Statistics(Filter, usize),
    /// A month.
    Calendar(Date),
}

impl Screen {
    /// Returns what the player has chosen to see, on a screen that has such a choice.
    pub(super) fn bookmark(&self) -> Option<Bookmark> {
        match self {
            Self::Statistics(page) => Some(Bookmark::Statistics(page.filter, page.listed)),
            Self::Calendar(page) => Some(Bookmark::Calendar(page.month)),
            _ => None,
        }
    }

    /// Shows what the player had chosen to see.
    pub(super) fn turn_to(&mut self, bookmark: Bookmark) {
        match (self, bookmark) {
            (Self::Statistics(page), Bookmark::Statistics(filter, listed)) => {
                (page.filter, page.listed) = (filter, listed);
            }
            (Self::Calendar(page), Bookmark::Calendar(month)) => page.month = month,
            _ => {}
        }
    }

    /// Takes in what other tabs have saved.
    pub(super) fn sync(&mut self, env: &mut Environment) {
        match self {
            Self::Board(board) => board.sync(env),
            Self::Statistics(page) => {
                page.games = Statistics::load(&mut env.storage, page.kind).games;
            }
            Self::Calendar(page) => *page = Calendar::load(&mut env.storage, page.kind, page.month),
            Self::Settings(_) | Self::Credits(_) | Self::Problem(_) => {}
        }
    }
}
