//! A game that is played again from some turn on, off the record.

use super::action::Move;
use super::guessing::Guessing;
use crate::page::environment::Environment;
use crate::page::finished::Finished;
use crate::play::Round;

/// A round that is never saved or counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replaying {
    /// The round.
    pub round: Round,
    /// The player's side of it.
    pub guessing: Guessing,
    /// The game that was really played.
    pub original: Finished,
    /// Whether the step before it in the browser's history is that game's review.
    pub(in crate::page) is_from_review: bool,
    /// The round before it was given up, while it can be brought back.
    pub(in crate::page) given_up: Option<Round>,
}

impl Replaying {
    /// Takes a game up again after some of its turns.
    pub fn new(original: Finished, turns: usize) -> Self {
        let (round, guessing) =
            (original.game.round.rewound(turns), Guessing::new(*original.game.round.game(), ""));
        Self { round, guessing, original, is_from_review: false, given_up: None }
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
