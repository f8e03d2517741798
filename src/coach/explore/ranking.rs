//! The best guesses of a position, with the player's among them.

use super::shortlist::{Shortlist, shortlist};
use crate::coach::boards::OpenBoards;
use crate::coach::boards::review::grade_on_boards;
use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::modes;
use crate::coach::protocol::{BEST_GUESSES, Finding, Grade, RankedGuess, Reply};
use crate::play::Mode;
use crate::scoring::Code;

/// How many of a guess's groups are drawn.
const MOST_GROUPS: usize = 40;

/// Returns how many guesses there is time to grade on so many boards, with so many secrets in all.
fn affordable(boards: usize, secrets: u32) -> usize {
    match (boards, secrets) {
        (1, ..=40) => 40,
        (1, ..=300) => 16,
        (1, _) => 8,
        _ => 6,
    }
}

/// A guess that has been graded.
struct Graded {
    guess: Code,
    grade: Grade,
    /// What it is ranked by: whether it is an obscure word that only fills the list, and its cost.
    order: (bool, i64),
}

/// The work on one ranking.
pub struct Ranking {
    boards: OpenBoards,
    played: Code,
    /// The guess that a hint gives, once that is known.
    coached: Option<Code>,
    shortlist: Shortlist,
    /// The coach's guess, the player's, and then those of the shortlist.
    graded: Vec<Graded>,
}

impl Ranking {
    /// Begins work on some boards, unless one has no secret that we know.
    pub fn new(boards: OpenBoards, played: Code) -> Option<Self> {
        let open = boards.open();
        if open.is_empty() || open.iter().any(|board| board.count() == 0) {
            return None;
        }
        let mut shortlist = shortlist(&open, played);
        shortlist.guesses.truncate(affordable(open.len(), boards.count()));
        Some(Self { boards, played, coached: None, shortlist, graded: Vec::new() })
    }

    /// Works on, and returns the ranking once it is done.
    pub fn step(&mut self, evaluator: &mut Evaluator) -> Reply {
        if self.grade_all(evaluator).is_some() {
            return Reply { percent: 100, finding: Finding::Ranking(self.ranked()) };
        }
        let percent = 100 * (self.graded.len() + 1) / (self.shortlist.guesses.len() + 4);
        Reply { percent: percent as u8, finding: Finding::Pending }
    }

    /// Grades the guesses that are left, unless the slice of work runs out first.
    fn grade_all(&mut self, evaluator: &mut Evaluator) -> Option<()> {
        self.coached = self.coached.or_else(|| self.boards.hinted_guess(evaluator));
        let coached = self.coached?;
        for guess in [&[coached, self.played], &self.shortlist.guesses[..]].concat() {
            let is_listed = |it: &Graded| {
                it.guess == guess || (guess != self.played && self.is_swap(it.guess, guess))
            };
            if !self.graded.iter().any(is_listed) {
                self.graded.push(self.grade(evaluator, guess, coached)?);
            }
        }
        Some(())
    }

    /// Tells whether two guesses differ only by a swap of places or colours that no clue has told apart.
    fn is_swap(&self, one: Code, other: Code) -> bool {
        let candidates = &self.boards.open()[0].candidates;
        candidates.first_of_its_kind(&one) == candidates.first_of_its_kind(&other)
    }

    /// Grades one guess as a review would.
    fn grade(&self, evaluator: &mut Evaluator, guess: Code, coached: Code) -> Option<Graded> {
        let open = self.boards.open();
        let (grade, cost) = if open[0].situation.setup.mode == Mode::Adversary {
            let candidates = &open[0].candidates;
            let [kept, least] = [guess, coached].map(|it| modes::kept(candidates, &it));
            let grade = modes::judge_duel(candidates, &guess, coached).grade();
            (grade.unwrap_or(Grade::Best), kept.saturating_sub(least).into())
        } else {
            let (found, _) = grade_on_boards(evaluator, &self.boards, guess, false)?;
            (found.grade, found.cost.0)
        };
        let is_filler = ![coached, self.played].contains(&guess)
            && !open.iter().any(|board| board.is_familiar(&guess));
        Some(Graded { guess, grade, order: (is_filler, cost) })
    }

    /// Returns the best guesses in order, and the player's if it is not one of them.
    fn ranked(&mut self) -> Vec<RankedGuess> {
        self.graded.sort_by_key(|it| it.order);
        let shown = self.graded.iter().enumerate();
        let shown = shown.filter(|(place, it)| *place < BEST_GUESSES || it.guess == self.played);
        let ranked = |(place, &Graded { guess, grade, order }): (usize, &Graded)| {
            let mut ahead = self.graded.partition_point(|other| other.order < order) as u32;
            if place >= BEST_GUESSES && place + 1 == self.graded.len() {
                ahead = ahead.max(self.shortlist.ahead_of_played);
            }
            let open = self.boards.open();
            let sizes = open.iter().flat_map(|board| board.candidates.sizes(&guess).into_values());
            let mut groups: Vec<u32> = sizes.collect();
            groups.sort_unstable_by(|a, b| b.cmp(a));
            groups.truncate(MOST_GROUPS);
            let usually = self.boards.usually_left(&guess);
            let is_possible = open.iter().any(|board| board.candidates.is_possible(&guess));
            RankedGuess { guess, rank: ahead + 1, grade, is_possible, usually, groups }
        };
        shown.map(ranked).collect()
    }
}
