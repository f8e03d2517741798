//! A game that is played again from some turn on, off the record.

use super::guessing::Guessing;
use crate::activity::action::Move;
use crate::activity::environment::Environment;
use crate::format::Record;
use crate::play::Round;

/// A round that is never saved or counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replaying {
    /// The round.
    pub round: Round,
    /// The player's side of it.
    pub guessing: Guessing,
    /// The game that was really played.
    pub original: Record,
    /// Whether the step before it in the browser's history is that game's review.
    pub(in crate::activity) is_from_review: bool,
    /// The round before it was given up, while it can be brought back.
    pub(in crate::activity) given_up: Option<Round>,
}

impl Replaying {
    /// Takes a game up again after some of its turns.
    pub fn new(original: Record, turns: usize) -> Self {
        let (round, guessing) =
            (original.round.rewound(turns), Guessing::new(*original.round.game(), ""));
        Self { round, guessing, original, is_from_review: false, given_up: None }
    }

    /// Returns the replay as it stood after some of its own turns.
    pub(in crate::activity) fn rewound(&self, turns: usize) -> Self {
        let (round, is_from_review) = (self.round.rewound(turns), self.is_from_review);
        Self { round, is_from_review, ..Self::new(self.original.clone(), 0) }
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
            _ => {}
        }
    }
}
