//! Advice on a position.

use super::figures::{Certainty, Guesses};
use super::proved::Proved;
use super::remaining::{Listing, Prospect, Remaining};
use crate::scoring::Code;
use serde::{Deserialize, Serialize};

/// Advice, in the steps in which it is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// How much is still possible.
    pub remaining: Remaining,
    /// What is worth testing.
    pub nudge: Nudge,
    /// The secrets that are still possible, or the first of them.
    pub listing: Listing,
    /// What the clues have proved, in a game whose clues are counts.
    pub proved: Option<Proved>,
    /// The best guess, once there is one.
    pub best: Option<Recommendation>,
}

/// A push in the right direction that names no guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Nudge {
    /// The clues leave one secret.
    Deduce,
    /// One secret is counted on another board: this one, counting from 0.
    OtherBoard(u32),
    /// One turn is left, so there is nothing to test for.
    LastTurn,
    /// The middle of the range is best.
    Halve,
    /// These symbols would tell most.
    Test(Vec<u8>),
    /// The secrets have the same symbols, but differ in how often they have these.
    Copies(Vec<u8>),
    /// The secrets have the same symbols as often, but differ in where these go.
    Place(Vec<u8>),
    /// A riddle's answer has this symbol, which no clue shows, in this place, counting from 0.
    Reveals(u8, u32),
    /// Only this place of a riddle's answer is unknown, so to name its symbol would give it away.
    OnePlace(u32),
    /// The clues of a riddle show every symbol of its answer.
    AllShown,
    /// The liar may yet lie about anything.
    Distrust,
    /// The liar has told its lie.
    LieTold,
    /// The liar may or may not have lied.
    Suspects {
        /// How many numbers fit every clue.
        truthful: u32,
        /// How many fit all but one.
        lied_about: u32,
    },
}

/// The best guess, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recommendation {
    /// The guess.
    pub guess: Code,
    /// What it achieves.
    pub reason: Reason,
    /// What to expect after it, where luck plays a part.
    pub outlook: Option<Outlook>,
    /// The word that was passed over for it, which waits under Details.
    pub alternative: Option<Alternative>,
}

impl Recommendation {
    /// Returns the guess that takes the fewest turns, however obscure it is.
    pub fn sharpest(&self) -> Code {
        let sharper = self.alternative.filter(|it| it.difference != Difference::Riskier);
        sharper.map_or(self.guess, |it| it.guess)
    }
}

/// What a guess achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Nothing else fits.
    OnlyFit,
    /// It splits the secrets.
    Splits {
        /// Whether it may be the secret itself. If not, it does not fit the clues.
        is_possible: bool,
        /// The most secrets that any clue to it leaves.
        most_left: u32,
    },
    /// It fits the clues though it is not counted, and leaves at most so many secrets.
    Leaves(u32),
    /// It does this for several boards.
    AcrossBoards(Prospect),
    /// The adversary can keep only so many secrets against it.
    Corners(u32),
    /// It halves the ways in which the liar can go on.
    HedgesTheLie,
}

/// What to expect from best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// This is the last turn, and more than one secret fits.
    LastTurn,
    /// The game goes on.
    Expect {
        /// The guesses to come, this one included. A loss counts as it does in a review.
        guesses: Guesses,
        /// How far that can be trusted.
        certainty: Certainty,
        /// Whether only a sample of the guesses was weighed.
        is_sampled: bool,
        /// What is known of a sure win, if there is a limit and it has been looked for.
        sure_win: Option<SureWin>,
    },
}

/// Whether best play wins in time, whatever the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SureWin {
    /// It does in the turns that are left, if the secret is one that is counted.
    Within(u32),
    /// No way to was found.
    NotFound,
}

/// A word that the coach passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alternative {
    /// The word.
    pub guess: Code,
    /// How it differs from the one that is given.
    pub difference: Difference,
}

/// How a word that was passed over differs from the one that is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difference {
    /// It is obscure, and saves so much on average.
    Saves(Guesses, Certainty),
    /// It is obscure, and the adversary can keep only so many secrets against it.
    Corners(u32),
    /// It is the best everyday word, and is not known to win as often.
    Riskier,
}
