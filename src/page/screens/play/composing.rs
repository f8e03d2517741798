//! Choosing a secret for a friend.

use super::action::{Input, Move};
use super::row::ActiveRow;
use crate::format::{Challenge, Origin, Record, Sender};
use crate::page::environment::Environment;
use crate::play::Setup;
use crate::player::games::slots;
use crate::scoring::Code;

/// A secret that is being entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Composing {
    /// The settings that the friend will play with.
    pub setup: Setup,
    /// The secret so far.
    pub row: ActiveRow,
    /// The game that was last set, so that a second press gives the same link.
    set: Option<Record>,
    /// Whether the link has been asked for, and waits for the words of the secret's length.
    pub(in crate::page) is_due: bool,
}

impl Composing {
    /// Begins with an empty row.
    pub fn new(setup: Setup) -> Self {
        Self { setup, row: ActiveRow::new(setup.game, ""), set: None, is_due: false }
    }

    /// Makes a move, and returns the challenge if that completed one.
    pub(super) fn make(&mut self, env: &mut Environment, made: Move) -> Option<Challenge> {
        match made {
            Move::Input(input) => self.take(input),
            Move::Enter | Move::Submit => return self.finish(env),
            _ => {}
        }
        None
    }

    /// Changes the secret. The row of a word grows to hold any length.
    fn take(&mut self, input: Input) {
        let game = self.setup.game;
        if game.word_list().is_none() {
            return self.row.take(input, None);
        }
        self.row.game = game.at_length(usize::MAX);
        self.row.take(input, None);
        let used = self.row.draft.places().len().max(self.row.draft.cursor());
        self.row.game = game.at_length(used.max(game.size().length));
    }

    /// Returns the secret of the link that was last made, if it is in no word list.
    pub fn unlisted(&self) -> Option<Code> {
        let round = &self.set.as_ref()?.round;
        round.puzzle().secret.filter(|_| round.setup().is_own())
    }

    /// Returns the challenge to the secret that has been entered, unless that is refused or its
    /// word list has yet to arrive.
    fn finish(&mut self, env: &mut Environment) -> Option<Challenge> {
        let game = self.setup.game.at_length(self.row.draft.places().len());
        let secret = self.row.checked(|text| game.read(text))?;
        (self.setup.game, self.row.game) = (game, game);
        self.is_due = game.missing_words(&env.dictionary).is_some();
        if self.is_due {
            return None;
        }
        self.set.take_if(|set| set.round.puzzle().secret != Some(secret));
        let set = self.set.get_or_insert_with(|| {
            let puzzle = env.set_puzzle(self.setup, secret);
            let record = env.begin(Origin::Challenge(Sender::Player), puzzle);
            // By this, the friend's reply is known to be about a secret that the player chose.
            slots::save(&mut env.storage, &record);
            record
        });
        let puzzle = set.round.puzzle().clone();
        Some(Challenge { puzzle, rival: None, identity: Some(set.identity()), name: None })
    }
}
