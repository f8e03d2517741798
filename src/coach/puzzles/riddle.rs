//! Riddles: clues that leave exactly one secret, and of which every one is needed.

use crate::coach::engine::estimate::log2;
use crate::coach::evaluate::candidates::{Candidates, sample};
use crate::games::Game;
use crate::play::{Level, MOST_CLUES, Random};
use crate::scoring::{Code, Turn, known_letter};
use crate::words::{Dictionary, Pool};
use std::ops::Range;

/// How many secrets are tried before the nearest riddle to the level is taken.
const ATTEMPTS: usize = 40;
/// How many guesses are weighed for each clue.
const TRIES: usize = 150;
/// In a larger game, a clue's doubt is measured on a sample of this size.
const MOST_MEASURED: usize = 5000;

/// A riddle's secret, and its clues.
pub type Riddle = (Code, Vec<Turn>);

/// Returns the doubt that the most telling clue of a riddle leaves at a level.
pub fn doubt_at(level: Level, game: &Game) -> Range<u32> {
    let [medium, hard] = game.riddle_edges();
    match level {
        Level::Easy => 0..medium,
        Level::Medium => medium..hard,
        Level::Hard => hard..100,
    }
}

/// Makes the riddles of one game.
pub struct RiddleMaker {
    /// Its guesses are all that an answer could be, and its secrets are the everyday ones.
    candidates: Candidates,
    measured: Vec<Code>,
}

impl RiddleMaker {
    /// Prepares to make riddles.
    pub fn new(game: Game, dictionary: &Dictionary) -> Self {
        let candidates = Candidates::start(game, dictionary, Pool::Secrets);
        Self { measured: sample(&candidates.guesses, MOST_MEASURED), candidates }
    }

    /// Returns a maker that measures a clue's doubt on no more than `count` codes.
    pub(super) fn measuring(self, count: usize) -> Self {
        Self { measured: sample(&self.measured, count), ..self }
    }

    /// Returns the doubt that a clue leaves by itself: the bits still needed to name the answer, as
    /// hundredths of those needed with no clue.
    pub fn doubt(&self, clue: &Turn) -> u32 {
        let (scoring, all) = (self.candidates.game.scoring(), self.candidates.guesses.len());
        let fitting = self.measured.iter().filter(|code| scoring.fits(clue, code)).count();
        let left = (fitting as u64 * all as u64 / self.measured.len() as u64).max(1);
        (100 * log2(left as u32) / log2(all as u32)) as u32
    }

    /// Makes a riddle at a level, or as near to it as the game allows.
    pub fn make(&self, level: Level, seed: u64) -> Riddle {
        let (mut random, wanted) = (Random(seed), doubt_at(level, &self.candidates.game));
        let mut best: Option<(u32, Riddle)> = None;
        // Each attempt passes over every code, so the largest games get fewer.
        let attempts = ATTEMPTS.min(1 + 600_000 / self.candidates.guesses.len());
        for attempt in 0.. {
            // A tiny game may have no clue that is vague enough.
            let aim = if attempt < attempts { wanted.start } else { 0 };
            if let Some(riddle) = self.attempt(&mut random, aim) {
                let doubt = riddle.1.iter().map(|clue| self.doubt(clue)).min().unwrap_or(0);
                let miss = doubt.abs_diff(doubt.clamp(wanted.start, wanted.end - 1));
                best = best.filter(|best| best.0 <= miss).or(Some((miss, riddle)));
            }
            if let Some((_, riddle)) = best.take_if(|best| best.0 == 0 || attempt + 1 >= attempts) {
                return riddle;
            }
        }
        unreachable!("the attempts never run out")
    }

    /// Tries to make a riddle around a random secret, with no clue leaving less doubt than `aim`.
    pub(super) fn attempt(&self, random: &mut Random, aim: u32) -> Option<Riddle> {
        let (scoring, everyday) = (self.candidates.game.scoring(), &self.candidates.secrets);
        let secret = everyday[random.below(everyday.len())];
        let (mut given, mut left) = (Vec::<Turn>::new(), self.candidates.guesses.to_vec());
        while left.len() > 1 {
            let some = sample(&left, 200);
            let mut clues: Vec<(usize, Turn)> = (0..TRIES)
                .map(|_| everyday[random.below(everyday.len())])
                .filter(|&guess| guess != secret)
                .map(|guess| Turn { guess, clue: scoring.score(&guess, &secret) })
                .map(|clue| (some.iter().filter(|code| scoring.fits(&clue, code)).count(), clue))
                .filter(|&(kept, _)| kept < some.len())
                .collect();
            clues.sort_by_key(|&(kept, _)| kept);
            let is_apt = |clue: &Turn| self.doubt(clue) >= aim;
            let clue = clues
                .into_iter()
                .map(|(_, clue)| clue)
                .find(is_apt)
                .filter(|_| given.len() < MOST_CLUES)?;
            left.retain(|code| scoring.fits(&clue, code));
            given.push(clue);
        }
        while let Some(spare) = self.spare_clue(&given) {
            given.remove(spare);
        }
        // An answer that can be read off the board is no riddle.
        if (0..secret.symbols().len()).all(|place| known_letter(&given, place).is_some()) {
            return None;
        }
        // The most telling clue was found first, and makes the best ending.
        given.reverse();
        Some((secret, given))
    }

    /// Returns a clue that is not needed: one that is never the only clue to rule a code out.
    fn spare_clue(&self, given: &[Turn]) -> Option<usize> {
        let (scoring, mut is_needed) = (self.candidates.game.scoring(), vec![false; given.len()]);
        for code in self.candidates.guesses.iter() {
            let mut broken = (0..given.len()).filter(|&index| !scoring.fits(&given[index], code));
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
