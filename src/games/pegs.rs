//! Pegs: crack a colour code from black and white pegs.

use super::draft::{Draft, Edit, Tool};
use super::objection::Objection;
use super::options::{Options, Parameter, Values};
use super::rules::{Daily, Entry, Family, Preset, Rules, Size, Symbol, Tuning};
use super::strictness::Strictness;
use crate::scoring::{Code, Scoring, digit, key_of};
use crate::words::{Dictionary, Language};
use serde::{Deserialize, Serialize};

const PEGS: Parameter = Parameter { key: "pegs", values: Values::Length(2..=6) };
const COLOURS: Parameter = Parameter { key: "colours", values: Values::Number(2..=10) };
const REPEATS: Parameter = Parameter { key: "repeats", values: Values::Flag };
const DIGITS: Parameter = Parameter { key: "digits", values: Values::Flag };
const RULE: Parameter = Parameter {
    key: "rule",
    values: Values::Strictness(&[Strictness::Normal, Strictness::Strict]),
};

/// The options of a game of Pegs. A code is a digit for each peg, counting colours from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pegs {
    /// How many pegs the secret has.
    pub pegs: usize,
    /// How many colours there are.
    pub colours: usize,
    /// Whether a code may use a colour twice.
    pub repeats: bool,
    /// Whether the pegs show digits in place of colours.
    pub digits: bool,
    /// How closely a guess must follow the clues.
    pub strictness: Strictness,
}

impl Pegs {
    /// Returns a game of coloured pegs that may repeat.
    pub const fn sized(pegs: usize, colours: usize) -> Self {
        Self { pegs, colours, repeats: true, digits: false, strictness: Strictness::Normal }
    }

    /// Returns the symbol that stands for a colour in a code.
    pub fn symbol_of(colour: usize) -> u8 {
        b'0' + colour as u8
    }

    /// Tells whether a symbol stands for one of the game's colours.
    fn has_colour(&self, symbol: u8) -> bool {
        symbol.is_ascii_digit() && digit(symbol) < self.colours
    }

    /// Returns how many colours a place can take, once the places before it are filled.
    fn choices_at(&self, place: usize) -> u32 {
        (self.colours - if self.repeats { 0 } else { place }) as u32
    }

    /// Gives a hole the next colour, or the one before.
    fn spin(&self, draft: &mut Draft, hole: usize, onward: bool) {
        let hole = hole.min(self.pegs - 1);
        let colour = match (draft.places()[hole].map(digit), onward) {
            (None, true) => 0,
            (Some(colour), true) => colour + 1,
            (colour, false) => colour.unwrap_or(0) + self.colours - 1,
        };
        draft.set(hole, Some(Self::symbol_of(colour % self.colours)));
    }
}

impl Family for Pegs {
    const NAME: &str = "pegs";
    const USUAL: Self = Self::sized(4, 6);
    const TURNS: u32 = 10;
    const BOARDS: &[u32] = &[1, 2, 4];
    const PRESETS: &[Preset<Self>] = &[
        Preset { key: "starter", game: Self::sized(3, 6), turns: 10 },
        Preset { key: "classic", game: Self::USUAL, turns: 10 },
        Preset { key: "wide", game: Self::sized(4, 8), turns: 10 },
        Preset { key: "super", game: Self::sized(5, 8), turns: 12 },
        Preset {
            key: "bulls",
            game: Self { repeats: false, digits: true, ..Self::sized(4, 10) },
            turns: 10,
        },
    ];

    fn with(options: &Options) -> Self {
        Self {
            pegs: options.get(&PEGS) as usize,
            colours: options.get(&COLOURS) as usize,
            repeats: options.get(&REPEATS) == 1,
            digits: options.get(&DIGITS) == 1,
            strictness: options.strictness(&RULE),
        }
    }

    fn daily(dictionary: &Dictionary, _: Language) -> Daily<Self> {
        let game = Self::USUAL;
        Daily { game, secrets: <dyn Rules>::secrets(&game, dictionary), seed: 2027 }
    }
}

impl Rules for Pegs {
    fn options(&self) -> Options {
        Options(vec![
            (&PEGS, self.pegs as u32),
            (&COLOURS, self.colours as u32),
            (&REPEATS, self.repeats.into()),
            (&DIGITS, self.digits.into()),
            (&RULE, self.strictness as u32),
        ])
    }

    fn size(&self) -> Size {
        Size {
            length: self.pegs,
            range: self.colours as u32,
            repeats: self.repeats,
            language: Language::ENGLISH,
        }
    }

    fn scoring(&self) -> Scoring {
        Scoring::Counts { length: self.pegs }
    }

    fn read(&self, text: &str) -> Result<Code, Objection> {
        if text.len() > self.pegs {
            return Err(Objection::TooLong);
        }
        let code = Code::parse(text).filter(|_| text.len() == self.pegs);
        let code = code.ok_or(Objection::Incomplete)?;
        for &symbol in code.symbols() {
            if !self.has_colour(symbol) {
                return Err(Objection::Unreadable);
            }
            if !self.repeats && code.count(symbol) > 1 {
                return Err(Objection::Repeated(symbol));
            }
        }
        Ok(code)
    }

    fn secret_count(&self, _: &Dictionary) -> u32 {
        (0..self.pegs).map(|place| self.choices_at(place)).product()
    }

    fn secret(&self, mut index: u32, _: &Dictionary) -> Code {
        // Each place's digit counts among the colours that are still free there.
        let mut colours = [0; 6];
        for place in (0..self.pegs).rev() {
            let choices = self.choices_at(place);
            colours[place] = (index % choices) as u8;
            index /= choices;
            if !self.repeats {
                for later in place + 1..self.pegs {
                    colours[later] += u8::from(colours[later] >= colours[place]);
                }
            }
        }
        Code::from_fn(self.pegs, |place| Self::symbol_of(colours[place].into()))
    }

    fn symbol(&self, symbol: u8) -> Symbol {
        let colour = digit(symbol);
        if self.digits { Symbol::Character(key_of(colour)) } else { Symbol::Colour(colour) }
    }

    fn terms(&self) -> Option<&'static str> {
        self.digits.then_some("pegs.digits")
    }

    fn is_playable(&self) -> bool {
        self.repeats || self.colours >= self.pegs
    }

    fn strictness(&self) -> Strictness {
        self.strictness
    }
}

impl Entry for Pegs {
    fn draft(&self, text: &str) -> Draft {
        let hole = |at| text.as_bytes().get(at).copied().filter(|&symbol| self.has_colour(symbol));
        Draft::holes((0..self.pegs).map(hole).collect())
    }

    fn key(&self, key: &str) -> Option<Edit> {
        Some(match key.as_bytes() {
            &[digit @ b'0'..=b'9'] => Edit::Type(digit.into()),
            b"c" => Edit::Repeat,
            b"x" => Edit::Use(Tool::Cross),
            b"p" => Edit::Use(Tool::Pencil),
            b"h" => Edit::Use(Tool::Hold),
            b"escape" => Edit::PutDown,
            b"arrowleft" => Edit::Move(false),
            b"arrowright" => Edit::Move(true),
            b"arrowdown" => Edit::Spin(false),
            b"arrowup" => Edit::Spin(true),
            _ => return None,
        })
    }

    fn edit(&self, draft: &mut Draft, edit: Edit) -> Result<(), Objection> {
        let cursor = draft.cursor();
        match edit {
            Edit::Type(key @ '0'..='9') => {
                let colour = (0..self.colours).find(|&colour| key_of(colour) == key);
                let colour = colour.ok_or(Objection::Unreadable)?;
                if cursor == self.pegs {
                    return Err(Objection::TooLong);
                }
                draft.set(cursor, Some(Self::symbol_of(colour)));
                draft.seek_empty_hole(cursor);
            }
            Edit::Delete => {
                let filled = || (0..self.pegs).rev().filter(|&hole| draft.places()[hole].is_some());
                if let Some(hole) = filled().find(|&hole| hole <= cursor).or(filled().next()) {
                    draft.set(hole, None);
                }
            }
            Edit::Cycle(hole) => self.spin(draft, hole, true),
            Edit::Select(hole) => draft.select(hole),
            Edit::Move(true) => draft.select(cursor + 1),
            Edit::Move(false) => draft.select(cursor.saturating_sub(1)),
            Edit::Spin(onward) => self.spin(draft, cursor, onward),
            _ => {}
        }
        Ok(())
    }
}

impl Tuning for Pegs {
    fn slope(&self) -> u64 {
        // This runs low with many colours.
        [420, 300, 250, 245, 245][self.pegs.clamp(2, 6) - 2]
    }

    fn riddle_edges(&self) -> [u32; 2] {
        // In the largest games, few clues do even half of the work.
        if self.pegs > 5 && self.colours > 7 { [63, 72] } else { [55, 70] }
    }

    fn search_width(&self, secrets: usize) -> u32 {
        match secrets {
            100_001.. => 1,
            10_001.. => 3,
            _ => 16,
        }
    }

    fn is_symmetric(&self) -> bool {
        true
    }
}
