//! What the page and the worker say to each other.

use super::findings::{Advice, Review};
use crate::play::{Round, Setup};
use crate::scoring::{Code, Turn};
use serde::{Deserialize, Serialize};

/// A question for the coach. A new one cancels the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Asks for advice on a position. There is no place in it for the secret.
    Hint(Setup, Vec<Turn>),
    /// Asks for the review of a finished game, which had this secret.
    Review(Setup, Vec<Turn>, Code),
    /// Asks how many guesses the coach takes against the adversary.
    Duel(Setup),
    /// Asks for a riddle, set from a seed.
    Riddle(Setup, u32),
    /// Supplies the packed words of one length. It has no answer.
    WordList(u32, String),
    /// Asks for more work on the last question.
    Continue,
}

impl Request {
    /// Returns the settings that the question is about.
    pub fn setup(&self) -> Option<&Setup> {
        match self {
            Self::Hint(setup, _)
            | Self::Review(setup, ..)
            | Self::Duel(setup)
            | Self::Riddle(setup, _) => Some(setup),
            Self::WordList(..) | Self::Continue => None,
        }
    }

    /// Asks for the review of a round, if it is over.
    pub fn review(round: &Round) -> Option<Self> {
        Some(Self::Review(*round.setup(), round.clues(), round.revealed()?))
    }
}

/// The answer to a question, as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// How much of the work is done. At 100 the answer is final.
    pub percent: u8,
    /// What has been found.
    pub finding: Finding,
}

/// What the coach has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// Advice on a position.
    Advice(Advice),
    /// No secret fits these turns together, though it would without any one of them.
    Conflict(Vec<u32>),
    /// The review of a game.
    Review(Review),
    /// The guesses that the coach takes against the adversary.
    Score(u32),
    /// A riddle's secret, and its clues.
    Riddle(Code, Vec<Turn>),
    /// Nothing can be shown yet.
    #[default]
    Pending,
}

/// Writes a message, with the number of the question that it belongs to.
pub fn encode<T: Serialize>(ticket: u32, message: &T) -> Vec<u8> {
    postcard::to_allocvec(&(ticket, message)).unwrap_or_default()
}

/// Reads what `encode` wrote.
pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<(u32, T)> {
    postcard::from_bytes(bytes).ok()
}
