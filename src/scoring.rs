//! The scoring that every game shares.

use crate::code::{Code, LONGEST};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt::{self, Write};

/// What a clue says of one symbol in a guess. A better mark sorts later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The secret has no copy of the symbol left to match.
    Wrong,
    /// The secret has the symbol in another place.
    Misplaced,
    /// The secret has the symbol in this place.
    Correct,
}

impl Mark {
    /// Returns the mark's name, which is also its class in the page.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Misplaced => "misplaced",
            Self::Correct => "correct",
        }
    }
}

/// A mark for each place in a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Marks {
    length: u8,
    /// One bit for each place.
    correct: u16,
    misplaced: u16,
}

impl Marks {
    /// Marks a guess against a secret of the same length. Each symbol of the secret is matched
    /// once: in place if it can be, and otherwise by the leftmost spare copy in the guess.
    pub fn of(guess: &Code, secret: &Code) -> Self {
        let (guess, secret) = (guess.symbols(), secret.symbols());
        // The low five bits tell letters from letters and digits from digits.
        let mut spare = [0u8; 32];
        let (mut correct, mut misplaced) = (0, 0);
        for at in 0..guess.len().min(secret.len()) {
            if guess[at] == secret[at] {
                correct |= 1 << at;
            } else {
                spare[usize::from(secret[at] & 31)] += 1;
            }
        }
        for at in 0..guess.len() {
            let copies = &mut spare[usize::from(guess[at] & 31)];
            if correct >> at & 1 == 0 && *copies > 0 {
                *copies -= 1;
                misplaced |= 1 << at;
            }
        }
        Self { length: guess.len() as u8, correct, misplaced }
    }

    /// Reads marks written as digits: 2 correct, 1 misplaced, 0 wrong.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > LONGEST || !text.bytes().all(|digit| (b'0'..=b'2').contains(&digit)) {
            return None;
        }
        let places =
            |digit| text.bytes().rev().fold(0, |bits, d| bits << 1 | u16::from(d == digit));
        Some(Self { length: text.len() as u8, correct: places(b'2'), misplaced: places(b'1') })
    }

    /// Returns the mark of one place.
    pub fn at(self, place: usize) -> Mark {
        match (self.correct >> place & 1, self.misplaced >> place & 1) {
            (1, _) => Mark::Correct,
            (_, 1) => Mark::Misplaced,
            _ => Mark::Wrong,
        }
    }

    /// Returns these marks with one moved on from wrong to misplaced to correct, and round again.
    pub fn cycled(self, place: usize) -> Self {
        let bit = 1 << place;
        let (correct, misplaced) = (self.misplaced & bit, !(self.correct | self.misplaced) & bit);
        Self {
            correct: self.correct & !bit | correct,
            misplaced: self.misplaced & !bit | misplaced,
            ..self
        }
    }

    /// Returns the marks from left to right.
    pub fn iter(self) -> impl Iterator<Item = Mark> {
        (0..usize::from(self.length)).map(move |place| self.at(place))
    }

    /// Returns how many symbols are in the right place.
    pub fn correct(self) -> u8 {
        self.correct.count_ones() as u8
    }

    /// Returns how many symbols belong in another place.
    pub fn misplaced(self) -> u8 {
        self.misplaced.count_ones() as u8
    }
}

/// The answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Clue {
    /// A mark for each letter.
    Letters(Marks),
    /// The same marks, counted, so that their places stay hidden.
    Pegs {
        /// Right colour, right place.
        black: u8,
        /// Right colour, wrong place.
        white: u8,
    },
    /// The guess is less than the secret.
    Low,
    /// The guess is more than the secret.
    High,
    /// The guess is the secret number.
    Correct,
}

impl Clue {
    /// Scores a word.
    pub fn letters(guess: &Code, secret: &Code) -> Self {
        Self::Letters(Marks::of(guess, secret))
    }

    /// Scores a row of pegs.
    pub fn pegs(guess: &Code, secret: &Code) -> Self {
        let marks = Marks::of(guess, secret);
        Self::Pegs { black: marks.correct(), white: marks.misplaced() }
    }

    /// Scores a code by its place in the order, which for a number is its value.
    pub fn order(guess: &Code, secret: &Code) -> Self {
        match guess.cmp(secret) {
            Ordering::Less => Self::Low,
            Ordering::Greater => Self::High,
            Ordering::Equal => Self::Correct,
        }
    }

    /// Returns a word's marks, and nothing for a clue of another game.
    pub fn marks(self) -> Vec<Mark> {
        match self {
            Self::Letters(marks) => marks.iter().collect(),
            _ => Vec::new(),
        }
    }
}

/// Writes a clue as `01001`, `2,1`, `low`, `high` or `correct`.
impl fmt::Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letters(marks) => {
                marks.iter().try_for_each(|mark| out.write_char(char::from(b'0' + mark as u8)))
            }
            Self::Pegs { black, white } => write!(out, "{black},{white}"),
            Self::Low => out.write_str("low"),
            Self::High => out.write_str("high"),
            Self::Correct => out.write_str("correct"),
        }
    }
}

/// A guess and its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// What the player tried.
    pub guess: Code,
    /// What the player was told.
    pub clue: Clue,
}

/// Returns the best mark that a letter has had in any turn.
pub fn best_mark(turns: &[Turn], letter: u8) -> Option<Mark> {
    let mut best = None;
    for turn in turns {
        if let Clue::Letters(marks) = turn.clue {
            for (place, &symbol) in turn.guess.symbols().iter().enumerate() {
                if symbol == letter {
                    best = best.max(Some(marks.at(place)));
                }
            }
        }
    }
    best
}
