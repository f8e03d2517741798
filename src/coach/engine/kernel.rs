//! Scores many guesses at once. It is tested equal to `scoring`.

use super::lanes::{LANES, Lanes};
use crate::scoring::{Clue, Code, LONGEST, Scoring};
use std::array::from_fn;
use std::collections::BTreeMap;

/// The longest words whose clues fit in a byte.
pub const LONGEST_SHORT_WORD: usize = 5;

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
            Scoring::Marks { length } => (false, length),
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

    /// Returns the number that `score` or `score_long` gives for a clue.
    pub fn class(clue: Clue) -> u32 {
        match clue {
            Clue::Pegs { black, white } => peg_class(black, black + white).into(),
            _ => clue.marks().iter().fold(0, |class, &mark| class * 3 + mark as u32),
        }
    }

    /// Returns every guess's clue against each of some secrets in turn, a block at a time. Words must
    /// be short.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    pub fn score(&self, secrets: &[Code]) -> Vec<Lanes> {
        let blocks = self.symbols.len() / self.length;
        let mut cells = vec![[0; LANES]; blocks * secrets.len()];
        // A word's clue is the sum of what each letter of the secret earns, and secrets share their
        // letters. Working each out once takes a quarter off the time that an opener takes to grade.
        let mut earned: BTreeMap<(u8, u8), Vec<Lanes>> = BTreeMap::new();
        for (row, secret) in cells.chunks_exact_mut(blocks).zip(secrets) {
            let secret = secret.symbols();
            if self.is_counted {
                for (cell, block) in row.iter_mut().zip(self.symbols.chunks_exact(self.length)) {
                    *cell = pegs(block, secret);
                }
                continue;
            }
            for (first, &letter) in secret.iter().enumerate() {
                if secret[..first].contains(&letter) {
                    continue;
                }
                let places =
                    secret.iter().rev().fold(0, |set, &it| set << 1 | u8::from(it == letter));
                let part = earned
                    .entry((letter, places))
                    .or_insert_with(|| self.earned_by(letter, places));
                for (cell, &added) in row.as_flattened_mut().iter_mut().zip(part.as_flattened()) {
                    *cell = cell.wrapping_add(added);
                }
            }
        }
        cells
    }

    /// Returns the part of every guess's clue that one letter of a short secret earns. `places` has
    /// a bit for each place that the letter is in, the lowest for the first.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    fn earned_by(&self, letter: u8, places: u8) -> Vec<Lanes> {
        let mut parts = Vec::with_capacity(self.symbols.len() / self.length);
        for block in self.symbols.chunks_exact(self.length) {
            let (mut classes, mut spare) = ([0u8; LANES], [0u8; LANES]);
            for (_, letters) in block.iter().enumerate().filter(|it| places >> it.0 & 1 == 1) {
                for lane in 0..LANES {
                    spare[lane] = spare[lane].wrapping_add(u8::from(letters[lane] != letter));
                }
            }
            for (place, letters) in block.iter().enumerate() {
                let correct = 2 * (places >> place & 1);
                for lane in 0..LANES {
                    let is_it = letters[lane] == letter;
                    let misplaced = u8::from(is_it & (correct == 0) & (spare[lane] > 0));
                    spare[lane] = spare[lane].wrapping_sub(misplaced);
                    let mark = if is_it { correct | misplaced } else { 0 };
                    classes[lane] = classes[lane].wrapping_mul(3).wrapping_add(mark);
                }
            }
            parts.push(classes);
        }
        parts
    }

    /// Returns the clues of one block of words, of any length, against a secret.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    pub fn score_long(&self, block: usize, secret: &Code) -> [u32; LANES] {
        let guesses = &self.symbols[block * self.length..][..self.length];
        let mut classes = [0u32; LANES];
        for part in marks(guesses, secret.symbols())[..self.length].chunks(LONGEST_SHORT_WORD) {
            let (digits, scale) = (ternary(part), 3u32.pow(part.len() as u32));
            for lane in 0..LANES {
                classes[lane] = classes[lane].wrapping_mul(scale).wrapping_add(digits[lane].into());
            }
        }
        classes
    }
}

/// Marks each place of a block of words.
#[inline(always)]
fn marks(guesses: &[Lanes], secret: &[u8]) -> [Lanes; LONGEST] {
    let mut marks = [[0u8; LANES]; LONGEST];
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
    marks
}

/// Reads the marks of up to five places as the digits of one byte.
#[inline(always)]
fn ternary(places: &[Lanes]) -> Lanes {
    let mut classes = [0u8; LANES];
    for marks in places {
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
