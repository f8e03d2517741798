//! A finished game, turn by turn.

use super::figures::{Certainty, Guesses};
use super::graded_guess::{Grade, GradedGuess};
use super::proved::Proved;
use super::remaining::{Listing, Remaining};
use crate::play::Habit;
use crate::player::items::review_cache::{ReviewSummary, Slip};
use crate::scoring::{Code, Turn};
use serde::{Deserialize, Serialize};

/// The review of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The game as a whole.
    pub summary: Overview,
    /// Each clue on the board.
    pub turns: Vec<TurnReview>,
    /// The coach's own game against the same secret, in a classic game, once it has been played.
    pub coached: Option<Vec<Turn>>,
}

impl Review {
    /// Returns how a classic game adds up.
    pub fn balance(&self) -> Option<&Balance> {
        if let Overview::Balance(balance) = &self.summary { Some(balance) } else { None }
    }

    /// Returns how the guess of a turn, counting from 0, was judged in a classic game.
    pub fn graded_guess(&self, turn: u32) -> Option<&GradedGuess> {
        self.turns.get(turn as usize)?.graded_guess()
    }

    /// Tells whether no guess cost more than that of a turn. One that was forgiven may have.
    pub fn is_costliest(&self, turn: u32) -> bool {
        let costs = self.turns.iter().filter_map(|it| Some(it.graded_guess()?.cost));
        costs.max() == self.graded_guess(turn).map(|it| it.cost)
    }

    /// Returns what statistics and practice keep of a classic game.
    pub fn summary(&self) -> Option<ReviewSummary> {
        let slip = |(turn, reviewed): (usize, &TurnReview)| {
            let found = reviewed.graded_guess().filter(|it| it.grade.is_fault())?;
            Some(Slip { turn, cost: found.charge().hundredths(), habit: found.habit()? })
        };
        Some(ReviewSummary {
            skill: self.balance()?.skill_score,
            opener: self.turns.first()?.graded_guess()?.charge().hundredths(),
            slips: self.turns.iter().enumerate().filter_map(slip).collect(),
        })
    }

    /// Returns the cost and the luck of each turn of a classic game in whole hundredths, rounded so
    /// that they still add up with the rounded par.
    pub fn rounded_turns(&self) -> Vec<(Guesses, Guesses)> {
        let mut expected = self.balance().map_or(Guesses(0), |balance| balance.par);
        let mut add = |change: i64| {
            let before = expected.to_hundredths();
            expected.0 += change;
            expected.to_hundredths().0 - before.0
        };
        let turn = |reviewed: &TurnReview| {
            let (cost, luck) = (reviewed.graded_guess()?.cost, reviewed.luck?);
            Some((Guesses(add(cost.0)), Guesses(-add(-luck.0))))
        };
        self.turns.iter().filter_map(turn).collect()
    }
}

/// A game as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Overview {
    /// A classic game.
    Balance(Balance),
    /// A riddle, which began with so many possible answers.
    Riddle(u32),
    /// A game in a mode that has no par and no luck.
    Narrowing,
}

/// A classic game, in which guesses taken and owed = par + cost − luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Balance {
    /// The expected guesses under best play.
    pub par: Guesses,
    /// What was left to do, if the game was not won.
    pub owed: Option<Owed>,
    /// How far the figures can be trusted.
    pub certainty: Certainty,
    /// How well the guesses were chosen, out of 100.
    pub skill_score: u32,
    /// How kind the clues were, out of 100.
    pub luck_score: u32,
    /// The one thing to take from the game.
    pub lesson: Lesson,
}

/// What a game that was not won counts as, beyond the guesses that were taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owed {
    /// The turns ran out, which counts as so many guesses more.
    Loss(u32),
    /// It was left with turns to spare, and would have taken so many more.
    Needed(Guesses),
}

/// The one thing to take from a game. Turns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    /// No guess could have been better.
    Flawless,
    /// No guess was faulted, and this one had most room to be better.
    Polish(u32, Habit),
    /// Of the guesses that were faulted, this one cost most.
    Slip(u32, Habit),
}

/// One turn of a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnReview {
    /// What is to be said of the guess.
    pub comment: TurnComment,
    /// How many guesses the clue saved against an average one, where that has a meaning.
    pub luck: Option<Guesses>,
    /// What the turn did to the secrets.
    pub narrowing: Narrowing,
}

impl TurnReview {
    /// Returns how the guess compares with the best one, in a classic game.
    pub fn graded_guess(&self) -> Option<&GradedGuess> {
        if let TurnComment::Weighed(graded_guess) = &self.comment {
            Some(graded_guess)
        } else {
            None
        }
    }

    /// Returns the guess's grade, in a mode that has grades.
    pub fn grade(&self) -> Option<Grade> {
        self.comment.grade()
    }
}

/// What is to be said of a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnComment {
    /// It was weighed against the best guess.
    Weighed(GradedGuess),
    /// It left the adversary no more than the coach's guess would have.
    AsTight,
    /// The coach's guess would have left the adversary fewer.
    Looser {
        /// The coach's guess.
        coached: Code,
        /// How many it would have left.
        left: u32,
        /// How far the player's fell short.
        grade: Grade,
    },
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

impl TurnComment {
    /// Returns the guess's grade, in a mode that has grades.
    pub fn grade(&self) -> Option<Grade> {
        match self {
            Self::Weighed(graded_guess) => Some(graded_guess.grade),
            Self::AsTight => Some(Grade::Best),
            Self::Looser { grade, .. } => Some(*grade),
            _ => None,
        }
    }
}

/// What a turn did to the secrets that were possible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Narrowing {
    /// How many there were before it.
    pub before: u32,
    /// What its clue left.
    pub after: Remaining,
    /// The board that it solved, counting from 0, if there are several.
    pub solved: Option<u32>,
    /// Those secrets, if they are few enough to name.
    pub named: Option<Listing>,
    /// What the clues had then proved, on one board whose clues are counts.
    pub proved: Option<Proved>,
    /// How many different clues they would have given.
    pub clues: u32,
    /// `before`, as thousandths of the game's first count on a logarithmic scale.
    pub breadth: u32,
    /// The sizes of the largest groups, and whether each is the one that the clue left.
    pub groups: Vec<(u32, bool)>,
}
