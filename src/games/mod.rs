//! The games, and the one place that lists them.

pub mod numbers;
pub mod pegs;
pub mod words;

use crate::code::Code;
use crate::query::{Fault, Query};
use crate::rules::{Rule, Rules};
use crate::scoring::Turn;
use crate::wording::quoted;
use numbers::Numbers;
use pegs::Pegs;
use serde::{Deserialize, Serialize};
use words::Words;

/// One of the games, at no particular size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Find a word from letter clues.
    Words,
    /// Crack a colour code from black and white pegs.
    Pegs,
    /// Find a number from "too low" and "too high".
    Numbers,
}

impl Kind {
    /// Every game, in the order of the header.
    pub const ALL: [Self; 3] = [Self::Words, Self::Pegs, Self::Numbers];

    /// Returns the game that has a name.
    pub fn parse(name: &str) -> Result<Self, Fault> {
        let kind = Self::ALL.into_iter().find(|kind| kind.name() == name);
        kind.ok_or_else(|| Fault(format!("There is no game called {}.", quoted(name))))
    }

    /// Returns the game's name in links and saves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::Pegs => "pegs",
            Self::Numbers => "numbers",
        }
    }

    /// Returns the game's name for the player.
    pub fn title(self) -> &'static str {
        match self {
            Self::Words => "Words",
            Self::Pegs => "Pegs",
            Self::Numbers => "Numbers",
        }
    }

    /// Returns what the game calls its secret.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Words => "word",
            Self::Pegs => "code",
            Self::Numbers => "number",
        }
    }

    /// Returns the turn limit that a link or a save means when it gives none.
    pub fn usual_turns(self) -> u32 {
        match self {
            Self::Words => 6,
            Self::Pegs | Self::Numbers => 10,
        }
    }

    /// Returns the game at its default size.
    pub fn usual(self) -> Game {
        match self {
            Self::Words => Game::Words(Words::USUAL),
            Self::Pegs => Game::Pegs(Pegs::CLASSIC),
            Self::Numbers => Game::Numbers(Numbers::USUAL),
        }
    }
}

/// One of the games at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the variants are those of `Kind`")]
pub enum Game {
    Words(Words),
    Pegs(Pegs),
    Numbers(Numbers),
}

impl Game {
    /// Reads a game's settings from a query.
    pub fn read(kind: Kind, query: &Query) -> Result<Self, Fault> {
        Ok(match kind {
            Kind::Words => Self::Words(Words::from_query(query)?),
            Kind::Pegs => Self::Pegs(Pegs::from_query(query)?),
            Kind::Numbers => Self::Numbers(Numbers::from_query(query)?),
        })
    }

    /// Returns which game this is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Words(_) => Kind::Words,
            Self::Pegs(_) => Kind::Pegs,
            Self::Numbers(_) => Kind::Numbers,
        }
    }

    /// Returns the game's rules.
    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Words(rules) => rules,
            Self::Pegs(rules) => rules,
            Self::Numbers(rules) => rules,
        }
    }

    /// Returns the length of the game's words, if it has any.
    pub fn word_length(&self) -> Option<usize> {
        if let Self::Words(words) = self { Some(words.length) } else { None }
    }

    /// Tells whether the game's rule lets a guess follow a turn.
    pub fn may_follow(&self, guess: &Code, turn: &Turn) -> bool {
        match (self, self.rule()) {
            (_, Rule::Strict) => self.rules().score(&turn.guess, guess) == turn.clue,
            (Self::Words(words), Rule::Hard) => words.follow(guess, turn).is_ok(),
            _ => true,
        }
    }

    /// Returns how closely a guess must follow the clues.
    pub fn rule(&self) -> Rule {
        match self {
            Self::Words(words) => words.rule,
            Self::Pegs(pegs) => pegs.rule,
            Self::Numbers(_) => Rule::Normal,
        }
    }
}
