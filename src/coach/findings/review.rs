//! A finished game, turn by turn.

use super::figures::{Certainty, Guesses};
use crate::scoring::Code;
use serde::{Deserialize, Serialize};

/// The review of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The game as a whole.
    pub summary: Summary,
    /// Each clue on the board.
    pub verdicts: Vec<Verdict>,
}

/// A game as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Summary {
    /// A classic game, in which guesses taken and still needed = par + cost − luck.
    Balance {
        /// The expected guesses under best play.
        par: Guesses,
        /// What all the guesses cost together.
        cost: Guesses,
        /// What all the clues saved together.
        luck: Guesses,
        /// The guesses that were still needed, if the game was not won.
        owed: Option<Guesses>,
        /// How far these can be trusted.
        certainty: Certainty,
    },
    /// A riddle, which began with so many possible answers.
    Riddle(u32),
    /// A game in a mode that has no par and no luck.
    Narrowing,
}

/// One turn of a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// What is to be said of the guess.
    pub judgement: Judgement,
    /// The best guess, if it was not the player's.
    pub better: Option<Code>,
    /// How many guesses the clue saved against an average one, where that has a meaning.
    pub luck: Option<Guesses>,
    /// What the turn did to the secrets.
    pub narrowing: Narrowing,
}

/// What is to be said of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    /// It was weighed against the best guess.
    Weighed {
        /// How many more guesses it needs than the best one.
        cost: Guesses,
        /// The plainest thing that was wrong with it, unless it cost little or nothing.
        flaw: Option<Flaw>,
        /// How far the cost can be trusted.
        certainty: Certainty,
    },
    /// It left the adversary no more than the coach's guess would have.
    AsTight,
    /// The coach's guess would have left the adversary fewer: so many.
    Looser(u32),
    /// The liar answered it truly.
    AnsweredTruly,
    /// The liar lied about it.
    LiedAbout,
    /// It is one of a riddle's clues, counting from 0.
    Clue(u32),
    /// It is a riddle's answer.
    OnlyFit,
    /// It is a wrong answer to a riddle.
    Misfit,
}

/// What was wrong with a guess, beside a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// Only one secret was left.
    OneLeft,
    /// It was off the middle of the range.
    OffCentre,
    /// It was outside the range.
    OutsideRange,
    /// It used a symbol that was ruled out.
    SymbolRuledOut(u8),
    /// It put a symbol in a place, counting from 0, that it was ruled out of.
    PlaceRuledOut(u8, u32),
    /// It made fewer groups than the better guess.
    FewerGroups {
        /// How many it made.
        made: u32,
        /// How many the better guess makes.
        offered: u32,
    },
    /// It could not be the secret, and the better guess could.
    Impossible,
    /// It could have left so many secrets, which is more than the better guess could.
    Risked(u32),
    /// None of those: its groups are harder to finish.
    HarderGroups,
}

/// What a turn did to the secrets that were possible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Narrowing {
    /// How many there were before it.
    pub before: u32,
    /// How many its clue left.
    pub after: u32,
    /// How many different clues they would have given.
    pub clues: u32,
    /// `before`, as thousandths of the game's first count on a logarithmic scale.
    pub breadth: u32,
    /// The sizes of the largest groups, and whether each is the one that the clue left.
    pub groups: Vec<(u32, bool)>,
}
