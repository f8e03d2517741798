//! Words: find a word from letter clues.

use super::draft::{Draft, Edit};
use super::objection::Objection;
use super::options::{Options, Parameter, Values};
use super::rules::{Daily, Entry, Family, Rules, Size, Tuning};
use super::strictness::Strictness;
use crate::scoring::{Code, Scoring};
use crate::words::{Dictionary, USUAL_LENGTH};
use serde::{Deserialize, Serialize};

const LENGTH: Parameter = Parameter { key: "length", values: Values::Length(4..=11) };
const RULE: Parameter = Parameter { key: "rule", values: Values::Strictness(&Strictness::ALL) };

/// The options of a game of Words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    /// How many letters the secret has.
    pub length: usize,
    /// How closely a guess must follow the clues.
    pub strictness: Strictness,
}

impl Family for Words {
    const NAME: &str = "words";
    const USUAL: Self = Self { length: USUAL_LENGTH, strictness: Strictness::Normal };
    const TURNS: u32 = 6;

    fn with(options: &Options) -> Self {
        Self { length: options.get(&LENGTH) as usize, strictness: options.strictness(&RULE) }
    }

    fn daily(dictionary: &Dictionary) -> Daily<Self> {
        Daily { game: Self::USUAL, secrets: dictionary.daily_words(), seed: 2026 }
    }
}

impl Rules for Words {
    fn options(&self) -> Options {
        Options(vec![(&LENGTH, self.length as u32), (&RULE, self.strictness as u32)])
    }

    fn size(&self) -> Size {
        Size { length: self.length, range: 26, repeats: true }
    }

    fn scoring(&self) -> Scoring {
        Scoring::Marks { length: self.length }
    }

    fn read(&self, text: &str) -> Result<Code, Objection> {
        if !text.bytes().all(|letter| letter.is_ascii_alphabetic()) {
            Err(Objection::Unreadable)
        } else if text.len() > self.length {
            Err(Objection::TooLong)
        } else {
            Code::parse(text).filter(|_| text.len() == self.length).ok_or(Objection::Incomplete)
        }
    }

    fn secret_count(&self, dictionary: &Dictionary) -> u32 {
        dictionary.words(self.length).secrets.len() as u32
    }

    fn secret(&self, index: u32, dictionary: &Dictionary) -> Code {
        dictionary.words(self.length).secrets[index as usize]
    }

    fn strictness(&self) -> Strictness {
        self.strictness
    }

    fn word_length(&self) -> Option<usize> {
        Some(self.length)
    }
}

impl Entry for Words {
    fn draft(&self, text: &str) -> Draft {
        Draft::line(text.bytes().filter(u8::is_ascii_lowercase).take(self.length))
    }

    fn key(&self, key: &str) -> Option<Edit> {
        match key.as_bytes() {
            &[letter @ b'a'..=b'z'] => Some(Edit::Type(letter.into())),
            _ => None,
        }
    }

    fn edit(&self, draft: &mut Draft, edit: Edit) -> Result<(), Objection> {
        match edit {
            Edit::Type(letter) if letter.is_ascii_alphabetic() => {
                draft.push(letter.to_ascii_lowercase() as u8, self.length)?;
            }
            Edit::Delete => draft.pop(),
            _ => {}
        }
        Ok(())
    }
}

impl Tuning for Words {
    fn slope(&self) -> u64 {
        [210, 155, 113, 86, 74, 60, 53, 46][self.length.clamp(4, 11) - 4]
    }

    fn riddle_edges(&self) -> [u32; 2] {
        // A long word's clue says more than a short one's.
        if self.length > 7 { [15, 30] } else { [35, 55] }
    }

    fn budget(&self) -> u64 {
        60_000_000
    }

    fn search_width(&self, _: usize) -> u32 {
        if self.strictness == Strictness::Hard { 250 } else { 100 }
    }
}
