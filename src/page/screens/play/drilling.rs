//! Practising one position.

use super::action::Move;
use super::guessing::DOUBLE_PRESS;
use super::row::ActiveRow;
use crate::coach::protocol::Grade;
use crate::games::Objection;
use crate::page::environment::{Environment, Moment};
use crate::player::items::drills::{Drill, Try};
use crate::scoring::Code;

/// A drill, and the player's answer to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drilling {
    /// The drill, as it stood when it was opened.
    pub drill: Drill,
    /// The guess that is being entered.
    pub row: ActiveRow,
    /// The guess that has been submitted.
    pub answer: Option<Code>,
    /// The first guess that was graded. Only that one counts, as the coach's is then shown.
    pub counted: Option<Code>,
    /// When the answer was graded, once it has been.
    graded_at: Option<Moment>,
}

impl Drilling {
    /// Lays out a drill.
    pub fn new(drill: Drill) -> Self {
        let row = ActiveRow::new(drill.situation.setup.game, "");
        Self { drill, row, answer: None, counted: None, graded_at: None }
    }

    /// Makes a move.
    pub(super) fn make(&mut self, env: &Environment, made: Move) {
        let (game, turns) = (self.row.game, &self.drill.situation.turns);
        if matches!(made, Move::Input(_) | Move::Undo) && self.answer.take().is_some() {
            self.row.clear();
            self.graded_at = None;
        }
        match made {
            Move::Input(input) => self.row.take(input, turns.last().map(|turn| turn.guess)),
            Move::Enter | Move::Submit => {
                self.answer = self.row.checked(|text| {
                    let guess = game.read(text)?;
                    if turns.iter().any(|turn| turn.guess == guess) {
                        return Err(Objection::AlreadyTried(guess));
                    }
                    game.allow(&guess, turns, &env.dictionary).map(|()| guess)
                });
            }
            _ => {}
        }
    }

    /// Tells whether Enter, pressed `now`, should go on to the next drill.
    pub(super) fn enter_starts_next(&self, now: Moment) -> bool {
        self.graded_at.is_some_and(|at| now.since(at) >= DOUBLE_PRESS)
    }

    /// Saves the result of the player's answer, if it is the first.
    pub(in crate::page) fn note_grade(&mut self, env: &mut Environment, grade: Grade) {
        self.graded_at = Some(env.moment());
        if self.counted.is_none() {
            self.counted = self.answer;
            let tried =
                Try { day: env.clock.today(), at: env.stamp(), is_passed: !grade.is_fault() };
            Drill { last_try: Some(tried), ..self.drill.clone() }.keep(&mut env.storage);
        }
    }
}
