//! A guess or a secret, in any game.

use super::letters::{character_of, symbol_of};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Write};

/// The most symbols that a code can hold.
pub const LONGEST: usize = 11;

/// Returns the value of a symbol that is a digit, such as a peg's colour.
pub fn digit(symbol: u8) -> usize {
    usize::from(symbol & 15)
}

/// Returns the key that types a colour, which counts from 0: 1 to 9, then 0.
pub fn key_of(colour: usize) -> char {
    char::from(b'0' + (colour as u8 + 1) % 10)
}

/// A short run of lower-case letters or digits: a word, a row of pegs or a number.
///
/// Shorter codes sort first, so numbers sort by value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Code {
    length: u8,
    symbols: [u8; LONGEST],
}

impl Code {
    /// Reads one to eleven letters or digits. A to Z may be in either case.
    pub fn parse(text: &str) -> Option<Self> {
        let mut code = Self { length: 0, symbols: [0; LONGEST] };
        for character in text.chars() {
            let symbol = symbol_of(character.to_ascii_lowercase())?;
            let is_fit = symbol.is_ascii_alphanumeric() || !symbol.is_ascii();
            *code.symbols.get_mut(usize::from(code.length)).filter(|_| is_fit)? = symbol;
            code.length += 1;
        }
        (code.length > 0).then_some(code)
    }

    /// Returns the code of `length` symbols that `symbol` gives, asking from the last to the first.
    pub fn from_fn(length: usize, mut symbol: impl FnMut(usize) -> u8) -> Self {
        let mut symbols = [0; LONGEST];
        for at in (0..length).rev() {
            symbols[at] = symbol(at);
        }
        Self { length: length as u8, symbols }
    }

    /// Returns a number's decimal digits.
    pub fn from_number(mut number: u32) -> Self {
        let length = number.checked_ilog10().unwrap_or(0) + 1;
        Self::from_fn(length as usize, |_| {
            let digit = number % 10;
            number /= 10;
            b'0' + digit as u8
        })
    }

    /// Returns the value of a code that is made of digits.
    pub fn number(&self) -> u32 {
        self.symbols()
            .iter()
            .fold(0u32, |value, digit| value.wrapping_mul(10).wrapping_add(u32::from(digit & 15)))
    }

    /// Returns a byte for each symbol. A digit or one of the letters a to z is its ASCII.
    pub fn symbols(&self) -> &[u8] {
        &self.symbols[..usize::from(self.length)]
    }

    /// Returns how often a symbol occurs.
    pub fn count(&self, symbol: u8) -> usize {
        self.symbols().iter().filter(|&&other| other == symbol).count()
    }

    /// Returns a code that is all ASCII as text, and any other as nothing. `Display` writes both.
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.symbols()).ok().filter(|text| text.is_ascii()).unwrap_or_default()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.symbols().iter().try_for_each(|&symbol| out.write_char(character_of(symbol)))
    }
}
