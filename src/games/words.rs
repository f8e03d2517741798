//! Words: find a word from letter clues.

use super::draft::{Draft, EMPTY, Edit};
use super::objection::Objection;
use super::options::{Options, Parameter, Values};
use super::rules::{Daily, Entry, Family, Preset, Rules, Size, Tuning};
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

impl Words {
    /// Returns the preset for words of some length.
    const fn preset(key: &'static str, length: usize) -> Preset<Self> {
        Preset { key, game: Self { length, strictness: Strictness::Normal }, turns: Self::TURNS }
    }
}

impl Family for Words {
    const NAME: &str = "words";
    const USUAL: Self = Self { length: USUAL_LENGTH, strictness: Strictness::Normal };
    const TURNS: u32 = 6;
    const PRESETS: &[Preset<Self>] = &[
        Self::preset("short", 4),
        Self::preset("classic", USUAL_LENGTH),
        Self::preset("longer", 6),
        Self::preset("long", 7),
    ];
    const DAILY_RULES: &[Strictness] = &Strictness::ALL;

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
        if !text.bytes().all(|letter| letter.is_ascii_alphabetic() || letter == EMPTY) {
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
        let symbols = text.bytes().filter(|&it| it.is_ascii_lowercase() || it == EMPTY);
        Draft::line_with_blanks(symbols.take(self.length))
    }

    fn key(&self, key: &str) -> Option<Edit> {
        Some(match key.as_bytes() {
            &[letter @ b'a'..=b'z'] => Edit::Type(letter.into()),
            b" " => Edit::Skip,
            b"arrowleft" => Edit::Move(false),
            b"arrowright" => Edit::Move(true),
            _ => return None,
        })
    }

    fn edit(&self, draft: &mut Draft, edit: Edit) -> Result<(), Objection> {
        let (cursor, next) = (draft.cursor(), draft.next_place(self.length));
        match edit {
            Edit::Type(letter) if letter.is_ascii_alphabetic() => {
                let letter = letter.to_ascii_lowercase() as u8;
                draft.write(next.ok_or(Objection::TooLong)?, Some(letter));
            }
            Edit::Skip if let Some(place) = next => draft.write(place, None),
            Edit::Delete => {
                let place = cursor.saturating_sub(draft.at(cursor).is_none().into());
                // With nothing left behind the cursor, it goes on to what is ahead.
                let has_any_behind = (0..=place).any(|place| draft.at(place).is_some());
                let place =
                    if has_any_behind { place } else { place.max(draft.places().len().max(1) - 1) };
                draft.write(place, None);
                draft.point_at(place);
            }
            Edit::Select(place) => draft.point_at(place.min(self.length - 1)),
            Edit::Move(true) => draft.point_at(next.map_or(self.length, |place| place + 1)),
            Edit::Move(false) => draft.point_at(next.unwrap_or(self.length).saturating_sub(1)),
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
