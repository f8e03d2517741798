//! Which guesses the hard and strict rules still allow after a clue.

use super::grid::Grid;
use crate::games::{Game, Strictness};
use crate::scoring::{Clue, Code, Mark, Turn};

/// A word as bits, so that the hard rule is two masks: five bits for the letter in each place, and
/// a bit for each letter that it has at least once, and at least twice.
#[derive(Clone, Copy, Default)]
struct Bits {
    places: u64,
    letters: u64,
}

impl Bits {
    /// Adds a letter in no particular place. Returns `false` if it is a third copy, which has no
    /// bit.
    fn add(&mut self, letter: u8) -> bool {
        let once = 1 << (letter & 31);
        let has_room = self.letters & once << 32 == 0;
        self.letters |= (self.letters & once) << 32 | once;
        has_room
    }
}

/// The rule of a game, ready to filter its guesses.
pub struct Constraint {
    game: Game,
    words: Vec<Bits>,
    /// The number of each symbol, in the order in which the guesses first have them.
    numbers: [u8; 256],
    /// Whether there are too many symbols for five bits, so that the masks let some words through.
    is_crowded: bool,
}

impl Constraint {
    /// Prepares a game's rule, unless it allows any guess.
    pub fn of(game: &Game, guesses: &[Code]) -> Option<Self> {
        if game.strictness() == Strictness::Normal {
            return None;
        }
        let (mut numbers, mut count) = ([0u8; 256], 0);
        let bits = |word: &Code| {
            let mut bits = Bits::default();
            for (place, &symbol) in word.symbols().iter().enumerate() {
                let number = &mut numbers[usize::from(symbol)];
                if *number == 0 {
                    count += 1;
                    *number = count;
                }
                let letter = *number;
                bits.places |= u64::from(letter & 31) << (5 * place);
                bits.add(letter);
            }
            bits
        };
        let words = guesses.iter().map(bits).collect();
        Some(Self { game: *game, words, numbers, is_crowded: count > 32 })
    }

    /// Returns the columns that may follow a guess, given the clue that it gets from a secret.
    pub fn allowed(&self, grid: &Grid, guesses: &[Code], played: &Code, secret: &Code) -> Vec<u32> {
        let turn = Turn { guess: *played, clue: self.game.score(played, secret) };
        let (mut wanted, mut mask, mut masks_suffice) =
            (Bits::default(), 0, self.game.strictness() == Strictness::Hard && !self.is_crowded);
        if let Clue::Letters(marks) = turn.clue {
            for (place, mark) in marks.iter().enumerate() {
                let letter = self.numbers[usize::from(played.symbols()[place])];
                masks_suffice &= mark == Mark::Wrong || wanted.add(letter);
                if mark == Mark::Correct {
                    mask |= 31 << (5 * place);
                    wanted.places |= u64::from(letter & 31) << (5 * place);
                }
            }
        }
        let mut columns = vec![0; grid.guesses.len()];
        let mut count = 0;
        for (column, &guess) in grid.guesses.iter().enumerate() {
            let word = self.words[guess as usize];
            columns[count] = column as u32;
            count += usize::from(
                (word.places & mask ^ wanted.places) | (wanted.letters & !word.letters) == 0,
            );
        }
        columns.truncate(count);
        if !masks_suffice {
            let (strictness, scoring) = (self.game.strictness(), self.game.scoring());
            columns.retain(|&column| {
                strictness.allows(scoring, &guesses[grid.guesses[column as usize] as usize], &turn)
            });
        }
        columns
    }
}
