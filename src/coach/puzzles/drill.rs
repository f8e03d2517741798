//! Fresh positions to practise, for a player who has no mistakes waiting.

use crate::coach::evaluate::position::Position;
use crate::coach::evaluate::traps::main_trap;
use crate::play::{Habit, Random, Setup, Situation};
use crate::scoring::Turn;
use crate::words::Dictionary;
use std::ops::RangeInclusive;

/// How many games are played in search of a position that suits a habit, before any will do.
const ATTEMPTS: usize = 200;

/// Tells whether a position is worth practising, and gives a habit room to show.
fn suits(position: &Position, habit: Option<Habit>) -> bool {
    let (candidates, count) = (&position.candidates, position.count());
    let counts: RangeInclusive<usize> = match habit {
        _ if candidates.game.scoring().is_order() => 20..=usize::MAX,
        Some(Habit::Trap) => return main_trap(&candidates.game, &candidates.secrets).is_some(),
        Some(Habit::NoChance | Habit::RareWord) => 1..=2,
        _ => 4..=30,
    };
    counts.contains(&count) && position.turns_left() > 1
}

/// Returns the clues of a position that a fair player could have reached, chosen by a seed.
pub fn fresh(setup: Setup, habit: Option<Habit>, seed: u32, dictionary: &Dictionary) -> Vec<Turn> {
    if habit == Some(Habit::Opener) {
        return Vec::new();
    }
    let start = Position::of(&Situation::new(setup, Vec::new()), dictionary);
    let mut random = Random(seed.into());
    let mut pick =
        |position: &Position| position.candidates.secrets[random.below(position.count())];
    for attempt in 0..2 * ATTEMPTS {
        let (secret, mut position) = (pick(&start), start.clone());
        let habit = habit.filter(|_| attempt < ATTEMPTS);
        while position.turns_left() > 2 {
            let guess = pick(&position);
            if guess == secret {
                break;
            }
            position = position.after(&Turn { guess, clue: setup.game.score(&guess, &secret) });
            if suits(&position, habit) {
                return position.situation.turns;
            }
        }
    }
    Vec::new()
}
