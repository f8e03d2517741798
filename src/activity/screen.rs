//! The screens, and which one an address opens.

use super::board::{Activity, Assisting, Board, Composing, Playing, Recalling, Replaying};
use super::environment::Environment;
use crate::format::{Origin, ParseError, Record, Route};
use crate::games::Kind;
use crate::play::daily::{self, NoPuzzle};
use crate::play::{Date, Setup};
use crate::player::backup::{Added, BackupError};
use crate::player::notes::Notes;
use crate::player::skill::Trend;
use crate::player::statistics::Filter;
use crate::player::storage::Storage;
use crate::player::{history, saves};
use std::rc::Rc;

/// How many games of the history are listed at first.
const FIRST_LISTED: usize = 12;
/// The most games that one request adds to the list.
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
    /// Why the address cannot be opened.
    Problem(Problem),
}

/// A game's history, and how much of it is on show.
#[derive(Clone, PartialEq, Eq)]
pub struct Statistics {
    /// The game.
    pub kind: Kind,
    /// Its history, oldest first.
    pub games: Rc<Vec<Record>>,
    /// Which games are counted.
    pub filter: Filter,
    /// What the guesses of recent games cost.
    pub trend: Trend,
    /// How many games are listed.
    pub listed: usize,
}

impl Statistics {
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
    /// The daily puzzles that are over, and after them, the games in progress.
    pub games: Rc<Vec<Record>>,
}

impl Calendar {
    /// Returns a month of a game's calendar, as storage now has it.
    fn load(storage: &mut Storage, kind: Kind, month: Date) -> Self {
        let mut games = history::matching(storage, kind, "&daily=");
        games.retain(|game| game.round.is_over());
        games.extend(saves::in_progress(storage).into_iter().filter(|game| game.kind() == kind));
        Self { kind, month, games: Rc::new(games) }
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

impl Screen {
    /// Returns the screen that a route names, or the one that says why it cannot be opened.
    pub(super) fn at(route: Result<Route, ParseError>, env: &mut Environment) -> Self {
        let opened = route.map_err(Problem::BrokenLink).and_then(|route| Self::open(route, env));
        opened.unwrap_or_else(Self::Problem)
    }

    /// Returns the screen that a route names.
    fn open(route: Route, env: &mut Environment) -> Result<Self, Problem> {
        let today = env.clock.today();
        let activity = match route {
            Route::Free(kind) => Activity::Playing(Playing::free(env, kind)),
            Route::Daily(kind, date) => {
                let date = date.unwrap_or(today);
                daily::check(date, today).map_err(Problem::NoPuzzle)?;
                let puzzle = daily::puzzle(kind, date, &env.dictionary);
                Activity::Playing(Playing::fixed(env, Origin::Daily(date), puzzle))
            }
            Route::Challenge(challenge) => {
                if challenge.puzzle.setup.game.missing_words(&env.dictionary).is_none() {
                    challenge.check(&env.dictionary).map_err(Problem::BrokenLink)?;
                }
                let mut playing = Playing::fixed(env, Origin::Challenge, challenge.puzzle);
                playing.rival = challenge.rival;
                Activity::Playing(playing)
            }
            Route::Compose(kind) => Activity::Composing(Composing::new(Setup::usual(kind))),
            Route::Assistant(kind) => {
                Activity::Assisting(Assisting::new(Notes::load(&mut env.storage, kind)))
            }
            Route::Past(kind, id) => match history::find(&mut env.storage, kind, id) {
                Some(game) if game.round.is_over() => Activity::Recalling(Recalling::new(game)),
                Some(game) => Activity::Replaying(Replaying::new(game.round)),
                None => return Err(Problem::NotInHistory),
            },
            Route::Calendar(kind) => {
                return Ok(Self::Calendar(Calendar::load(&mut env.storage, kind, today)));
            }
            Route::Stats(kind) => {
                let games = Rc::new(history::all(&mut env.storage, kind));
                let (trend, filter) = (Trend::of(&games, kind, &env.storage), Filter::default());
                let statistics = Statistics { kind, games, filter, trend, listed: FIRST_LISTED };
                return Ok(Self::Statistics(statistics));
            }
            Route::Settings => return Ok(Self::Settings(None)),
        };
        Ok(Self::Board(Box::new(Board::new(activity))))
    }

    /// Takes in what other tabs have saved.
    pub(super) fn sync(&mut self, env: &mut Environment) {
        match self {
            Self::Board(board) => board.sync(env),
            Self::Statistics(page) => page.games = history::all(&mut env.storage, page.kind).into(),
            Self::Calendar(page) => *page = Calendar::load(&mut env.storage, page.kind, page.month),
            Self::Settings(_) | Self::Problem(_) => {}
        }
    }
}
