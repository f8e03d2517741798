//! Numbers: find a number from "too low" and "too high".

use super::draft::{Draft, Edit};
use super::numeral::read_numeral;
use super::objection::Objection;
use super::options::{Options, Parameter, Values};
use super::rules::{Daily, Entry, Family, Preset, Rules, Size, Tuning};
use crate::scoring::{Code, Scoring};
use crate::words::{Dictionary, Language};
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

impl Family for Numbers {
    const NAME: &str = "numbers";
    const USUAL: Self = Self { max: 100 };
    const TURNS: u32 = 10;
    const PRESETS: &[Preset<Self>] = &[
        Preset { key: "classic", game: Self::USUAL, turns: 10 },
        Preset { key: "thousand", game: Self { max: 1000 }, turns: 10 },
        Preset { key: "million", game: Self { max: 1_000_000 }, turns: 20 },
    ];

    fn with(options: &Options) -> Self {
        Self { max: options.get(&MAX) }
    }

    fn daily(dictionary: &Dictionary, _: Language) -> Daily<Self> {
        let game = Self { max: 1000 };
        Daily { game, secrets: <dyn Rules>::secrets(&game, dictionary), seed: 2028 }
    }
}

impl Rules for Numbers {
    fn options(&self) -> Options {
        Options(vec![(&MAX, self.max)])
    }

    fn size(&self) -> Size {
        Size { length: 1, range: self.max, repeats: true, language: Language::ENGLISH }
    }

    fn scoring(&self) -> Scoring {
        Scoring::Order { max: self.max }
    }

    fn read(&self, text: &str) -> Result<Code, Objection> {
        let text = text.trim_ascii();
        if text.is_empty() {
            return Err(Objection::Incomplete);
        }
        match text.parse().or_else(|_| read_numeral(text))? {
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
            // A number input has no comma.
            b"," => Some(Edit::Type('.')),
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
