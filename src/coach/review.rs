//! A finished game, split into skill and luck.
//!
//! Each position has a value: the expected guesses under best play. A guess costs what it adds to
//! that value, and a clue's luck is what it takes off, so guesses = par + costs − luck exactly.

use super::analysis::Analysis;
use super::candidates::Candidates;
use super::choice::Choice;
use super::engine::UNLIMITED;
use super::engine::estimate::{UNIT, likely_total, log2};
use super::explain;
use super::findings::{Certainty, Guesses, Judgement, Narrowing, Review, Summary, Verdict};
use super::messages::{Finding, Reply};
use crate::play::Setup;
use crate::scoring::{Code, Turn};
use crate::words::Dictionary;

/// The effort that one position may take, as `Search::work` counts it.
const BUDGET: u64 = 250_000_000;
/// A guess that costs less than this is not faulted.
const SLIGHT: Guesses = Guesses(Guesses::ONE.0 / 50);
/// How many of a guess's groups are drawn.
const MOST_GROUPS: usize = 20;

/// What is known of one turn.
struct Judged {
    verdict: Verdict,
    /// The expected guesses from here under best play, and after the player's guess.
    best: Guesses,
    played: Guesses,
    certainty: Certainty,
}

/// The work on one review.
pub struct Reviewer {
    turns: Vec<Turn>,
    is_won: bool,
    first_count: u32,
    /// The position before the next turn to judge.
    candidates: Candidates,
    judged: Vec<Judged>,
}

/// Returns the start of a finished game, with the wider list if the secret needs it.
pub fn start_of(setup: &Setup, secret: &Code, dictionary: &Dictionary) -> Candidates {
    let candidates = Candidates::start(setup.game, dictionary, setup.any_word);
    if candidates.is_possible(secret) {
        return candidates;
    }
    let wide = candidates.limited_to([&candidates.guesses[..], &[*secret]].concat()).guesses;
    Candidates::new(setup.game, wide.clone(), wide)
}

/// Returns what a turn does to a position, in a game that began with `first_count` secrets.
pub fn narrowing(candidates: &Candidates, turn: &Turn, first_count: u32) -> Narrowing {
    let sizes = candidates.sizes(&turn.guess);
    let (before, after) = (candidates.secrets.len(), sizes.get(&turn.clue).copied().unwrap_or(0));
    let mut groups: Vec<(u32, bool)> =
        sizes.iter().map(|(&clue, &size)| (size, clue == turn.clue)).collect();
    groups.sort_unstable_by(|a, b| b.cmp(a));
    let rest = groups.split_off(groups.len().min(MOST_GROUPS));
    let others: u32 = rest.iter().filter(|group| !group.1).map(|group| group.0).sum();
    groups.extend(
        rest.into_iter().filter(|group| group.1).chain((others > 0).then_some((others, false))),
    );
    let before = before as u32;
    let breadth = (1000 * (log2(before) + UNIT) / (log2(first_count) + UNIT)) as u32;
    Narrowing { before, after, clues: sizes.len() as u32, breadth, groups }
}

/// Returns the total of a position under best play, and how sure it is.
fn best_total(candidates: Candidates, budget: u64) -> (u32, Certainty) {
    let likely = (likely_total(&candidates.game, candidates.secrets.len() as u32) / UNIT) as u32;
    let found = Analysis::new(candidates, UNLIMITED, budget).settle().searched();
    found.map_or((likely, Certainty::Estimated), |best| (best.total, best.certainty))
}

/// Returns the total of a position when it starts with a guess, judged as `best` was.
fn total_with(candidates: &Candidates, guess: Code, best: &Choice) -> (u32, Certainty) {
    if guess == best.guess {
        return (best.total, best.certainty);
    } else if best.certainty == Certainty::Estimated {
        return (candidates.estimate(&guess), best.certainty);
    }
    let (mut total, mut certainty) = (candidates.secrets.len() as u32, best.certainty);
    for (clue, secrets) in candidates.split(&guess).into_iter().filter(|part| part.1 != [guess]) {
        let share = BUDGET / 20 + BUDGET * secrets.len() as u64 / candidates.secrets.len() as u64;
        let part = best_total(candidates.narrowed(&Turn { guess, clue }, secrets), share);
        (total, certainty) = (total + part.0, certainty.min(part.1));
    }
    (total, certainty)
}

impl Reviewer {
    /// Begins the review of a finished game.
    pub fn new(setup: &Setup, turns: Vec<Turn>, secret: &Code, dictionary: &Dictionary) -> Self {
        let candidates = start_of(setup, secret, dictionary);
        let is_won = turns.last().is_some_and(|turn| turn.guess == *secret);
        Self {
            turns,
            is_won,
            first_count: candidates.secrets.len() as u32,
            candidates,
            judged: Vec::new(),
        }
    }

    /// Judges one more turn, and returns the review once every turn has been judged.
    pub fn step(&mut self) -> Reply {
        let percent = (100 * (self.judged.len() + 1) / (self.turns.len() + 2)) as u8;
        let Some(&turn) = self.turns.get(self.judged.len()) else {
            return Reply { percent: 100, finding: Finding::Review(self.finish()) };
        };
        self.judged.push(self.judge(&turn));
        self.candidates = self.candidates.after(&turn);
        Reply { percent, finding: Finding::Pending }
    }

    /// Compares the next turn's guess with the best one.
    fn judge(&self, turn: &Turn) -> Judged {
        let (candidates, count) = (&self.candidates, self.candidates.secrets.len());
        let choice = Analysis::new(candidates.clone(), UNLIMITED, BUDGET).settle().best();
        let (total, certainty) = total_with(candidates, turn.guess, &choice);
        // Where the search is not exhaustive, the player may have found the better guess.
        let (best, played) =
            (Guesses::average(choice.total.min(total), count), Guesses::average(total, count));
        let cost = Guesses(played.0 - best.0);
        let earlier = &self.turns[..self.judged.len()];
        let flaw = (cost >= SLIGHT)
            .then(|| explain::flaw(candidates, earlier, &turn.guess, &choice.guess));
        let verdict = Verdict {
            judgement: Judgement::Weighed { cost, flaw, certainty },
            better: (played > best).then_some(choice.guess),
            luck: None,
            narrowing: narrowing(candidates, turn, self.first_count),
        };
        Judged { verdict, best, played, certainty }
    }

    /// Works out the luck of each clue, and adds the game up.
    fn finish(&self) -> Review {
        let mut certainty =
            self.judged.iter().map(|turn| turn.certainty).min().unwrap_or(Certainty::Proven);
        let owed = (!self.is_won).then(|| {
            let (total, sureness) = best_total(self.candidates.clone(), BUDGET);
            certainty = certainty.min(sureness);
            Guesses::average(total, self.candidates.secrets.len())
        });
        let best_at = |index: usize| {
            self.judged.get(index).map_or(owed.unwrap_or_default(), |turn| turn.best)
        };
        let (mut verdicts, mut cost, mut luck) = (Vec::new(), Guesses(0), Guesses(0));
        for (index, turn) in self.judged.iter().enumerate() {
            let saved = Guesses(turn.played.0 - Guesses::ONE.0 - best_at(index + 1).0);
            cost.0 += turn.played.0 - turn.best.0;
            luck.0 += saved.0;
            verdicts.push(Verdict { luck: Some(saved), ..turn.verdict.clone() });
        }
        Review {
            summary: Summary::Balance { par: best_at(0), cost, luck, owed, certainty },
            verdicts,
        }
    }
}
