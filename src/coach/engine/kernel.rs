//! Scores many guesses against one secret at once. It is tested equal to `scoring`.

use super::lanes::{LANES, Lanes};
use crate::scoring::{Clue, Code, Scoring};
use std::array::from_fn;

/// The longest words whose clues fit in a byte.
const LONGEST_WORD: usize = 5;

/// Guesses laid out for scoring in bulk.
pub struct Kernel {
    is_counted: bool,
    length: usize,
    /// For each block of guesses, a row of symbols for each place.
    symbols: Vec<Lanes>,
}

/// Returns the byte that stands for a count of pegs. The bytes of a game have no gaps but one.
fn peg_class(black: u8, matched: u8) -> u8 {
    matched * (matched + 1) / 2 + black
}

impl Kernel {
    /// Lays out some guesses, if their clues can be scored in bulk.
    pub fn new(scoring: Scoring, guesses: &[Code]) -> Option<Self> {
        let (is_counted, length) = match scoring {
            Scoring::Marks { length } if length <= LONGEST_WORD => (false, length),
            Scoring::Counts { length } => (true, length),
            _ => return None,
        };
        let mut symbols = Vec::new();
        for block in guesses.chunks(LANES) {
            let row = |place| from_fn(|lane| block.get(lane).unwrap_or(&block[0]).symbols()[place]);
            symbols.extend((0..length).map(row));
        }
        Some(Self { is_counted, length, symbols })
    }

    /// Returns the byte that `score` gives for a clue.
    pub fn class(clue: Clue) -> u8 {
        match clue {
            Clue::Pegs { black, white } => peg_class(black, black + white),
            _ => clue.marks().iter().fold(0, |class, &mark| class * 3 + mark as u8),
        }
    }

    /// Adds every guess's clue against a secret to `cells`, a block at a time.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    pub fn score(&self, secret: &Code, cells: &mut Vec<Lanes>) {
        let secret = secret.symbols();
        for block in self.symbols.chunks_exact(self.length) {
            cells.push(if self.is_counted { pegs(block, secret) } else { letters(block, secret) });
        }
    }
}

/// Scores a block of words.
#[inline(always)]
fn letters(guesses: &[Lanes], secret: &[u8]) -> Lanes {
    let mut marks = [[0u8; LANES]; LONGEST_WORD];
    for ((marks, letters), &wanted) in marks.iter_mut().zip(guesses).zip(secret) {
        for lane in 0..LANES {
            marks[lane] = if letters[lane] == wanted { 2 } else { 0 };
        }
    }
    // Each letter of the secret that is not in place marks the first unmarked copy in the guess.
    for (place, &wanted) in secret.iter().enumerate() {
        let mut spare = [0u8; LANES];
        for lane in 0..LANES {
            spare[lane] = u8::from(guesses[place][lane] != wanted);
        }
        for (marks, letters) in marks.iter_mut().zip(guesses) {
            for lane in 0..LANES {
                let found =
                    if (letters[lane] == wanted) & (marks[lane] == 0) { spare[lane] } else { 0 };
                marks[lane] |= found;
                spare[lane] ^= found;
            }
        }
    }
    let mut classes = [0u8; LANES];
    for marks in &marks[..secret.len()] {
        for lane in 0..LANES {
            classes[lane] = classes[lane].wrapping_mul(3).wrapping_add(marks[lane]);
        }
    }
    classes
}

/// Scores a block of peg codes.
#[inline(always)]
fn pegs(guesses: &[Lanes], secret: &[u8]) -> Lanes {
    let (mut classes, mut matched) = ([0u8; LANES], [0u8; LANES]);
    for (place, &wanted) in secret.iter().enumerate() {
        let earlier = secret[..place].iter().filter(|&&other| other == wanted).count() as u8;
        let mut copies = [0u8; LANES];
        for colours in guesses {
            for lane in 0..LANES {
                copies[lane] = copies[lane].wrapping_add(u8::from(colours[lane] == wanted));
            }
        }
        // Adding each new count of matches builds the triangular number in `peg_class`.
        for lane in 0..LANES {
            let is_matched = copies[lane] > earlier;
            matched[lane] = matched[lane].wrapping_add(u8::from(is_matched));
            let step = if is_matched { matched[lane] } else { 0 };
            let black = u8::from(guesses[place][lane] == wanted);
            classes[lane] = classes[lane].wrapping_add(step).wrapping_add(black);
        }
    }
    classes
}
