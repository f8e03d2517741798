//! The best guess in one position: an answer at once, then better ones while the budget lasts.

use super::book;
use super::candidates::{Candidates, sample};
use super::choice::Choice;
use super::engine::kernel::Kernel;
use super::engine::search::{EVERY_GUESS, Node, Search};
use super::engine::{UNLIMITED, least_total};
use super::findings::Certainty;
use crate::scoring::Code;

/// The most bytes that a grid may take in the page.
const ROOM: u64 = 32_000_000;
/// The most cells that a grid may have when they are scored one at a time, as long words are.
const SLOW_ROOM: u64 = 1_200_000;
/// The most guesses that are searched. A game with more is searched over a sample of them.
const MOST_GUESSES: usize = 48_000;
/// How many guesses a sample has, besides the secrets.
const SAMPLED_GUESSES: usize = 4000;
/// The widths of the passes, in turn.
const WIDTHS: [u32; 5] = [1, 4, 16, 100, EVERY_GUESS];

/// The work on one position.
pub struct Analysis {
    /// The position.
    pub candidates: Candidates,
    turns: u32,
    /// The effort that the search may spend, as `Search::work` counts it.
    budget: u64,
    search: Option<(Search, Node)>,
    /// Whether the search leaves some guesses out.
    is_partial: bool,
    /// Whether the best guess so far came from a sample.
    is_sampled: bool,
    passes: usize,
    best: Option<Choice>,
    is_sure_win: bool,
    is_settled: bool,
}

/// Returns the best total for a range of numbers, which halving achieves.
pub fn halving_total(numbers: usize) -> u32 {
    least_total(numbers as u32, 2)
}

/// A question for a search, answered by a guess and its total.
type Find<'a> = &'a dyn Fn(&mut Search) -> Option<(Code, u32)>;

/// Asks a search ever more widely with a new budget, so that running out still leaves an answer.
fn widening(search: &mut Search, budget: u64, widest: u32, find: Find) -> Option<Choice> {
    search.deadline = search.work() + budget;
    let found = WIDTHS.into_iter().filter(|&width| width <= widest).filter_map(|width| {
        search.width = width;
        find(search)
    });
    let (guess, total) = found.min_by_key(|found| found.1)?;
    Some(Choice { guess, total, certainty: Certainty::BestFound })
}

impl Analysis {
    /// Begins work on a position that has at least one secret.
    pub fn new(candidates: Candidates, turns: u32, budget: u64) -> Self {
        let count = candidates.secrets.len();
        let halved = (count <= 2 || candidates.game.scoring().is_order()).then(|| {
            let guess = candidates.secrets[(count - 1) / 2];
            (
                Choice { guess, total: halving_total(count), certainty: Certainty::Proven },
                count.ilog2() + 1,
            )
        });
        let known =
            halved.or_else(|| book::openers(&candidates).into_iter().find(|line| line.1 <= turns));
        let (best, is_sure_win) =
            (known.map(|known| known.0), known.is_some_and(|known| known.1 <= turns));
        let is_settled = best.is_some();
        Self {
            candidates,
            turns,
            budget,
            search: None,
            is_partial: false,
            is_sampled: false,
            passes: 0,
            best,
            is_sure_win,
            is_settled,
        }
    }

    /// Returns the best guess so far.
    pub fn best(&mut self) -> Choice {
        let (candidates, is_last_turn) = (&self.candidates, self.turns == 1);
        *self.best.get_or_insert_with(|| {
            self.is_sampled = true;
            let guess =
                if is_last_turn { candidates.secrets[0] } else { candidates.sampled_guess() };
            Choice { guess, total: candidates.estimate(&guess), certainty: Certainty::Estimated }
        })
    }

    /// Returns the best guess that a search or the book has found, if there is one.
    pub fn searched(&self) -> Option<Choice> {
        self.best.filter(|best| best.certainty != Certainty::Estimated)
    }

    /// Tells whether the best guess is known to win within the turns left, whatever the secret.
    pub fn is_sure_win(&self) -> bool {
        self.is_sure_win
    }

    /// Tells whether the best guess was chosen from a sample, and not from every allowed guess.
    pub fn is_sampled(&self) -> bool {
        self.is_sampled
    }

    /// Tells whether a search, or the halving of a range, has looked for a sure win.
    pub fn has_looked(&self) -> bool {
        self.passes > 0 || self.searched().is_some()
    }

    /// Returns how much of the work is done, in hundredths.
    pub fn progress(&self) -> u8 {
        if self.is_settled { 100 } else { (10 + self.passes * 80 / WIDTHS.len()) as u8 }
    }

    /// Does all the work that is left.
    pub fn settle(mut self) -> Self {
        while !self.is_settled {
            self.improve();
        }
        self
    }

    /// Makes one more pass, wider than the last.
    pub fn improve(&mut self) {
        if self.search.is_none() && !self.is_settled && self.turns > 1 {
            self.open_search();
        }
        let Some((search, node)) = self.search.as_mut().filter(|_| !self.is_settled) else {
            self.is_settled = true;
            return;
        };
        search.width = WIDTHS[self.passes];
        self.passes += 1;
        let found = search.best(node);
        self.is_settled = search.is_late() || self.passes == WIDTHS.len();
        if let Some((guess, total)) = found {
            let floor = if self.is_partial { 2 * node.secrets() - 1 } else { search.floor(node) };
            let certainty = if total == floor { Certainty::Proven } else { Certainty::BestFound };
            self.is_settled |= total == search.floor(node);
            self.adopt(Choice { guess, total, certainty });
            self.is_sure_win = true;
        } else if self.is_settled && self.turns != UNLIMITED {
            self.play_for_chances();
        }
    }

    /// Scores the position for a search, over every guess if they fit and otherwise over a sample.
    fn open_search(&mut self) {
        let candidates = &self.candidates;
        let room =
            if Kernel::new(candidates.game.scoring(), &[]).is_some() { ROOM } else { SLOW_ROOM };
        self.search = (candidates.guesses.len() <= MOST_GUESSES)
            .then(|| candidates.search(self.turns, room))
            .flatten();
        if self.search.is_none() && (candidates.secrets.len() as u64).pow(2) < ROOM {
            self.is_partial = true;
            self.search = candidates
                .limited_to(sample(&candidates.guesses, SAMPLED_GUESSES))
                .search(self.turns, ROOM);
        }
        if let Some((search, _)) = &mut self.search {
            search.deadline = self.budget;
        }
    }

    /// Chooses a guess when no sure win was found. With two turns left, that is the one that wins
    /// most often; with more, the one that is best with no limit.
    fn play_for_chances(&mut self) {
        let Some((search, node)) = &mut self.search else { return };
        if self.turns == 2 {
            let guess = search.finest_split(node);
            let total = self.candidates.estimate(&guess);
            self.adopt(Choice { guess, total, certainty: Certainty::Estimated });
            self.search = None;
        } else {
            node.lift_limit();
            let found = widening(search, self.budget / 2, WIDTHS[1], &|search| search.best(node));
            found.into_iter().for_each(|choice| self.adopt(choice));
        }
    }

    /// Takes what the search has found as the best guess.
    fn adopt(&mut self, choice: Choice) {
        self.best = Some(choice);
        self.is_sampled = self.is_partial && choice.certainty != Certainty::Proven;
    }

    /// Returns the best guess found among some, such as the everyday words. It keeps a sure win
    /// unless it is only estimated.
    pub fn best_among(&mut self, is_wanted: &dyn Fn(&Code) -> bool) -> Option<Choice> {
        let searched = self.search.as_mut().and_then(|(search, node)| {
            widening(search, self.budget / 2, WIDTHS[2], &|search| {
                search.best_among(node, is_wanted)
            })
        });
        let booked = || {
            let fits = |line: &(Choice, u32)| line.1 <= self.turns && is_wanted(&line.0.guess);
            book::openers(&self.candidates).into_iter().find(fits).map(|line| line.0)
        };
        searched.or_else(booked).or_else(|| {
            let guess =
                Some(self.candidates.limited_to(Vec::new()).sampled_guess()).filter(is_wanted)?;
            Some(Choice {
                guess,
                total: self.candidates.estimate(&guess),
                certainty: Certainty::Estimated,
            })
        })
    }
}
