//! What is to be played: the settings, and the secret of each board.

use super::mode::Mode;
use super::setup::{Setup, Vocabulary};
use crate::games::Strictness;
use crate::scoring::{Code, Turn};
use crate::words::Dictionary;

/// One exact puzzle: the settings and the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    #[doc(hidden)]
    pub setup: Setup,
    /// That of the first board. The adversary has none.
    #[doc(hidden)]
    pub secret: Option<Code>,
    /// Those of any further boards.
    #[doc(hidden)]
    pub further: Vec<Code>,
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

    /// Returns the puzzle that has a board for each of some secrets, which differ.
    pub fn of_boards(setup: Setup, secrets: &[Code]) -> Self {
        let further = secrets.iter().skip(1).copied().collect();
        Self { secret: secrets.first().copied(), further, ..Self::without_secret(setup) }
    }

    /// Returns the secret of each board.
    pub fn secrets(&self) -> Vec<Code> {
        [self.secret.as_slice(), &self.further].concat()
    }

    /// Returns the same puzzle under another rule.
    pub fn under(&self, rule: Strictness) -> Self {
        Self { setup: Setup { game: self.setup.game.under(rule), ..self.setup }, ..self.clone() }
    }

    /// Returns a puzzle against the adversary.
    pub fn without_secret(setup: Setup) -> Self {
        Self { setup, secret: None, further: Vec::new(), given: Vec::new(), lie: None }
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
        let setup = setup.everyday();
        if setup.mode == Mode::Adversary {
            return Self::without_secret(setup);
        }
        let count = setup.game.secret_count(dictionary);
        // A tiny game has fewer boards, since their secrets must differ.
        let offered = setup.game.kind().boards().iter().copied();
        let boards = offered.filter(|&it| it <= setup.boards.min(count)).max().unwrap_or(1);
        let mut secrets = Vec::new();
        while secrets.len() < boards as usize {
            let secret = setup.game.secret(random(count), dictionary);
            secrets.extend((!secrets.contains(&secret)).then_some(secret));
        }
        Self::of_boards(setup.on_boards(boards), &secrets).with_lie(dictionary, random)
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
