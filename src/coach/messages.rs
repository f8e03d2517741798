//! What the page and the worker say to each other. The worker puts its findings into words, which
//! keeps that code out of the page's download.

use crate::code::Code;
use crate::puzzle::Setup;
use crate::round::Round;
use crate::scoring::Turn;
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
    Words(u32, String),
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
            Self::Words(..) | Self::Continue => None,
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// Advice on a position.
    Advice(Advice),
    /// No secret fits: a message, and the turns that cannot all be right.
    Conflict(String, Vec<u32>),
    /// The review of a game.
    Review(Review),
    /// The guesses that the coach takes against the adversary.
    Score(u32),
    /// A riddle, as a query.
    Riddle(String),
}

/// Advice, in the steps in which it is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// How many secrets are still possible.
    pub count: u32,
    /// That count as a sentence.
    pub remaining: String,
    /// What is worth testing.
    pub nudge: String,
    /// The possible secrets that are drawn.
    pub drawn: Vec<Code>,
    /// Those that are written out, or what is left out.
    pub listing: String,
    /// The best guess.
    pub guess: Code,
    /// Why it is best, and then any everyday alternative: a paragraph each. Until there are any,
    /// there is no guess.
    pub reasons: Vec<String>,
}

/// A game, split into skill and luck. Figures are in expected guesses, to four decimal places.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The expected guesses under best play. It is empty where that has no meaning.
    pub par: String,
    /// The whole game in a few sentences.
    pub summary: String,
    /// What all the guesses cost together, in hundredths of a guess.
    pub cost: u32,
    /// The turns that have been judged so far.
    pub verdicts: Vec<Verdict>,
}

/// One turn of a review.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// How many more guesses the player's guess needs than the best one.
    pub cost: String,
    /// How many guesses the clue saved against an average one.
    pub luck: String,
    /// The judgement of the guess.
    pub skill: String,
    /// The judgement of the clue.
    pub fortune: String,
    /// The best guess, if it was not the player's.
    pub better: Option<Code>,
    /// The secrets before and after, and how the guess split them.
    pub narrowing: String,
    /// The field before the guess, as thousandths of the first on a logarithmic scale.
    pub breadth: u32,
    /// The sizes of the largest groups, and whether each is the one that the clue left.
    pub groups: Vec<(u32, bool)>,
}

/// Writes a message, with the number of the question that it belongs to.
#[inline(never)]
pub fn encode<T: Serialize>(ticket: u32, message: &T) -> Vec<u8> {
    postcard::to_allocvec(&(ticket, message)).unwrap_or_default()
}

/// Reads what `encode` wrote.
pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<(u32, T)> {
    postcard::from_bytes(bytes).ok()
}
