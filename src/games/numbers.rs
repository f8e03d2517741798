//! Numbers: find a number from "too low" and "too high".

use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::query::{Fault, Query, put_if, split};
use crate::refusal::Refusal;
use crate::rules::Rules;
use crate::scoring::{Clue, Turn};
use crate::wording::grouped;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The settings of a game of Numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbers {
    /// The greatest secret. The least is 1.
    pub max: u32,
}

impl Numbers {
    /// The default game.
    pub const USUAL: Self = Self { max: 100 };
    /// What the greatest secret may be.
    pub const MAX: RangeInclusive<u32> = 2..=1_000_000;

    /// Reads the settings from a query.
    pub fn from_query(query: &Query) -> Result<Self, Fault> {
        Ok(Self { max: query.number("max", Self::MAX, Self::USUAL.max)? })
    }

    /// Returns the numbers that fit every clue. The range is empty if the clues conflict.
    pub fn range(&self, turns: &[Turn]) -> RangeInclusive<u32> {
        let (mut least, mut most) = (1, self.max);
        for turn in turns {
            let guess = turn.guess.number();
            if turn.clue != Clue::High {
                least = least.max(guess + u32::from(turn.clue == Clue::Low));
            }
            if turn.clue != Clue::Low {
                most = most.min(guess - u32::from(turn.clue == Clue::High));
            }
        }
        least..=most
    }

    /// Returns the value of anything that a number input yields, such as `042`, `7.0` or `1e2`.
    #[inline(never)]
    fn value(&self, text: &str) -> Result<u32, Refusal> {
        let text = text.to_ascii_lowercase();
        let (number, exponent) = match split(&text, b'e')[..] {
            [number] => (number, Some(0)),
            [number, exponent] => (number, exponent.parse::<i32>().ok()),
            _ => ("", None),
        };
        let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
        let parts = split(unsigned, b'.');
        let digits = parts.join("");
        let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        let exponent = exponent.filter(|_| is_number && parts.len() <= 2);
        let exponent = exponent.ok_or(Refusal::NotANumber(self.max))?;

        let point = (parts[0].len() as i32).saturating_add(exponent);
        let point = point.clamp(0, digits.len() as i32 + 10) as usize;
        if digits.bytes().skip(point).any(|digit| digit != b'0') {
            return Err(Refusal::Fraction);
        }
        let digit = |at| digits.as_bytes().get(at).map_or(0, |digit: &u8| u32::from(digit & 15));
        let value =
            (0..point).fold(0u32, |sum, at| sum.saturating_mul(10).saturating_add(digit(at)));
        Ok(if number.starts_with('-') { 0 } else { value })
    }
}

impl Rules for Numbers {
    fn read(&self, text: &str) -> Result<Code, Refusal> {
        let text = text.trim_ascii();
        if text.is_empty() {
            return Err(Refusal::Blank(self.max));
        }
        match text.parse().or_else(|_| self.value(text))? {
            number if (1..=self.max).contains(&number) => Ok(Code::from_number(number)),
            _ => Err(Refusal::OutOfRange(self.max)),
        }
    }

    fn score(&self, guess: &Code, secret: &Code) -> Clue {
        Clue::order(guess, secret)
    }

    fn allow(&self, _: &Code, _: &[Turn], _: &Dictionary) -> Result<(), Refusal> {
        Ok(())
    }

    fn secret_count(&self, _: &Dictionary) -> u32 {
        self.max
    }

    fn secret(&self, index: u32, _: &Dictionary) -> Code {
        Code::from_number(index + 1)
    }

    fn write(&self, query: &mut String) {
        put_if(*self != Self::USUAL, query, "max", &self.max);
    }

    fn size(&self) -> String {
        format!("1 to {}", grouped(self.max))
    }

    fn invitation(&self) -> String {
        format!("I am thinking of a number between 1 and {}.", grouped(self.max))
    }

    fn spell(&self, code: &Code) -> String {
        grouped(code.number())
    }

    fn describe(&self, turn: &Turn) -> String {
        let words = match turn.clue {
            Clue::Low => "too low",
            Clue::High => "too high",
            _ => "correct",
        };
        words.into()
    }
}
