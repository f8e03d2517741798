//! The screens.

use super::board::PlayScreen;
use super::environment::Environment;
use super::external_game::ExternalGameForm;
use super::practice::Practice;
use super::reviewing::Reviewing;
use super::set_maker::SetMaker;
use super::set_progress::SetProgress;
use super::statistics::Statistics;
use super::today::Today;
use super::wait::Wait;
use crate::format::ParseError;
use crate::games::{Game, Series};
use crate::play::Date;
use crate::play::daily::NoPuzzle;
use crate::player::games::saved_games::SavedGames;
use crate::player::stats::statistics::Filter;
use crate::player::store::Added;
use crate::player::store::backup::BackupError;
use crate::player::store::storage::Storage;
use std::rc::Rc;

/// What fills the page between the header and the footer.
pub enum Screen {
    /// The day's puzzles.
    Today(Box<Today>),
    /// A board.
    Play(Box<PlayScreen>),
    /// The review of a finished game.
    Review(Box<Reviewing>),
    /// The form for a game that was played elsewhere.
    ExternalGame(Box<ExternalGameForm>),
    /// The form for a word set.
    MakeSet(Box<SetMaker>),
    /// The overview of a word set.
    Set(SetProgress),
    /// The wait for a drill.
    Practice(Practice),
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

/// A game's daily puzzles.
#[derive(Clone, PartialEq, Eq)]
pub struct Calendar {
    /// The game and its language.
    pub series: Series,
    /// A day of the month that is on show.
    pub month: Date,
    /// The daily puzzles that are saved.
    pub games: Rc<SavedGames>,
}

impl Calendar {
    /// Returns a month of a game's calendar, as storage now has it.
    pub(super) fn load(storage: &mut Storage, series: Series, month: Date) -> Self {
        Self { series, month, games: SavedGames::dailies(storage, series).into() }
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
    /// Which puzzle it names depends on the words of this game, which have yet to arrive.
    NoWordsYet(Game),
}

/// What the player has chosen to see of a list or a calendar, or has entered in a form.
#[derive(Clone)]
pub(super) enum Bookmark {
    /// A filter, and how many games are listed.
    Statistics(Filter, usize),
    /// A month.
    Calendar(Date),
    /// The text and the rules of a game.
    ExternalGame(Box<ExternalGameForm>),
    /// The list of a word set.
    MakeSet(Box<SetMaker>),
}

impl Screen {
    /// Returns what the player has chosen to see, on a screen that has such a choice.
    pub(super) fn bookmark(&self) -> Option<Bookmark> {
        match self {
            Self::Statistics(page) => Some(Bookmark::Statistics(page.filter, page.listed)),
            Self::Calendar(page) => Some(Bookmark::Calendar(page.month)),
            Self::MakeSet(page) => Some(Bookmark::MakeSet(page.clone())),
            Self::ExternalGame(page) => Some(Bookmark::ExternalGame(page.clone())),
            _ => None,
        }
    }

    /// Shows what the player had chosen to see.
    pub(super) fn turn_to(&mut self, bookmark: Bookmark, storage: &mut Storage) {
        match (self, bookmark) {
            (Self::Statistics(page), Bookmark::Statistics(filter, listed)) => {
                page.narrow(filter, storage);
                page.listed = listed;
            }
            (Self::Calendar(page), Bookmark::Calendar(month)) => page.month = month,
            (Self::MakeSet(page), Bookmark::MakeSet(entered)) => *page = entered,
            (Self::ExternalGame(page), Bookmark::ExternalGame(entered)) => *page = entered,
            _ => {}
        }
    }

    /// Takes in what other tabs have saved.
    pub(super) fn sync(&mut self, env: &mut Environment) {
        match self {
            Self::Today(page) => page.reload(&mut env.storage, env.clock.today()),
            Self::Play(board) => board.sync(env),
            Self::Statistics(page) => {
                let fresh = Statistics::load(&mut env.storage, page.kind, page.filter);
                *page = Statistics { listed: page.listed, ..fresh };
            }
            Self::Calendar(page) => {
                *page = Calendar::load(&mut env.storage, page.series, page.month)
            }
            Self::Set(page) => *page = SetProgress::load(&mut env.storage, page.set.clone()),
            _ => {}
        }
    }
}
