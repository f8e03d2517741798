//! A finished game, split into skill and luck.
//!
//! Each position has a value: the expected guesses under best play. A guess costs what it adds to
//! that value, and a clue's luck is what it takes off, so guesses = par + costs − luck exactly.

use super::analysis::{Analysis, Certainty, Choice};
use super::engine::UNLIMITED;
use super::engine::estimate::{UNIT, likely_total, log2};
use super::explain::{self, GUESS, average, decimal};
use super::field::Field;
use super::messages::{Finding, Reply, Review, Verdict};
use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::puzzle::Setup;
use crate::scoring::Turn;
use crate::wording::{counted, grouped};

/// The effort that one position may take, as `Search::work` counts it.
const BUDGET: u64 = 250_000_000;
/// A guess that costs less than this is not faulted.
const SLIGHT: i64 = GUESS / 50;
/// How many of a guess's groups are drawn.
const MOST_GROUPS: usize = 20;

/// What is known of one turn.
struct Judged {
    verdict: Verdict,
    /// The expected guesses from here under best play, and after the player's guess.
    best: i64,
    played: i64,
    certainty: Certainty,
}

/// The work on one review.
pub struct Reviewer {
    turns: Vec<Turn>,
    is_won: bool,
    first_count: u32,
    /// The position before the next turn to judge.
    field: Field,
    judged: Vec<Judged>,
}

/// Returns the start of a finished game, with the wider list if the secret needs it.
pub fn start_of(setup: &Setup, secret: &Code, dictionary: &Dictionary) -> Field {
    let field = Field::start(setup.game, dictionary, setup.any_word);
    if field.is_possible(secret) {
        return field;
    }
    let wide = field.limited_to([&field.guesses[..], &[*secret]].concat()).guesses;
    Field::new(setup.game, wide.clone(), wide)
}

/// Returns the part of a verdict that shows a field narrowing.
pub fn narrowing(field: &Field, turn: &Turn, first_count: u32) -> Verdict {
    let sizes = field.sizes(&turn.guess);
    let (before, after) = (field.secrets.len(), sizes.get(&turn.clue).copied().unwrap_or(0));
    let mut groups: Vec<(u32, bool)> =
        sizes.iter().map(|(&clue, &size)| (size, clue == turn.clue)).collect();
    groups.sort_unstable_by(|a, b| b.cmp(a));
    let rest = groups.split_off(groups.len().min(MOST_GROUPS));
    let others: u32 = rest.iter().filter(|group| !group.1).map(|group| group.0).sum();
    groups.extend(
        rest.into_iter().filter(|group| group.1).chain((others > 0).then_some((others, false))),
    );
    let split =
        format!("{} in {}", explain::secrets(&field.game, before), counted(sizes.len(), "group"));
    Verdict {
        narrowing: format!("{split}; the clue left {}.", grouped(after)),
        breadth: (1000 * (log2(before as u32) + UNIT) / (log2(first_count) + UNIT)) as u32,
        groups,
        ..Verdict::default()
    }
}

/// Returns the total of a position under best play, and how sure it is.
fn best_total(field: Field, budget: u64) -> (u32, Certainty) {
    let likely = (likely_total(&field.game, field.secrets.len() as u32) / UNIT) as u32;
    let found = Analysis::new(field, UNLIMITED, budget).settle().searched();
    found.map_or((likely, Certainty::Estimated), |best| (best.total, best.certainty))
}

/// Returns the total of a position when it starts with a guess, judged as `best` was.
fn total_with(field: &Field, guess: Code, best: &Choice) -> (u32, Certainty) {
    if guess == best.guess {
        return (best.total, best.certainty);
    } else if best.certainty == Certainty::Estimated {
        return (field.estimate(&guess), best.certainty);
    }
    let (mut total, mut certainty) = (field.secrets.len() as u32, best.certainty);
    for (clue, secrets) in field.split(&guess).into_iter().filter(|part| part.1 != [guess]) {
        let share = BUDGET / 20 + BUDGET * secrets.len() as u64 / field.secrets.len() as u64;
        let part = best_total(field.narrowed(&Turn { guess, clue }, secrets), share);
        (total, certainty) = (total + part.0, certainty.min(part.1));
    }
    (total, certainty)
}

impl Reviewer {
    /// Begins the review of a finished game.
    pub fn new(setup: &Setup, turns: Vec<Turn>, secret: &Code, dictionary: &Dictionary) -> Self {
        let field = start_of(setup, secret, dictionary);
        let is_won = turns.last().is_some_and(|turn| turn.guess == *secret);
        Self { turns, is_won, first_count: field.secrets.len() as u32, field, judged: Vec::new() }
    }

    /// Judges one more turn, and returns the review once every turn has been judged.
    pub fn step(&mut self) -> Reply {
        let percent = (100 * (self.judged.len() + 1) / (self.turns.len() + 2)) as u8;
        let Some(&turn) = self.turns.get(self.judged.len()) else {
            return Reply { percent: 100, finding: Finding::Review(self.finish()) };
        };
        self.judged.push(self.judge(&turn));
        self.field = self.field.after(&turn);
        Reply { percent, finding: Finding::Review(Review::default()) }
    }

    /// Compares the next turn's guess with the best one.
    fn judge(&self, turn: &Turn) -> Judged {
        let (field, count) = (&self.field, self.field.secrets.len());
        let choice = Analysis::new(field.clone(), UNLIMITED, BUDGET).settle().best();
        let (total, certainty) = total_with(field, turn.guess, &choice);
        // Where the search is not exhaustive, the player may have found the better guess.
        let (best, played) = (average(choice.total.min(total), count), average(total, count));
        let better = (played > best).then_some(choice.guess);
        let skill = better.map_or("Best move".into(), |better| {
            let cost = explain::cost(played - best);
            if played - best < SLIGHT {
                return format!("Nearly the best move: it cost {cost} guesses");
            }
            let flaw = explain::flaw(field, &self.turns[..self.judged.len()], &turn.guess, &better);
            format!("Cost {cost} guesses: {flaw}")
        });
        let skill = format!("{skill} ({}).", certainty.label());
        let verdict = Verdict {
            cost: decimal(played - best, 4),
            skill,
            better,
            ..narrowing(field, turn, self.first_count)
        };
        Judged { verdict, best, played, certainty }
    }

    /// Works out the luck of each clue, and adds the game up.
    fn finish(&self) -> Review {
        let mut certainty =
            self.judged.iter().map(|turn| turn.certainty).min().unwrap_or(Certainty::Proven);
        let mut owed = 0;
        if !self.is_won {
            let (total, sureness) = best_total(self.field.clone(), BUDGET);
            (owed, certainty) = (average(total, self.field.secrets.len()), certainty.min(sureness));
        }
        let (mut review, mut costs, mut lucks) = (Review::default(), 0, 0);
        for (index, turn) in self.judged.iter().enumerate() {
            let luck =
                turn.played - GUESS - self.judged.get(index + 1).map_or(owed, |next| next.best);
            (costs, lucks) = (costs + turn.played - turn.best, lucks + luck);
            let fortune = match luck {
                1500.. => format!("Lucky: the clue saved {} guesses.", decimal(luck, 1)),
                ..=-1500 => format!("Unlucky: the clue added {} guesses.", decimal(-luck, 1)),
                50..1500 => format!("The clue saved {} guesses.", decimal(luck, 2)),
                -1499..=-50 => format!("The clue added {} guesses.", decimal(-luck, 2)),
                _ => "No luck either way.".into(),
            };
            review.verdicts.push(Verdict {
                luck: decimal(luck, 4),
                fortune,
                ..turn.verdict.clone()
            });
        }
        let par = self.judged.first().map_or(owed, |first| first.best);
        let taken = counted(self.turns.len(), "guess");
        let to_go = if self.is_won {
            String::new()
        } else {
            format!(" taken and {} still needed", decimal(owed, 2))
        };
        let luck = if lucks < 0 { "bad luck added" } else { "luck saved" };
        review.summary = format!(
            "Par is {} guesses: the average with best play ({}). Your choices added {} and {luck} \
             {}, which makes {taken}{to_go}.",
            decimal(par, 2),
            certainty.label(),
            decimal(costs, 2),
            decimal(lucks.abs(), 2)
        );
        Review { par: decimal(par, 4), cost: (costs / 100) as u32, ..review }
    }
}
