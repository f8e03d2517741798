//! Pegs: crack a colour code from black and white pegs.

use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::query::{Fault, Query, put_if};
use crate::refusal::Refusal;
use crate::rules::{Rule, Rules};
use crate::scoring::{Clue, Turn};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The name and the symbol of each colour, in the order in which a hole cycles.
pub const COLOURS: [(&str, &str); 10] = [
    ("red", "heart"),
    ("yellow", "star"),
    ("blue", "square"),
    ("green", "triangle"),
    ("purple", "diamond"),
    ("orange", "plus"),
    ("sky", "dot"),
    ("pink", "cross"),
    ("brown", "bar"),
    ("lime", "bolt"),
];

/// The settings of a game of Pegs. A code is a digit for each peg, counting colours from 0.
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
    pub rule: Rule,
}

impl Pegs {
    /// The default game.
    pub const CLASSIC: Self = Self::sized(4, 6);
    /// The named sizes, each with its turn limit.
    pub const PRESETS: [(&str, Self, u32); 5] = [
        ("Starter 3×6", Self::sized(3, 6), 10),
        ("Classic 4×6", Self::CLASSIC, 10),
        ("4×8", Self::sized(4, 8), 10),
        ("Super 5×8", Self::sized(5, 8), 12),
        ("Bulls and Cows", Self { repeats: false, digits: true, ..Self::sized(4, 10) }, 10),
    ];
    /// How many pegs a code may have.
    pub const PEGS: RangeInclusive<u32> = 2..=6;
    /// How many colours a game may have.
    pub const COLOURS: RangeInclusive<u32> = 2..=10;

    /// Returns a game of coloured pegs that may repeat.
    pub const fn sized(pegs: usize, colours: usize) -> Self {
        Self { pegs, colours, repeats: true, digits: false, rule: Rule::Normal }
    }

    /// Reads the settings from a query.
    pub fn from_query(query: &Query) -> Result<Self, Fault> {
        let implied = query.get("secret").map_or(4, |secret| secret.chars().count());
        if query.get("pegs").is_none() && !Self::PEGS.contains(&(implied as u32)) {
            return Err("The secret must have 2 to 6 pegs.".into());
        }
        let pegs = query.number("pegs", Self::PEGS, implied as u32)? as usize;
        let colours = query.number("colours", Self::COLOURS, 6)? as usize;
        let repeats = query.flag("repeats", true)?;
        if !repeats && colours < pegs {
            return Err(Fault(format!(
                "Without repeats, {pegs} pegs need at least {pegs} colours."
            )));
        }
        let rule = Rule::read(query, &[Rule::Normal, Rule::Strict])?;
        Ok(Self { pegs, colours, repeats, digits: query.flag("digits", false)?, rule })
    }

    /// Returns the key that types a colour: 1 to 9, then 0.
    pub fn key(colour: usize) -> char {
        char::from(b'0' + (colour as u8 + 1) % 10)
    }

    /// Names a colour as the board shows it.
    pub fn name(&self, colour: usize) -> String {
        if self.digits { Self::key(colour).into() } else { COLOURS[colour].0.into() }
    }

    /// Returns how many colours a place can take, once the places before it are filled.
    fn choices_at(&self, place: usize) -> u32 {
        (self.colours - if self.repeats { 0 } else { place }) as u32
    }
}

/// Returns the colour that a symbol of a code stands for.
pub fn colour_of(symbol: u8) -> usize {
    usize::from(symbol & 15)
}

impl Rules for Pegs {
    fn read(&self, text: &str) -> Result<Code, Refusal> {
        let is_colour = |symbol: u8| symbol.is_ascii_digit() && colour_of(symbol) < self.colours;
        if text.len() > self.pegs {
            return Err(Refusal::TooManyPegs(self.pegs));
        }
        let code = Code::parse(text).filter(|_| text.len() == self.pegs);
        let code = code.ok_or(Refusal::EmptyHole(self.pegs))?;
        for &symbol in code.symbols() {
            if !is_colour(symbol) {
                return Err(Refusal::NoSuchColour(self.colours));
            }
            if !self.repeats && code.count(symbol) > 1 {
                return Err(Refusal::RepeatedColour(self.name(colour_of(symbol))));
            }
        }
        Ok(code)
    }

    fn score(&self, guess: &Code, secret: &Code) -> Clue {
        Clue::pegs(guess, secret)
    }

    fn allow(&self, guess: &Code, turns: &[Turn], _: &Dictionary) -> Result<(), Refusal> {
        for (index, turn) in turns.iter().enumerate() {
            let implied = Turn { clue: self.score(&turn.guess, guess), ..*turn };
            if self.rule == Rule::Strict && implied != *turn {
                let (given, implied) = (self.describe(turn), self.describe(&implied));
                return Err(Refusal::PegsDoNotFit { turn: index + 1, given, implied });
            }
        }
        Ok(())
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
        Code::from_fn(self.pegs, |place| b'0' + colours[place])
    }

    fn write(&self, query: &mut String) {
        put_if(self.pegs != 4, query, "pegs", &self.pegs);
        put_if(self.colours != 6, query, "colours", &self.colours);
        put_if(!self.repeats, query, "repeats", &0u32);
        put_if(self.digits, query, "digits", &1u32);
        self.rule.write(query);
    }

    fn size(&self) -> String {
        let repeats = if self.repeats { "" } else { ", no repeats" };
        format!("{}×{}{repeats}", self.pegs, self.colours)
    }

    fn invitation(&self) -> String {
        let what = if self.digits { "digits" } else { "colours" };
        let repeats = if self.repeats { "may repeat" } else { "never repeat" };
        format!("Crack the hidden code. Its {what} {repeats}.")
    }

    fn spell(&self, code: &Code) -> String {
        let names = code.symbols().iter().map(|&symbol| self.name(colour_of(symbol)));
        names.collect::<Vec<_>>().join(if self.digits { " " } else { ", " })
    }

    fn describe(&self, turn: &Turn) -> String {
        match turn.clue {
            Clue::Pegs { black, white } => format!("{black} black and {white} white"),
            _ => String::new(),
        }
    }
}
