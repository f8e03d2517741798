//! The one valuation behind hints, reviews and drills. It remembers what it has worked out, so a
//! game that was studied as it was played is reviewed at once.

use super::advised::Advised;
use super::best_guess::{BestGuessSearch, Plan};
use super::position::Position;
use super::priced_guess::PricedGuess;
use super::valuation::{GuessValuation, Weight};
use crate::coach::protocol::Certainty;
use crate::play::Situation;
use crate::scoring::Code;
use std::collections::VecDeque;

/// After this much effort the worker replies, so that it can hear a new question.
const SLICE: u64 = 4_000_000;
/// How many plans are remembered, and how many weights.
const MOST_REMEMBERED: usize = 256;

/// Values positions and guesses, a slice of work at a time. Where a method returns `None`, the
/// slice has run out: ask again in the next one.
#[derive(Default)]
pub struct Evaluator {
    plans: VecDeque<(Situation, Plan)>,
    weights: VecDeque<(Situation, Weight)>,
    search: Option<(Situation, BestGuessSearch)>,
    valuation: Option<((Situation, Code), GuessValuation)>,
    /// The effort spent in this slice.
    spent: u64,
}

/// Adds to a list of what is remembered, which forgets its oldest entry when it is full.
fn remember<T>(list: &mut VecDeque<T>, entry: T) {
    list.truncate(MOST_REMEMBERED - 1);
    list.push_front(entry);
}

/// Begins work on a position.
fn begin_search(position: &Position) -> BestGuessSearch {
    let Position { candidates, everyday, .. } = position;
    BestGuessSearch::new(
        candidates.clone(),
        position.turns_left(),
        everyday.clone(),
        candidates.game.budget(),
    )
}

impl Evaluator {
    /// Begins a new slice of work.
    pub fn resume(&mut self) {
        self.spent = 0;
    }

    /// Counts some effort, unless the slice has run out.
    pub fn spend(&mut self, effort: u64) -> Option<()> {
        (self.spent < SLICE).then(|| self.spent += effort)
    }

    /// Returns the plan for a position, if that takes no work. A lone secret may be a word that we
    /// do not know, which its situation does not name, so its plan is never remembered.
    fn recall(&self, position: &Position) -> Option<Plan> {
        if position.count() == 1 {
            return Some(begin_search(position).plan());
        }
        self.plans.iter().find(|known| known.0 == position.situation).map(|known| known.1)
    }

    /// Returns the work on a position, which takes the place of any other.
    fn search(&mut self, position: &Position) -> &mut BestGuessSearch {
        self.search.take_if(|open| open.0 != position.situation);
        let begin = || {
            // Only one grid is held at a time.
            self.valuation = None;
            (position.situation.clone(), begin_search(position))
        };
        &mut self.search.get_or_insert_with(begin).1
    }

    /// Returns the plan for a position as it now stands, and how much of its work is done.
    pub fn plan_so_far(&mut self, position: &Position) -> (Plan, u8) {
        self.recall(position).map(|plan| (plan, 100)).unwrap_or_else(|| {
            let search = self.search(position);
            (search.plan(), search.progress())
        })
    }

    /// Returns the final plan for a position.
    pub fn plan(&mut self, position: &Position) -> Option<Plan> {
        if let Some(plan) = self.recall(position) {
            return Some(plan);
        }
        self.spend(0)?;
        while !self.search(position).is_settled() {
            self.spend(0)?;
            self.spent += self.search(position).step();
        }
        let (situation, mut search) = self.search.take()?;
        remember(&mut self.plans, (situation, search.plan()));
        Some(search.plan())
    }

    /// Returns what a settled hint advises in a position.
    pub fn advise(&mut self, position: &Position) -> Option<Advised> {
        Some(Advised::of(&self.plan(position)?))
    }

    /// Returns what a guess comes to in a position, judged as its plan was.
    pub fn weigh(&mut self, position: &Position, guess: Code) -> Option<Weight> {
        let Position { situation, candidates, .. } = position;
        let (plan, turns) = (self.plan(position)?, position.turns_left());
        let is_exact = turns <= 2 || position.count() <= 2 || candidates.game.scoring().is_order();
        let is_it = |choice: &PricedGuess| choice.guess == guess;
        // An everyday word that is riskier is searched in haste, so it is weighed as any guess is.
        if let Some(choice) = [Advised::of(&plan).given, plan.best].into_iter().find(is_it) {
            return Some(Weight { choice, is_never_sure: plan.is_never_sure });
        } else if is_exact || plan.best.certainty == Certainty::Estimated {
            return Some(Weight::by_sizes(candidates, turns, guess, is_exact));
        }
        let known = self.weights.iter().find(|it| it.0 == *situation && is_it(&it.1.choice));
        known.map(|known| known.1).or_else(|| self.search_groups(position, guess))
    }

    /// Weighs a guess by a search of each group that it leaves.
    fn search_groups(&mut self, position: &Position, guess: Code) -> Option<Weight> {
        self.spend(0)?;
        let key = (position.situation.clone(), guess);
        let open = self.valuation.take().filter(|open| open.0 == key);
        let mut valuation = open.map(|open| open.1).unwrap_or_else(|| {
            GuessValuation::new(
                position.candidates.clone(),
                position.turns_left(),
                guess,
                position.candidates.game.budget(),
            )
        });
        while valuation.weight().is_none() && self.spent < SLICE {
            self.spent += valuation.step();
        }
        let Some(weight) = valuation.weight() else {
            self.valuation = Some((key, valuation));
            return None;
        };
        remember(&mut self.weights, (key.0, weight));
        Some(weight)
    }
}
