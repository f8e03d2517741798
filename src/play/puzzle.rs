//! What is to be played: the settings, and the secret.

use super::mode::Mode;
use crate::games::{Game, Series, Strictness};
use crate::scoring::{Code, Turn};
use crate::words::{Dictionary, Language};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The turn limits that may be chosen.
pub const TURN_LIMITS: RangeInclusive<u32> = 1..=100;

/// Which words a secret may be. The coach is told, so that it counts the right ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vocabulary {
    /// One of the game's own secrets.
    #[default]
    Everyday,
    /// Any accepted word.
    Accepted,
    /// Any run of letters, as may each guess.
    Own,
}

/// All that a player knows about a puzzle before the first guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The game and its size.
    pub game: Game,
    /// Where the clues come from.
    pub mode: Mode,
    /// The most guesses allowed, if there is a limit.
    pub limit: Option<u32>,
    /// Which words the secret may be.
    pub vocabulary: Vocabulary,
}

impl Setup {
    /// Returns a game in a mode, with the usual turn limit.
    pub fn new(game: Game, mode: Mode) -> Self {
        Self { game, mode, limit: mode.usual_limit(&game), vocabulary: Vocabulary::Everyday }
    }

    /// Returns a game's default settings.
    pub fn usual(series: impl Into<Series>) -> Self {
        Self::new(series.into().usual(), Mode::Classic)
    }

    /// Returns the settings in another language.
    pub fn in_language(self, language: Language) -> Self {
        Self { game: self.game.in_language(language), ..self }
    }

    /// Tells whether the secret need not be in any word list.
    pub fn is_own(&self) -> bool {
        self.vocabulary == Vocabulary::Own
    }

    /// Tells whether a game gets scores for skill and luck.
    pub fn is_scored(&self) -> bool {
        self.mode == Mode::Classic && !self.is_own()
    }

    /// Returns how closely a guess must follow the clues. A riddle has no rule, whatever its link
    /// says, because each refusal would be a free try.
    pub fn strictness(&self) -> Strictness {
        if self.mode.is_riddle() { Strictness::Normal } else { self.game.strictness() }
    }
}

/// One exact puzzle: the settings and the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    #[doc(hidden)]
    pub setup: Setup,
    /// The adversary has none.
    #[doc(hidden)]
    pub secret: Option<Code>,
    /// The clues that a riddle starts with.
    #[doc(hidden)]
    pub given: Vec<Turn>,
    /// The turn on which the liar lies, counting from 0, if there is one.
    #[doc(hidden)]
    pub lie: Option<usize>,
}

#[doc(hidden)]
impl Puzzle {
    /// Returns the puzzle that has the given settings and secret.
    pub fn new(setup: Setup, secret: Code) -> Self {
        Self { secret: Some(secret), ..Self::without_secret(setup) }
    }

    /// Returns the same puzzle under another rule.
    pub fn under(&self, rule: Strictness) -> Self {
        Self { setup: Setup { game: self.setup.game.under(rule), ..self.setup }, ..self.clone() }
    }

    /// Returns a puzzle against the adversary.
    pub fn without_secret(setup: Setup) -> Self {
        Self { setup, secret: None, given: Vec::new(), lie: None }
    }

    /// Returns the puzzle with a secret that a player chose, which may be an uncommon word or none.
    pub fn chosen(setup: Setup, secret: Code, dictionary: &Dictionary) -> Self {
        let vocabulary = match setup.game.word_list().map(|list| dictionary.words(list)) {
            Some(words) if !words.accepts(&secret) => Vocabulary::Own,
            Some(words) if !words.has_secret(&secret) => Vocabulary::Accepted,
            _ => Vocabulary::Everyday,
        };
        Self::new(Setup { vocabulary, ..setup }, secret)
    }

    /// Deals a puzzle in any mode but a riddle, which the coach makes. `random` must return a
    /// number below the one that it is given.
    pub fn deal(setup: Setup, dictionary: &Dictionary, mut random: impl FnMut(u32) -> u32) -> Self {
        let setup = Setup { vocabulary: Vocabulary::Everyday, ..setup };
        if setup.mode == Mode::Adversary {
            return Self::without_secret(setup);
        }
        let count = setup.game.secret_count(dictionary);
        Self::new(setup, setup.game.secret(random(count), dictionary)).with_lie(dictionary, random)
    }

    /// Returns the puzzle with the turn of its lie drawn, if it is against the liar.
    pub fn with_lie(mut self, dictionary: &Dictionary, mut random: impl FnMut(u32) -> u32) -> Self {
        if self.setup.mode == Mode::Liar {
            // The lie falls on one of the guesses that halving takes, or on none.
            let halvings = self.setup.game.secret_count(dictionary).ilog2() + 1;
            self.lie = (random(halvings + 1) as usize).checked_sub(1);
        }
        self
    }
}
