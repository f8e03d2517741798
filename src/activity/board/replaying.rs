//! A game that is played again from some turn on, off the record.

use super::guessing::Guessing;
use super::panel::Asked;
use crate::activity::action::Move;
use crate::activity::environment::Environment;
use crate::play::Round;

/// A round that is never saved or counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replaying {
    /// The round.
    pub round: Round,
    /// The player's side of it.
    pub guessing: Guessing,
    /// Whether the coach helped.
    pub hinted: bool,
    /// The round before it was given up, while it can be brought back.
    pub(super) given_up: Option<Round>,
}

impl Replaying {
    /// Carries on with a round.
    pub fn new(round: Round) -> Self {
        Self { guessing: Guessing::new(*round.game(), ""), round, hinted: false, given_up: None }
    }

    /// Makes a move.
    pub(super) fn make(&mut self, env: &mut Environment, made: Move) {
        let Self { round, guessing, .. } = self;
        match made {
            Move::Input(input) => guessing.take(round, input),
            Move::Enter | Move::Submit => {
                guessing.think_out(round, env);
                guessing.submit(round, env);
            }
            Move::Think => _ = guessing.think_on(round, env),
            Move::GiveUp => {
                let before = round.clone();
                if guessing.give_up(round, env) {
                    self.given_up = Some(before);
                }
            }
            Move::Undo => {
                if let Some(before) = self.given_up.take() {
                    (*round, guessing.played_at) = (before, None);
                }
            }
            Move::Ask(Asked::Hint { .. }) => self.hinted |= !round.is_over(),
            _ => {}
        }
    }
}
