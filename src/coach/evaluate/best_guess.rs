//! The best guess in one position: an answer at once, then better ones while the budget lasts.

use super::book;
use super::candidates::{Candidates, sample};
use super::priced_guess::PricedGuess;
use crate::coach::engine::search::{EVERY_GUESS, Node, Pass, Search};
use crate::coach::engine::{IMPOSSIBLE, Outcome, UNLIMITED};
use crate::coach::protocol::Certainty;
use crate::scoring::Code;
use std::rc::Rc;

/// The most bytes that a grid may take in the page.
const ROOM: u64 = 32_000_000;
/// The most guesses that are searched. A game with more is searched over a sample of them.
const MOST_GUESSES: usize = 48_000;
/// How many guesses a sample has, besides the secrets.
const SAMPLED_GUESSES: usize = 4000;
/// The most secrets among which one that tells all the others apart is looked for before a search.
const MOST_TRIED_FIRST: usize = 12;
/// The widths of the passes, in turn.
const WIDTHS: [u32; 5] = [1, 4, 16, 100, EVERY_GUESS];
/// How many of those are used to play for chances, and to find an everyday word.
const NARROW_PASSES: usize = 3;
/// Until a sure win is found, the search may spend this much beyond its budget.
const OVERDRAFT: u64 = 20_000_000;
/// The first pass may spend this much more again, since without it there is only an estimate.
const FIRST_OVERDRAFT: u64 = 150_000_000;

/// What an analysis has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The best guess.
    pub best: PricedGuess,
    /// The best everyday word, if the best guess is not one.
    pub everyday: Option<PricedGuess>,
    /// Whether the best guess was chosen from a sample, and not from every allowed guess.
    pub is_sampled: bool,
    /// Whether it is proven that no guess is sure to win.
    pub is_never_sure: bool,
}

/// What an analysis does next. Each number is an index into `WIDTHS`.
enum Stage {
    /// It scores the position.
    Opening,
    /// It looks for the sure win that takes the fewest guesses.
    Searching(usize, Option<Pass>),
    /// It has found no sure win, and looks for the fewest losses.
    Chancing(usize),
    /// It looks for the best everyday word.
    Simplifying(usize),
    Settled,
}

/// The work on one position. Its steps are short, and the same whoever takes them.
pub struct BestGuessSearch {
    candidates: Candidates,
    turns: u32,
    /// The words to prefer, in order. With none, every guess is as welcome.
    everyday: Rc<Vec<Code>>,
    /// The effort that the search may spend, as `Search::work` counts it.
    budget: u64,
    stage: Stage,
    search: Option<(Search, Node)>,
    /// Whether the search leaves some guesses out.
    is_partial: bool,
    plan: Option<Plan>,
}

/// Returns the best guess, where that is plain without a search.
fn evident(candidates: &Candidates, turns: u32, everyday: &[Code]) -> Option<PricedGuess> {
    let secrets = &candidates.secrets[..];
    let guess = if candidates.game.scoring().is_order() {
        secrets[(secrets.len() - 1) / 2]
    } else {
        let tells_all =
            |guess: &&Code| secrets.len() <= MOST_TRIED_FIRST && candidates.most_left(guess) == 1;
        let unbeatable = secrets.iter().filter(|guess| turns == 1 || tells_all(guess));
        *unbeatable.min_by_key(|guess| everyday.binary_search(guess).is_err())?
    };
    Some(PricedGuess {
        guess,
        outcome: candidates.estimate(&guess, turns),
        certainty: Certainty::Proven,
    })
}

impl BestGuessSearch {
    /// Begins work on a position that has at least one secret and one turn.
    pub fn new(candidates: Candidates, turns: u32, everyday: Rc<Vec<Code>>, budget: u64) -> Self {
        let plan = |best: PricedGuess, everyday| {
            let is_never_sure = best.certainty == Certainty::Proven && best.outcome.losses > 0;
            Plan { best, everyday, is_sampled: false, is_never_sure }
        };
        let booked = || {
            let openers = book::openers(&candidates, turns);
            let plain = openers.iter().find(|it| everyday.binary_search(&it.guess).is_ok());
            let best = openers.first()?;
            Some(plan(*best, plain.filter(|plain| *plain != best).copied()))
        };
        let plan = evident(&candidates, turns, &everyday).map(|it| plan(it, None)).or_else(booked);
        let stage = if plan.is_some() { Stage::Settled } else { Stage::Opening };
        Self { candidates, turns, everyday, budget, stage, search: None, is_partial: false, plan }
    }

    /// Returns what has been found so far.
    pub fn plan(&mut self) -> Plan {
        let plan = self.plan.unwrap_or_else(|| Plan {
            best: self.estimated(self.candidates.sampled_guess(&self.everyday)),
            everyday: None,
            is_sampled: true,
            is_never_sure: false,
        });
        *self.plan.insert(plan)
    }

    /// Returns what a search or the book has found, if anything.
    pub fn searched(&self) -> Option<Plan> {
        self.plan.filter(|plan| plan.best.certainty > Certainty::Estimated)
    }

    /// Returns a guess with the outcome that the sizes of its groups suggest.
    fn estimated(&self, guess: Code) -> PricedGuess {
        let outcome = self.candidates.estimate(&guess, self.turns);
        PricedGuess { guess, outcome, certainty: Certainty::Estimated }
    }

    /// Tells whether no work is left.
    pub fn is_settled(&self) -> bool {
        matches!(self.stage, Stage::Settled)
    }

    /// Returns how much of the work is done, in hundredths.
    pub fn progress(&self) -> u8 {
        match self.stage {
            Stage::Opening => 10,
            Stage::Searching(pass, _) => 20 + 10 * pass as u8,
            Stage::Chancing(_) => 70,
            Stage::Simplifying(_) => 85,
            Stage::Settled => 100,
        }
    }

    /// Returns the effort that the search has spent.
    pub fn work(&self) -> u64 {
        self.search.as_ref().map_or(0, |(search, _)| search.work())
    }

    /// Does a little more, and returns the effort that it took.
    pub fn step(&mut self) -> u64 {
        let (before, stage) = (self.work(), std::mem::replace(&mut self.stage, Stage::Settled));
        let Some((mut search, node)) = self.search.take() else { return self.open() };
        self.stage = match stage {
            Stage::Searching(index, pass) => self.seek_sure_win(&mut search, &node, index, pass),
            Stage::Chancing(index) => self.seek_chances(&mut search, &node, index),
            Stage::Simplifying(index) => self.seek_everyday_word(&mut search, &node, index),
            Stage::Opening | Stage::Settled => Stage::Settled,
        };
        self.search = Some((search, node));
        self.work() - before
    }

    /// Scores the position for a search, over every guess if they fit and otherwise over a sample.
    /// Returns the effort, counting one for each cell.
    fn open(&mut self) -> u64 {
        let (candidates, secrets) = (&self.candidates, self.candidates.secrets.len() as u64);
        let cells = |guesses: usize| secrets * guesses as u64;
        let mut guesses = candidates.guesses.len();
        self.is_partial = guesses > MOST_GUESSES || cells(guesses) > ROOM;
        if !self.is_partial {
            self.search = candidates.search(self.turns, ROOM);
        } else if secrets.pow(2) < ROOM {
            let fewer = candidates.limited_to(sample(&candidates.guesses, SAMPLED_GUESSES));
            (self.search, guesses) = (fewer.search(self.turns, ROOM), fewer.guesses.len());
        }
        if self.search.is_some() {
            self.stage = Stage::Searching(0, None);
        }
        cells(guesses).min(ROOM) + 20 * guesses as u64
    }

    /// Tries one more guess in the search for a sure win.
    fn seek_sure_win(
        &mut self,
        search: &mut Search,
        node: &Node,
        index: usize,
        pass: Option<Pass>,
    ) -> Stage {
        search.width = WIDTHS[index];
        let budget = self.budget + if index == 0 { FIRST_OVERDRAFT } else { 0 };
        search.deadline = budget + self.searched().map_or(OVERDRAFT, |_| 0);
        let Some(mut pass) = pass else {
            return Stage::Searching(index, Some(search.begin_pass(node)));
        };
        if search.try_next(node, &mut pass) {
            return Stage::Searching(index, Some(pass));
        }
        let (found, floor) = (search.end_pass(node, pass), search.floor(node));
        if let Some((guess, total)) = found {
            let least = if self.is_partial { 2 * node.secrets() - 1 } else { floor };
            self.adopt(guess, Outcome::sure(total), total == least);
        }
        let is_over = search.is_late() || index + 1 == WIDTHS.len();
        match found {
            Some((_, total)) if is_over || total == floor => self.simplify(search),
            // The position is too large for even the narrowest pass.
            None if index == 0 && search.is_late() => self.simplify(search),
            None if is_over || floor == IMPOSSIBLE => {
                search.deadline = search.work() + self.budget / 2;
                Stage::Chancing(0)
            }
            _ => Stage::Searching(index + 1, None),
        }
    }

    /// Makes one more pass in the search for the fewest losses.
    fn seek_chances(&mut self, search: &mut Search, node: &Node, index: usize) -> Stage {
        search.width = WIDTHS[index];
        let is_exact = self.turns == 2;
        if let Some((guess, outcome)) = search.best_chance(node, &|_| true)
            && self.searched().is_none_or(|plan| outcome < plan.best.outcome)
        {
            self.adopt(guess, outcome, is_exact && !self.is_partial);
        }
        let is_never_sure = !self.is_partial && search.floor(node) == IMPOSSIBLE;
        self.plan = Some(Plan { is_never_sure, ..self.plan() });
        if is_exact || search.is_late() || index + 1 == NARROW_PASSES {
            self.simplify(search)
        } else {
            Stage::Chancing(index + 1)
        }
    }

    /// Takes what the search has found as the best guess.
    fn adopt(&mut self, guess: Code, outcome: Outcome, is_proven: bool) {
        let certainty = if is_proven { Certainty::Proven } else { Certainty::BestFound };
        let (best, is_sampled) =
            (PricedGuess { guess, outcome, certainty }, self.is_partial && !is_proven);
        self.plan = Some(Plan { best, everyday: None, is_sampled, is_never_sure: false });
    }

    /// Tells whether the best guess is an obscure word.
    fn is_obscure(&mut self) -> bool {
        !self.everyday.is_empty() && {
            let best = self.plan().best.guess;
            !self.candidates.is_familiar(&best, &self.everyday)
        }
    }

    /// Goes on to the everyday word, if one is wanted.
    fn simplify(&mut self, search: &mut Search) -> Stage {
        search.deadline = search.work() + self.budget / 2;
        if self.is_obscure() { Stage::Simplifying(0) } else { Stage::Settled }
    }

    /// Makes one more pass in the search for the best everyday word.
    fn seek_everyday_word(&mut self, search: &mut Search, node: &Node, index: usize) -> Stage {
        search.width = WIDTHS[index];
        let plan = self.plan();
        let is_everyday = |word: &Code| self.candidates.is_familiar(word, &self.everyday);
        let sure = (plan.best.outcome.losses == 0).then(|| search.best_among(node, &is_everyday));
        let sure = sure.flatten().map(|(guess, total)| (guess, Outcome::sure(total)));
        let may_lose = self.turns != UNLIMITED && plan.best.certainty > Certainty::Estimated;
        let is_found = plan.everyday.is_some_and(|it| it.is_sure_win());
        let found = match sure {
            None if may_lose && !is_found => search.best_chance(node, &is_everyday),
            sure => sure,
        };
        let found = found.map(|(guess, outcome)| PricedGuess {
            guess,
            outcome,
            certainty: Certainty::BestFound,
        });
        let everyday = plan.everyday.into_iter().chain(found).min_by_key(|it| it.outcome);
        self.plan = Some(Plan { everyday, ..plan });
        let is_as_good = everyday.is_some_and(|it| it.outcome <= plan.best.outcome);
        if !is_as_good && !search.is_late() && index + 1 < NARROW_PASSES {
            return Stage::Simplifying(index + 1);
        }
        Stage::Settled
    }
}
