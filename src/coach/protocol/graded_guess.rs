//! One guess, judged against the coach's.

use super::figures::{Certainty, Guesses};
use super::remaining::{Prospect, Trap};
use super::tip::Tip;
use crate::play::Habit;
use crate::scoring::Code;
use serde::{Deserialize, Serialize};

/// What the coach makes of a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GradedGuess {
    /// How good it was.
    pub grade: Grade,
    /// How many more guesses it needs than the best one.
    pub cost: Guesses,
    /// How far that can be trusted.
    pub certainty: Certainty,
    /// The plainest thing to be said of it.
    pub remark: Remark,
    /// The wins that it put at risk.
    pub stake: Option<Stake>,
    /// The guess that a hint gives.
    pub coached: Code,
    /// An obscure word that does better than that.
    pub sharper: Option<Code>,
    /// A better guess to learn from, which is an everyday word wherever one is better.
    pub offer: Option<Offer>,
}

impl GradedGuess {
    /// Returns the habit that the guess shows, if it had a flaw.
    pub fn habit(&self) -> Option<Habit> {
        if let Remark::Flaw(_, habit) = self.remark { Some(habit) } else { None }
    }

    /// Tells whether the guess cost less than any fault does. One that cost more may be forgiven.
    pub fn is_near_best(&self) -> bool {
        !Grade::of(self.cost).is_fault()
    }

    /// Tells whether the guess was the only secret left on one of several boards.
    pub fn is_sure_to_solve(&self) -> bool {
        matches!(self.remark, Remark::Merit(Merit::AcrossBoards(it)) if it.solves.is_some())
    }

    /// Returns what the guess counts against the player's skill: its cost, kept within its grade.
    pub fn charge(&self) -> Guesses {
        let least = Grade::LEAST_COSTS[self.grade as usize];
        let next = Grade::LEAST_COSTS.get(self.grade as usize + 1);
        next.map_or(self.cost, |next| self.cost.min(Guesses(next.0 - 1))).max(least)
    }
}

/// How good a guess was. The better sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs, reason = "`LEAST_COSTS` says what each means")]
pub enum Grade {
    Best,
    Good,
    Weak,
    Mistake,
    Blunder,
}

impl Grade {
    /// Every grade.
    pub const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Weak, Self::Mistake, Self::Blunder];
    /// The cost at which each grade begins.
    const LEAST_COSTS: [Guesses; 5] =
        [Guesses(0), Guesses(200), Guesses(1500), Guesses(4000), Guesses(8000)];

    /// Returns the grade that a cost earns by itself.
    pub fn of(cost: Guesses) -> Self {
        Self::ALL[Self::LEAST_COSTS[1..].partition_point(|&least| least <= cost)]
    }

    /// Returns the grade's name in the page and the catalogue.
    pub fn name(self) -> &'static str {
        ["best", "good", "weak", "mistake", "blunder"][self as usize]
    }

    /// Tells whether the guess is found fault with. Any other is about as good as the coach's.
    pub fn is_fault(self) -> bool {
        self >= Self::Weak
    }
}

/// The plainest thing to be said of a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    /// What it did well.
    Merit(Merit),
    /// What was wrong with it, and the habit that this is a case of.
    Flaw(Flaw, Habit),
    /// Nothing, because no word that the coach knows was left.
    Unjudged,
}

/// A better guess, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// The guess.
    pub guess: Code,
    /// What it does well.
    pub merit: Merit,
    /// Whether it is an obscure word, because only such a word wins more often than the player's.
    pub is_obscure: bool,
    /// How to find such a guess next time.
    pub tip: Tip,
}

/// What a guess does well.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// It is the only secret left. Words that are not counted may fit too, or not.
    OnlyFit(bool),
    /// It does this for several boards.
    AcrossBoards(Prospect),
    /// It is one of two secrets, and there is a turn for the other.
    EitherOfTwo,
    /// It is one of so many secrets, on the last turn.
    LastChance(u32),
    /// It halves a range, and leaves at most so many numbers.
    Halves(u32),
    /// It is off the middle of a range, in a way that costs nothing.
    EvenEnough,
    /// It is one of the secrets of a trap, which the rule allows no other way out of.
    Trapped(Trap),
    /// It tests these symbols, in which the secrets of a trap differ.
    Tests(Vec<u8>),
    /// Its clue names the secret. It may be the secret itself, or else does not fit the clues.
    TellsAll(bool),
    /// It narrows the field.
    Narrows {
        /// The untried letters in it that some of the secrets have.
        tests: Vec<u8>,
        /// Whether it may be the secret.
        is_possible: bool,
        /// How many secrets it leaves on average.
        usually: u32,
        /// How many it leaves at worst.
        most: u32,
    },
}

/// What was wrong with a guess, beside a better one. Places count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// It fits every clue, but is a rarer word than those that are counted.
    Rarer,
    /// It could not be the secret, when only one was left.
    OneLeft,
    /// This board, counting from 0, had one secret left, and it was not that.
    KnownUnplayed(u32),
    /// Its chance of solving a board was so many hundredths, and the better guess's so many.
    UnlikelyToSolve(u32, u32),
    /// It leaves so many secrets on the boards on average, and the better guess so many.
    ToldLess(u32, u32),
    /// It could not be the secret, on the last turn.
    LastTurn,
    /// It could not be the secret, and the better guess was one of so many that could.
    Impossible(u32),
    /// It left so many numbers below it, and so many above.
    OffCentre(u32, u32),
    /// Its clue was known beforehand: it was a repeat, or outside the range.
    ToldNothing,
    /// It tried no more than one way out of a trap.
    InTrap(Trap),
    /// Its clue could have left the player in a trap, with too few turns to get out.
    IntoTrap(Trap),
    /// It used these symbols, which were ruled out.
    SymbolsRuledOut(Vec<u8>),
    /// It put a symbol in a place that it was ruled out of.
    PlaceRuledOut(u8, u32),
    /// It spent places on these symbols, which were known to be there.
    Retests(Vec<u8>),
    /// It used this symbol more than once, and so tested fewer.
    Repeats(u8),
    /// It had so many kinds of symbol, and the better guess has so many.
    FewKinds(u32, u32),
    /// It had so many untried letters, and the better guess has so many.
    FewNew(u32, u32),
    /// It did not test these letters, which many of the secrets have.
    Missed(Vec<u8>),
    /// It tested this symbol, which only so many of so many secrets have.
    RareSymbol(u8, u32, u32),
    /// These secrets give it the same clue.
    Confuses(Vec<Code>),
    /// It leaves so many secrets on average, which is more than the better guess does.
    Leaves(u32),
    /// It could have left so many secrets, which is more than the better guess could.
    Risked(u32),
    /// It leaves no more than the better guess, but what it leaves is harder to finish.
    HarderToFinish,
}

/// The wins that a guess put at risk, as hundredths of the secrets that best play then finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stake {
    /// Those before the guess. It is 100 only for a sure win.
    pub before: u32,
    /// Those after it. It is 0 only for no chance.
    pub after: u32,
}
