//! What a board component is given to draw.

use super::activity::Activity;
use super::notepad::Notepad;
use super::row::ActiveRow;
use crate::play::{Mode, Round, Status};
use crate::scoring::{Code, Turn};

/// What the player may see of a board. It has no secret in it before the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// Where the clues come from.
    pub mode: Mode,
    /// Every clue on the board.
    pub turns: Vec<Turn>,
    /// How many of the first are a riddle's own.
    pub given: usize,
    /// How many rows can still be entered, if there is a limit.
    pub turns_left: Option<u32>,
    /// How far the round has come.
    pub status: Status,
    /// The secret, once the game is over.
    pub secret: Option<Code>,
    /// The turn that was a lie, once the game is over.
    pub lie: Option<usize>,
    /// The row that is being entered.
    pub row: ActiveRow,
    /// The player's notes, on a board that keeps any.
    pub notepad: Option<Notepad>,
    /// Whether the last turn was played here, as opposed to loaded.
    pub is_just_played: bool,
}

impl BoardView {
    /// Returns what the player may see. With no round or drill, that is one row and nothing more.
    pub fn of(activity: &Activity) -> Self {
        let round = activity.round();
        let (turns, turns_left) = match activity {
            Activity::Drilling(it) => {
                (it.drill.situation.turns.clone(), it.drill.situation.turns_left())
            }
            _ => round.map_or((Vec::new(), Some(1)), |round| (round.clues(), round.turns_left())),
        };
        Self {
            mode: activity.setup().mode,
            turns,
            given: round.map_or(0, |round| round.puzzle().given.len()),
            turns_left,
            status: activity.status(),
            secret: round.and_then(Round::revealed),
            lie: round.and_then(Round::revealed_lie),
            row: activity.row().clone(),
            notepad: activity.guessing().map(|(_, guessing)| guessing.notepad),
            is_just_played: activity.is_just_played(),
        }
    }

    /// Tells whether guesses are still taken.
    pub fn is_open(&self) -> bool {
        !self.status.is_over()
    }
}
