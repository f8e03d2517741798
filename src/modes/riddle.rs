//! Riddles: clues that leave exactly one secret, and of which every one is needed.

use crate::coach::engine::estimate::log2;
use crate::coach::field::{Field, sample};
use crate::code::Code;
use crate::dice::Dice;
use crate::dictionary::Dictionary;
use crate::games::Game;
use crate::puzzle::{Puzzle, Setup};
use crate::rules::Rules;
use crate::scoring::Turn;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The most clues that a riddle has.
pub const MOST_CLUES: usize = 8;
/// How many secrets are tried before the nearest riddle to the level is taken.
const ATTEMPTS: usize = 40;
/// How many guesses are weighed for each clue.
const TRIES: usize = 150;
/// In a larger game, a clue's doubt is measured on a sample of this size.
const MOST_MEASURED: usize = 5000;

/// How hard a riddle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// One clue does most of the work.
    Easy,
    /// The best clue does about half.
    Medium,
    /// No clue says much by itself.
    Hard,
}

impl Level {
    /// Every level.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
    /// Their names.
    pub const NAMES: [&str; 3] = ["easy", "medium", "hard"];

    /// Returns the doubt that the most telling clue of a riddle leaves at this level.
    pub fn doubt(self, game: &Game) -> Range<u32> {
        // A clue in Pegs says less than one in Words, and a long word's says more than a short one's.
        // In the largest games of Pegs, few clues do even half of the work.
        let edges = match game {
            Game::Words(words) if words.length > 7 => [0, 15, 30, 100],
            Game::Words(_) => [0, 35, 55, 100],
            Game::Pegs(pegs) if pegs.pegs > 5 && pegs.colours > 7 => [0, 63, 72, 100],
            _ => [0, 55, 70, 100],
        };
        edges[self as usize]..edges[self as usize + 1]
    }
}

/// Tells whether a secret would have earned a clue.
fn fits(rules: &dyn Rules, clue: &Turn, secret: &Code) -> bool {
    rules.score(&clue.guess, secret) == clue.clue
}

/// Sets the riddles of one game.
pub struct Setter {
    setup: Setup,
    /// Its guesses are all that an answer could be, and its secrets are the everyday ones.
    field: Field,
    measured: Vec<Code>,
}

impl Setter {
    /// Prepares to set riddles.
    pub fn new(setup: Setup, dictionary: &Dictionary) -> Self {
        let field = Field::start(setup.game, dictionary, false);
        Self { setup, measured: sample(&field.guesses, MOST_MEASURED), field }
    }

    /// Returns the doubt that a clue leaves by itself: the bits still needed to name the answer, as
    /// hundredths of those needed with no clue.
    pub fn doubt(&self, clue: &Turn) -> u32 {
        let all = self.field.guesses.len();
        let fitting =
            self.measured.iter().filter(|code| fits(self.setup.game.rules(), clue, code)).count();
        let left = (fitting as u64 * all as u64 / self.measured.len() as u64).max(1);
        (100 * log2(left as u32) / log2(all as u32)) as u32
    }

    /// Sets a riddle at a level, or as near to it as the game allows.
    pub fn set(&self, level: Level, seed: u64) -> Puzzle {
        let (mut dice, wanted) = (Dice(seed), level.doubt(&self.setup.game));
        let mut best: Option<(u32, Puzzle)> = None;
        // Each attempt passes over every code, so the largest games get fewer.
        let attempts = ATTEMPTS.min(1 + 600_000 / self.field.guesses.len());
        for attempt in 0.. {
            // A tiny game may have no clue that is vague enough.
            let aim = if attempt < attempts { wanted.clone() } else { 0..100 };
            if let Some(puzzle) = self.attempt(&mut dice, &aim) {
                let doubt = puzzle.given.iter().map(|clue| self.doubt(clue)).min().unwrap_or(0);
                let miss = doubt.abs_diff(doubt.clamp(wanted.start, wanted.end - 1));
                best = best.filter(|best| best.0 <= miss).or(Some((miss, puzzle)));
            }
            if let Some((_, puzzle)) = best.take_if(|best| best.0 == 0 || attempt + 1 >= attempts) {
                return puzzle;
            }
        }
        unreachable!("the attempts never run out")
    }

    /// Tries to set a riddle around a random secret, with no clue leaving less doubt than `aim`.
    fn attempt(&self, dice: &mut Dice, aim: &Range<u32>) -> Option<Puzzle> {
        let (rules, everyday) = (self.setup.game.rules(), &self.field.secrets);
        let secret = everyday[dice.below(everyday.len())];
        let (mut given, mut left) = (Vec::<Turn>::new(), self.field.guesses.to_vec());
        while left.len() > 1 {
            let some = sample(&left, 200);
            let mut clues: Vec<(usize, Turn)> = (0..TRIES)
                .map(|_| everyday[dice.below(everyday.len())])
                .filter(|&guess| guess != secret)
                .map(|guess| Turn { guess, clue: rules.score(&guess, &secret) })
                .map(|clue| (some.iter().filter(|code| fits(rules, &clue, code)).count(), clue))
                .filter(|&(kept, _)| kept < some.len())
                .collect();
            clues.sort_by_key(|&(kept, _)| kept);
            let is_apt = |clue: &Turn| self.doubt(clue) >= aim.start;
            let clue = clues
                .into_iter()
                .map(|(_, clue)| clue)
                .find(is_apt)
                .filter(|_| given.len() < MOST_CLUES)?;
            left.retain(|code| fits(rules, &clue, code));
            given.push(clue);
        }
        while let Some(spare) = self.spare_clue(&given) {
            given.remove(spare);
        }
        // The most telling clue was found first, and makes the best ending.
        given.reverse();
        Some(Puzzle { given, ..Puzzle::new(self.setup, secret) })
    }

    /// Returns a clue that is not needed: one that is never the only clue to rule a code out.
    fn spare_clue(&self, given: &[Turn]) -> Option<usize> {
        let (rules, mut is_needed) = (self.setup.game.rules(), vec![false; given.len()]);
        for code in self.field.guesses.iter() {
            let mut broken = (0..given.len()).filter(|&index| !fits(rules, &given[index], code));
            if let (Some(only), None) = (broken.next(), broken.next()) {
                is_needed[only] = true;
                if !is_needed.contains(&false) {
                    break;
                }
            }
        }
        is_needed.iter().rposition(|&is_needed| !is_needed)
    }
}
