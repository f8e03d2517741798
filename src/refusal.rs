//! The reasons for which a guess is not taken.

use crate::code::Code;
use crate::wording::{capital, counted, grouped, ordinal};
use std::fmt;

/// Why a guess or a key was not taken. A refusal never costs a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's message below is its description")]
pub enum Refusal {
    GameOver,
    AlreadyTried(String),
    TooFewLetters(usize),
    TooManyLetters(usize),
    NotLetters,
    NotInList(Code),
    LetterMustStay { letter: u8, place: usize, shown_by: Code },
    LetterMustMove { letter: u8, place: usize, shown_by: Code },
    LetterNeeded { letter: u8, copies: usize, shown_by: Code },
    LetterInExcess { letter: u8, copies: usize, shown_by: Code },
    EmptyHole(usize),
    TooManyPegs(usize),
    NoSuchColour(usize),
    RepeatedColour(String),
    PegsDoNotFit { turn: usize, given: String, implied: String },
    Blank(u32),
    NotANumber(u32),
    Fraction,
    OutOfRange(u32),
}

/// Writes a number of copies of a letter: "one E", "two Cs".
fn copies_of(letter: u8, copies: usize) -> String {
    let count = ["no", "one", "two", "three", "four"].get(copies);
    let count = count.map_or(copies.to_string(), |&word| word.into());
    format!("{count} {}{}", capital(letter), if copies > 1 { "s" } else { "" })
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let loud = |word: &Code| word.as_str().to_ascii_uppercase();
        let shown = |what: String, word: &Code| format!("The {what}, as {} showed.", loud(word));
        let letter_at = |place: &usize, verb: &str, letter: &u8| {
            format!("{} letter {verb} be {}", ordinal(*place), capital(*letter))
        };
        let range = |lead: &str, max: &u32| format!("{lead} between 1 and {}.", grouped(*max));
        out.write_str(&match self {
            Self::GameOver => "This game is over.".into(),
            Self::AlreadyTried(guess) => format!("You have already tried {guess}."),
            Self::TooFewLetters(length) => format!("Not enough letters: the word has {length}."),
            Self::TooManyLetters(length) => format!("Too many letters: the word has {length}."),
            Self::NotLetters => "Use only the letters A to Z.".into(),
            Self::NotInList(word) => format!("{} is not in the word list.", loud(word)),
            Self::LetterMustStay { letter, place, shown_by } => {
                shown(letter_at(place, "must", letter), shown_by)
            }
            Self::LetterMustMove { letter, place, shown_by } => {
                shown(letter_at(place, "cannot", letter), shown_by)
            }
            Self::LetterNeeded { letter, copies, shown_by } => {
                shown(format!("word needs {}", copies_of(*letter, *copies)), shown_by)
            }
            Self::LetterInExcess { letter, copies, shown_by } => {
                let only = if *copies == 0 { "" } else { "only " };
                shown(format!("word has {only}{}", copies_of(*letter, *copies)), shown_by)
            }
            Self::EmptyHole(pegs) => format!("Fill every hole first: the code has {pegs} pegs."),
            Self::TooManyPegs(pegs) => format!("The row is full: the code has {pegs} pegs."),
            Self::NoSuchColour(colours) => {
                format!("This game has only {}.", counted(*colours, "colour"))
            }
            Self::RepeatedColour(name) => format!("Repeats are off: use {name} only once."),
            Self::PegsDoNotFit { turn, given, implied } => {
                format!("That does not fit guess {turn}, which would get {implied}, not {given}.")
            }
            Self::Blank(max) => range("Enter a number", max),
            Self::NotANumber(max) => range("That is not a number. Enter one", max),
            Self::Fraction => "Whole numbers only, please.".into(),
            Self::OutOfRange(max) => range("Out of range: the number is", max),
        })
    }
}

impl std::error::Error for Refusal {}
