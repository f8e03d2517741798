//! Numbers: find a number from "too low" and "too high".

use super::draft::{Draft, Edit};
use super::objection::Objection;
use super::options::{Options, Parameter, Values};
use super::rules::{Daily, Entry, Family, Rules, Size, Tuning};
use crate::scoring::{Code, Scoring};
use crate::words::Dictionary;
use serde::{Deserialize, Serialize};

const MAX: Parameter = Parameter { key: "max", values: Values::Number(2..=1_000_000) };
/// The longest text that is kept from the number input.
const LONGEST_ENTRY: usize = 40;

/// The options of a game of Numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbers {
    /// The greatest secret. The least is 1.
    pub max: u32,
}

/// Returns the value of anything that a number input yields, such as `042`, `7.0` or `1e2`.
/// A negative number gives 0, and a huge one `u32::MAX`.
fn value(text: &str) -> Result<u32, Objection> {
    let text = text.to_ascii_lowercase();
    let (number, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let unsigned = number.strip_prefix(['-', '+']).unwrap_or(number);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = [whole, fraction].concat();
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    let exponent = exponent.parse().ok().filter(|_| is_number).ok_or(Objection::Unreadable)?;

    let point = (whole.len() as i32).saturating_add(exponent);
    let point = point.clamp(0, digits.len() as i32 + 10) as usize;
    if digits.bytes().skip(point).any(|digit| digit != b'0') {
        return Err(Objection::Fraction);
    }
    let digit = |at| digits.as_bytes().get(at).map_or(0, |digit: &u8| u32::from(digit & 15));
    let value = (0..point).fold(0u32, |sum, at| sum.saturating_mul(10).saturating_add(digit(at)));
    Ok(if number.starts_with('-') { 0 } else { value })
}

impl Family for Numbers {
    const NAME: &str = "numbers";
    const USUAL: Self = Self { max: 100 };
    const TURNS: u32 = 10;

    fn with(options: &Options) -> Self {
        Self { max: options.get(&MAX) }
    }

    fn daily(dictionary: &Dictionary) -> Daily<Self> {
        let game = Self { max: 1000 };
        Daily { game, secrets: <dyn Rules>::secrets(&game, dictionary), seed: 2028 }
    }
}

impl Rules for Numbers {
    fn options(&self) -> Options {
        Options(vec![(&MAX, self.max)])
    }

    fn size(&self) -> Size {
        Size { length: 1, range: self.max, repeats: true }
    }

    fn scoring(&self) -> Scoring {
        Scoring::Order { max: self.max }
    }

    fn read(&self, text: &str) -> Result<Code, Objection> {
        let text = text.trim_ascii();
        if text.is_empty() {
            return Err(Objection::Incomplete);
        }
        match text.parse().or_else(|_| value(text))? {
            number if (1..=self.max).contains(&number) => Ok(Code::from_number(number)),
            _ => Err(Objection::OutOfRange),
        }
    }

    fn secret_count(&self, _: &Dictionary) -> u32 {
        self.max
    }

    fn secret(&self, index: u32, _: &Dictionary) -> Code {
        Code::from_number(index + 1)
    }
}

impl Entry for Numbers {
    fn draft(&self, text: &str) -> Draft {
        Draft::line(text.bytes().filter(u8::is_ascii_graphic).take(LONGEST_ENTRY))
    }

    fn key(&self, key: &str) -> Option<Edit> {
        match key.as_bytes() {
            &[symbol @ (b'0'..=b'9' | b'-' | b'.')] => Some(Edit::Type(symbol.into())),
            _ => None,
        }
    }

    fn edit(&self, draft: &mut Draft, edit: Edit) -> Result<(), Objection> {
        match edit {
            Edit::Type(symbol @ ('0'..='9' | '-' | '.')) => {
                *draft = self.draft(&format!("{}{symbol}", draft.text()));
            }
            Edit::Delete => draft.pop(),
            _ => {}
        }
        Ok(())
    }
}

impl Tuning for Numbers {
    fn slope(&self) -> u64 {
        750
    }
}
