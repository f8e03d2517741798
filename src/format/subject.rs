//! The finished game that a review or a replay is of, as an address names it.

use super::error::ParseError;
use super::locator::Locator;
use super::puzzle;
use super::query::{Query, QueryWriter};
use super::setup::LIMIT_KEY;
use super::token::{self, LONGEST_TOKEN};
use crate::games::{Kind, Objection};
use crate::play::{Puzzle, Round, Setup, TURN_LIMITS};
use crate::scoring::Code;

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// One that this browser has saved.
    Saved(Kind, Locator),
    /// One that the address itself tells.
    External(Box<ExternalGame>),
}

impl Subject {
    /// Returns which game it is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Saved(kind, _) => *kind,
            Self::External(told) => told.round.game().kind(),
        }
    }
}

/// A finished game, with its secret and its guesses. It is never one of the player's results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExternalGame {
    /// The game. One that stops short of its end was given up.
    pub round: Round,
    /// Whether another game chose the secret.
    pub has_external_secret: bool,
    /// Whether the coach made the guesses, at a secret that the player thought of.
    pub is_coachs: bool,
}

/// Returns some settings with their limit raised, if need be, to allow so many guesses.
fn stretched(setup: Setup, guesses: usize) -> Setup {
    let needed = (guesses as u32).min(*TURN_LIMITS.end());
    Setup { limit: setup.limit.map(|limit| limit.max(needed)), ..setup }
}

impl ExternalGame {
    /// Returns a round as a finished one.
    pub fn new(mut round: Round, has_external_secret: bool) -> Self {
        round.give_up();
        Self { round, has_external_secret, is_coachs: false }
    }

    /// Returns a game that was played elsewhere, unless it goes on past its end.
    pub fn of_guesses(setup: Setup, secret: Code, guesses: &[Code]) -> Result<Self, Objection> {
        let mut round = Round::new(Puzzle::new(stretched(setup, guesses.len()), secret));
        guesses.iter().try_for_each(|&guess| round.record(guess).map(drop))?;
        Ok(Self::new(round, true))
    }

    /// Reads the last part of a `review` link.
    pub fn parse(kind: Kind, token: &str) -> Result<Self, ParseError> {
        let text = token::read(token)?;
        let query = Query::new(&text).unambiguous()?;
        let (mut puzzle, guesses) = (puzzle::read(kind, &query)?, query.list("guesses").len());
        if guesses == 0 {
            return Err(ParseError::NoGuesses);
        } else if query.get(LIMIT_KEY).is_none() {
            puzzle.setup = stretched(puzzle.setup, guesses);
        }
        let has_external_secret = !query.flag("here")? && !puzzle.setup.has_several_boards();
        let game = Self::new(puzzle::read_guesses(puzzle, &query)?, has_external_secret);
        Ok(Self { is_coachs: has_external_secret && query.flag("coach")?, ..game })
    }

    /// Returns the last part of the game's `review` link.
    pub fn token(&self) -> String {
        let mut query = QueryWriter::default();
        puzzle::write(self.round.puzzle(), &mut query);
        puzzle::write_guesses(&self.round, &mut query);
        query.put_flag("here", !self.has_external_secret);
        query.put_flag("coach", self.is_coachs);
        token::write(&query.finish())
    }

    /// Tells whether the game is short enough for a link.
    pub fn fits_a_link(&self) -> bool {
        self.token().len() <= LONGEST_TOKEN
    }
}
