//! What a clue says of each symbol in a guess.

use super::code::{Code, LONGEST};
use serde::{Deserialize, Serialize};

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
        // The letters a to z differ in their low five bits, as the digits do.
        if guess.iter().chain(secret).fold(0, |bits, symbol| bits | symbol).is_ascii() {
            Self::counting::<32>(guess, secret)
        } else {
            Self::counting::<256>(guess, secret)
        }
    }

    /// Marks a guess in which symbols that differ have different remainders after `KINDS`.
    fn counting<const KINDS: usize>(guess: &[u8], secret: &[u8]) -> Self {
        let mut spare = [0u8; KINDS];
        let (mut correct, mut misplaced) = (0, 0);
        for at in 0..guess.len().min(secret.len()) {
            if guess[at] == secret[at] {
                correct |= 1 << at;
            } else {
                spare[usize::from(secret[at]) % KINDS] += 1;
            }
        }
        for at in 0..guess.len() {
            let copies = &mut spare[usize::from(guess[at]) % KINDS];
            if correct >> at & 1 == 0 && *copies > 0 {
                *copies -= 1;
                misplaced |= 1 << at;
            }
        }
        Self { length: guess.len() as u8, correct, misplaced }
    }

    /// Returns marks that say of each of `length` symbols that it is wrong.
    pub fn all_wrong(length: usize) -> Self {
        Self { length: length as u8, correct: 0, misplaced: 0 }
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
