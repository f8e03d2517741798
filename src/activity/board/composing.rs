//! Choosing a secret for a friend.

use super::row::ActiveRow;
use crate::activity::action::Move;
use crate::activity::environment::Environment;
use crate::format::{Challenge, Origin, Record, Sender};
use crate::play::Setup;
use crate::player::saves;

/// A secret that is being entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Composing {
    /// The settings that the friend will play with.
    pub setup: Setup,
    /// The secret so far.
    pub row: ActiveRow,
    /// The game that was last set, so that a second press gives the same link.
    set: Option<Record>,
}

impl Composing {
    /// Begins with an empty row.
    pub fn new(setup: Setup) -> Self {
        Self { setup, row: ActiveRow::new(setup.game, ""), set: None }
    }

    /// Makes a move, and returns the challenge if that completed one.
    pub(super) fn make(&mut self, env: &mut Environment, made: Move) -> Option<Challenge> {
        match made {
            Move::Input(input) => self.row.take(input, None),
            Move::Enter | Move::Submit => return self.finish(env),
            _ => {}
        }
        None
    }

    /// Returns the challenge to the secret that has been entered, unless that is refused.
    fn finish(&mut self, env: &mut Environment) -> Option<Challenge> {
        let game = self.setup.game;
        let secret = self.row.checked(|text| {
            let secret = game.read(text)?;
            game.allow(&secret, &[], &env.dictionary).map(|()| secret)
        })?;
        self.set.take_if(|set| set.round.puzzle().secret != Some(secret));
        let set = self.set.get_or_insert_with(|| {
            let puzzle = env.set_puzzle(self.setup, secret);
            let record = env.begin(Origin::Challenge(Sender::Player), puzzle);
            // By this, the friend's reply is known to be about a secret that the player chose.
            saves::save(&mut env.storage, &record);
            record
        });
        let puzzle = set.round.puzzle().clone();
        Some(Challenge { puzzle, rival: None, identity: Some(set.identity()), name: None })
    }
}
