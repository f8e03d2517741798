//! Drills and riddles at a difficulty. The same seed gives the same one on every device.

use super::difficulty;
use super::riddle::RiddleMaker;
use crate::coach::engine::estimate::log2;
use crate::coach::evaluate::candidates::{Candidates, sample};
use crate::coach::protocol::RatedExercise;
use crate::play::{Level, Mode, Random, Setup, Situation};
use crate::scoring::{Code, Turn};
use crate::words::{Dictionary, Pool};
use std::ops::RangeInclusive;

/// One exercise in so many is a riddle, where both kinds come at the difficulty. Riddles tell strong
/// players apart better than drills do.
const RIDDLE_ODDS: usize = 2;
/// The most drills, and the most riddles, that are measured in the search for one.
const MOST_MEASURED: (usize, usize) = (60, 4);
/// The difficulties that a riddle aims at. Clues that are any vaguer are slow to find.
const RIDDLES: RangeInclusive<u32> = 950..=1950;
/// How many codes a riddle's clues are weighed on. Its difficulty is counted exactly afterwards, and
/// a daily riddle's larger sample makes the slowest puzzles take over twice as long.
const RIDDLE_SAMPLE: usize = 1300;
/// An exercise this near to the difficulty ends the search.
const NEAR_ENOUGH: u32 = 50;
/// How many everyday guesses stand for those that only test.
const PROBES: usize = 600;
/// How many secrets a drill leaves, which a player can read through.
const SECRETS: RangeInclusive<usize> = 3..=30;
/// A drill leaves at least so many turns, so that it turns on the guess and not on the limit.
const SPARE_TURNS: u32 = 4;

/// Makes the exercises of one game.
struct Maker {
    setup: Setup,
    start: Candidates,
    probes: Vec<Code>,
    riddles: RiddleMaker,
    random: Random,
}

impl Maker {
    /// Returns a drill from a game of plausible guesses, if that comes to a position which suits.
    fn drill(&mut self) -> Option<RatedExercise> {
        let mut pick = |at: &Candidates| at.secrets[self.random.below(at.secrets.len())];
        let (secret, mut at) = (pick(&self.start), self.start.clone());
        let mut situation = Situation::new(self.setup, Vec::new());
        while at.secrets.len() > *SECRETS.end() && situation.turns_left()? > SPARE_TURNS {
            let guess = pick(&at);
            let turn = Turn { guess, clue: at.game.score(&guess, &secret) };
            at = at.after(&turn);
            situation.turns.push(turn);
        }
        let difficulty = || difficulty::of_drill(&at, &self.probes);
        (SECRETS.contains(&at.secrets.len())).then(|| RatedExercise {
            situation,
            secret: None,
            difficulty: difficulty(),
        })
    }

    /// Returns a riddle that aims at a difficulty, if one comes of a random secret.
    fn riddle(&mut self, wanted: u32) -> Option<RatedExercise> {
        let [secrets, all] =
            [&self.start.secrets, &self.start.guesses].map(|it| log2(it.len() as u32));
        let doubt = 100 * (difficulty::riddle_breadth(wanted) + all - secrets) / all;
        let (secret, clues) = self.riddles.attempt(&mut self.random, doubt as u32)?;
        let difficulty = difficulty::of_riddle(&self.start, &clues);
        let setup = Setup::new(self.setup.game, Mode::Riddle(Level::Medium));
        Some(RatedExercise {
            situation: Situation::new(setup, clues),
            secret: Some(secret),
            difficulty,
        })
    }
}

/// Returns an exercise of about some difficulty, or the nearest that turned up.
pub fn make(
    setup: Setup,
    wanted: u32,
    seed: u32,
    dictionary: &Dictionary,
) -> Option<RatedExercise> {
    let start = Candidates::start(setup.game, dictionary, Pool::Secrets);
    let probes = sample(&start.secrets, PROBES);
    let riddles = RiddleMaker::new(setup.game, dictionary).measuring(RIDDLE_SAMPLE);
    let mut maker = Maker { setup, start, probes, riddles, random: Random(seed.into()) };
    let wanted = wanted.max(difficulty::EASIEST);
    let miss = |it: &RatedExercise| it.difficulty.abs_diff(wanted);
    let (is_riddle_first, mut nearest) = (maker.random.below(RIDDLE_ODDS) == 0, None);
    for is_riddle in [is_riddle_first, !is_riddle_first] {
        let riddles = if wanted >= *RIDDLES.start() { MOST_MEASURED.1 } else { 0 };
        for _ in 0..if is_riddle { riddles } else { MOST_MEASURED.0 } {
            let made =
                if is_riddle { maker.riddle(wanted.min(*RIDDLES.end())) } else { maker.drill() };
            nearest = nearest.into_iter().chain(made).min_by_key(miss);
            if nearest.as_ref().is_some_and(|it| miss(it) <= NEAR_ENOUGH) {
                return nearest;
            }
        }
    }
    nearest
}
