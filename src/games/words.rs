//! Words: find a word from letter clues.

use super::draft::{Draft, EMPTY, Edit};
use super::objection::Objection;
use super::options::{Options, Parameter, Values};
use super::rules::{Daily, Entry, Family, Preset, Rules, Size, Symbol, Tuning};
use super::strictness::Strictness;
use crate::scoring::{Code, Scoring, character_of, symbol_of};
use crate::words::{Dictionary, Language, ListId, USUAL_LENGTH};
use serde::{Deserialize, Serialize};

const LANGUAGE: Parameter = Parameter { key: "lang", values: Values::Language };
const LENGTH: Parameter = Parameter { key: "length", values: Values::Length(4..=11) };
const RULE: Parameter = Parameter { key: "rule", values: Values::Strictness(&Strictness::ALL) };

/// The options of a game of Words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    /// The language of the words.
    pub language: Language,
    /// How many letters the secret has.
    pub length: usize,
    /// How closely a guess must follow the clues.
    pub strictness: Strictness,
}

impl Words {
    /// Returns the preset for words of some length.
    const fn preset(key: &'static str, length: usize) -> Preset<Self> {
        Preset { key, game: Self { length, ..Self::USUAL }, turns: Self::TURNS }
    }

    /// Returns the list of its words.
    fn list(&self) -> ListId {
        ListId { language: self.language, length: self.length }
    }

    /// Returns the letters that a key types, if it types any.
    fn letters_of(&self, key: &str) -> Option<String> {
        let alphabet = self.language.alphabet();
        Some(alphabet.fold(key)).filter(|letters| !letters.is_empty() && alphabet.spells(letters))
    }
}

impl Family for Words {
    const NAME: &str = "words";
    const USUAL: Self =
        Self { language: Language::ENGLISH, length: USUAL_LENGTH, strictness: Strictness::Normal };
    const TURNS: u32 = 6;
    const PRESETS: &[Preset<Self>] = &[
        Self::preset("short", 4),
        Self::preset("classic", USUAL_LENGTH),
        Self::preset("longer", 6),
        Self::preset("long", 7),
    ];
    const DAILY_RULES: &[Strictness] = &Strictness::ALL;
    const BOARDS: &[u32] = &[1, 2, 4, 8];
    const DAILY_BOARDS: Option<u32> = Some(4);

    fn with(options: &Options) -> Self {
        let language = Language::ALL[options.get(&LANGUAGE) as usize];
        Self {
            language,
            length: options.get(&LENGTH) as usize,
            strictness: options.strictness(&RULE),
        }
    }

    fn daily(dictionary: &Dictionary, language: Language) -> Daily<Self> {
        let game = Self { language, ..Self::USUAL };
        Daily { game, secrets: dictionary.words(game.list()).daily_words(), seed: 2026 }
    }
}

impl Rules for Words {
    fn options(&self) -> Options {
        Options(vec![
            (&LANGUAGE, self.language.index()),
            (&LENGTH, self.length as u32),
            (&RULE, self.strictness as u32),
        ])
    }

    fn size(&self) -> Size {
        let Self { language, length, .. } = *self;
        Size {
            length,
            range: language.alphabet().letters.chars().count() as u32,
            repeats: true,
            language,
        }
    }

    fn scoring(&self) -> Scoring {
        Scoring::Marks { length: self.length }
    }

    fn read(&self, text: &str) -> Result<Code, Objection> {
        let alphabet = self.language.alphabet();
        // Folding every word would make a long history three times as slow to read.
        if text.len() == self.length && alphabet.is_plainly_spelt(text) {
            return Ok(Code::from_fn(self.length, |place| text.as_bytes()[place]));
        }
        let folded = alphabet.fold(text);
        let length = folded.chars().count();
        if !folded.split(char::from(EMPTY)).all(|letters| alphabet.spells(letters)) {
            Err(Objection::Unreadable)
        } else if length > self.length {
            Err(Objection::TooLong)
        } else {
            Code::parse(&folded).filter(|_| length == self.length).ok_or(Objection::Incomplete)
        }
    }

    fn secret_count(&self, dictionary: &Dictionary) -> u32 {
        dictionary.words(self.list()).secrets.len() as u32
    }

    fn secret(&self, index: u32, dictionary: &Dictionary) -> Code {
        dictionary.words(self.list()).secrets[index as usize]
    }

    fn strictness(&self) -> Strictness {
        self.strictness
    }

    fn symbol(&self, symbol: u8) -> Symbol {
        Symbol::Character(self.language.alphabet().capital(character_of(symbol)))
    }

    fn word_list(&self) -> Option<ListId> {
        Some(self.list())
    }
}

impl Entry for Words {
    fn draft(&self, text: &str) -> Draft {
        let is_kept =
            |&it: &char| it == EMPTY.into() || self.language.alphabet().letters.contains(it);
        let symbols = text.chars().filter(is_kept).filter_map(symbol_of);
        Draft::line_with_blanks(symbols.take(self.length))
    }

    fn key(&self, key: &str) -> Option<Edit> {
        Some(match key {
            " " => Edit::Skip,
            "arrowleft" => Edit::Move(false),
            "arrowright" => Edit::Move(true),
            // One letter may come as two characters, and one character may be two letters.
            _ => Edit::Type(self.letters_of(key).and_then(|it| key.parse().or(it.parse()).ok())?),
        })
    }

    fn edit(&self, draft: &mut Draft, edit: Edit) -> Result<(), Objection> {
        let (cursor, next) = (draft.cursor(), draft.next_place(self.length));
        match edit {
            Edit::Type(key) => {
                for letter in self.letters_of(&key.to_string()).unwrap_or_default().chars() {
                    let place = draft.next_place(self.length).ok_or(Objection::TooLong)?;
                    draft.write(place, symbol_of(letter));
                }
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
