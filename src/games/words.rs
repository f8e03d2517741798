//! Words: find a word from letter clues.

use crate::code::Code;
use crate::dictionary::{Dictionary, USUAL_LENGTH};
use crate::query::{Fault, Query, put_if};
use crate::refusal::Refusal;
use crate::rules::{Rule, Rules};
use crate::scoring::{Clue, Mark, Turn};
use crate::wording::capital;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The settings of a game of Words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    /// How many letters the secret has.
    pub length: usize,
    /// How closely a guess must follow the clues.
    pub rule: Rule,
}

impl Words {
    /// The default game.
    pub const USUAL: Self = Self { length: USUAL_LENGTH, rule: Rule::Normal };
    /// The lengths that have a word list.
    pub const LENGTHS: RangeInclusive<u32> = 4..=11;

    /// Reads the settings from a query.
    pub fn from_query(query: &Query) -> Result<Self, Fault> {
        let implied = query.get("secret").map_or(USUAL_LENGTH, |secret| secret.chars().count());
        if query.get("length").is_none() && !Self::LENGTHS.contains(&(implied as u32)) {
            return Err("The secret must be a word of 4 to 11 letters.".into());
        }
        Ok(Self {
            length: query.number("length", Self::LENGTHS, implied as u32)? as usize,
            rule: Rule::read(query, &[Rule::Normal, Rule::Hard, Rule::Strict])?,
        })
    }

    /// Checks a guess against one earlier turn, under this game's rule.
    pub fn follow(&self, guess: &Code, turn: &Turn) -> Result<(), Refusal> {
        let (Clue::Letters(marks), Rule::Hard | Rule::Strict) = (turn.clue, self.rule) else {
            return Ok(());
        };
        let shown_by = turn.guess;
        let places = || shown_by.symbols().iter().copied().enumerate();
        let kept = |place: usize, letter| guess.symbols().get(place) == Some(&letter);
        for (place, letter) in places() {
            if marks.at(place) == Mark::Correct && !kept(place, letter) {
                return Err(Refusal::LetterMustStay { letter, place, shown_by });
            }
        }
        for (place, letter) in places() {
            let revealed = |&(at, other): &(_, u8)| other == letter && marks.at(at) != Mark::Wrong;
            let copies = places().filter(revealed).count();
            if guess.count(letter) < copies {
                return Err(Refusal::LetterNeeded { letter, copies, shown_by });
            }
            if self.rule == Rule::Hard {
                continue;
            }
            if marks.at(place) == Mark::Wrong && guess.count(letter) > copies {
                return Err(Refusal::LetterInExcess { letter, copies, shown_by });
            }
            if marks.at(place) != Mark::Correct && kept(place, letter) {
                return Err(Refusal::LetterMustMove { letter, place, shown_by });
            }
        }
        Ok(())
    }
}

impl Rules for Words {
    fn read(&self, text: &str) -> Result<Code, Refusal> {
        if !text.bytes().all(|letter| letter.is_ascii_alphabetic()) {
            Err(Refusal::NotLetters)
        } else if text.len() > self.length {
            Err(Refusal::TooManyLetters(self.length))
        } else {
            let word = Code::parse(text).filter(|_| text.len() == self.length);
            word.ok_or(Refusal::TooFewLetters(self.length))
        }
    }

    fn score(&self, guess: &Code, secret: &Code) -> Clue {
        Clue::letters(guess, secret)
    }

    fn allow(&self, guess: &Code, turns: &[Turn], dictionary: &Dictionary) -> Result<(), Refusal> {
        if !dictionary.words(self.length).accepts(guess) {
            return Err(Refusal::NotInList(*guess));
        }
        turns.iter().try_for_each(|turn| self.follow(guess, turn))
    }

    fn secret_count(&self, dictionary: &Dictionary) -> u32 {
        dictionary.words(self.length).secrets.len() as u32
    }

    fn secret(&self, index: u32, dictionary: &Dictionary) -> Code {
        dictionary.words(self.length).secrets[index as usize]
    }

    fn write(&self, query: &mut String) {
        put_if(self.length != USUAL_LENGTH, query, "length", &self.length);
        self.rule.write(query);
    }

    fn size(&self) -> String {
        format!("{} letters", self.length)
    }

    fn invitation(&self) -> String {
        format!("Guess the hidden {}-letter word.", self.length)
    }

    fn spell(&self, code: &Code) -> String {
        code.as_str().to_ascii_uppercase()
    }

    fn describe(&self, turn: &Turn) -> String {
        let letters = turn.guess.symbols().iter().zip(turn.clue.marks());
        let said = letters.map(|(&letter, mark)| format!("{} {}", capital(letter), mark.name()));
        said.collect::<Vec<_>>().join(", ")
    }
}
