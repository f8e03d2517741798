//! What one given guess comes to, if all that follow it are the best.

use super::best_guess::BestGuessSearch;
use super::candidates::Candidates;
use super::priced_guess::PricedGuess;
use crate::coach::engine::estimate::likely_outcome;
use crate::coach::engine::{Outcome, one_fewer};
use crate::coach::protocol::Certainty;
use crate::scoring::{Clue, Code, Turn};
use std::rc::Rc;

/// The least effort that a group is given, as `Search::work` counts it.
const LEAST_SHARE: u64 = 300_000;

/// A guess that has been weighed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weight {
    /// What it comes to.
    pub choice: PricedGuess,
    /// Whether it is proven that some secret cannot be found in time after it.
    pub is_never_sure: bool,
}

impl Weight {
    /// Weighs a guess by the sizes of its groups, which `is_exact` in some positions.
    pub fn by_sizes(candidates: &Candidates, turns: u32, guess: Code, is_exact: bool) -> Self {
        let outcome = candidates.estimate(&guess, turns);
        let certainty = if is_exact { Certainty::Proven } else { Certainty::Estimated };
        let is_never_sure = is_exact && outcome.losses > 0;
        Self { choice: PricedGuess { guess, outcome, certainty }, is_never_sure }
    }
}

/// The work on one guess: an analysis of each group of secrets that its clue can leave.
pub struct GuessValuation {
    candidates: Candidates,
    /// The turns left after the guess.
    turns: u32,
    /// The groups to come. The smallest go first, and leave their spare effort to the rest.
    groups: Vec<(Clue, Vec<Code>)>,
    current: Option<(BestGuessSearch, u32)>,
    budget: u64,
    weight: Weight,
}

impl GuessValuation {
    /// Begins work on a guess that is made with two turns left or more.
    pub fn new(candidates: Candidates, turns: u32, guess: Code, budget: u64) -> Self {
        let mut groups = Vec::from_iter(candidates.split(&guess));
        groups.retain(|group| group.1 != [guess]);
        groups.sort_by_key(|group| usize::MAX - group.1.len());
        let outcome = Outcome::sure(candidates.secrets.len() as u32);
        let choice = PricedGuess { guess, outcome, certainty: Certainty::Proven };
        let weight = Weight { choice, is_never_sure: false };
        Self { candidates, turns: one_fewer(turns), groups, current: None, budget, weight }
    }

    /// Returns the weight of the guess, once it is known.
    pub fn weight(&self) -> Option<Weight> {
        (self.current.is_none() && self.groups.is_empty()).then_some(self.weight)
    }

    /// Does a little more, and returns the effort that it took.
    pub fn step(&mut self) -> u64 {
        let Some((mut search, size)) = self.current.take() else { return self.begin_group() };
        if !search.is_settled() {
            let effort = search.step();
            self.current = Some((search, size));
            return effort;
        }
        self.budget = self.budget.saturating_sub(search.work());
        let Weight { choice, is_never_sure } = &mut self.weight;
        if let Some(plan) = search.searched() {
            choice.outcome += plan.best.outcome;
            choice.certainty = choice.certainty.min(plan.best.certainty);
            *is_never_sure |= plan.is_never_sure;
        } else {
            choice.outcome += likely_outcome(&self.candidates.game, size, self.turns);
            choice.certainty = Certainty::Estimated;
        }
        0
    }

    /// Takes up the next group, and returns the effort that it took.
    fn begin_group(&mut self) -> u64 {
        let waiting: usize = self.groups.iter().map(|group| group.1.len()).sum();
        let Some((clue, secrets)) = self.groups.pop() else { return 0 };
        let size = secrets.len();
        if size <= 2 && self.turns >= 2 {
            self.weight.choice.outcome += Outcome::sure(2 * size as u32 - 1);
            return 0;
        }
        let share = LEAST_SHARE + self.budget * size as u64 / waiting as u64;
        let turn = Turn { guess: self.weight.choice.guess, clue };
        let search = BestGuessSearch::new(
            self.candidates.narrowed(&turn, secrets),
            self.turns,
            Rc::default(),
            share,
        );
        self.current = Some((search, size as u32));
        10 * self.candidates.guesses.len() as u64
    }
}
