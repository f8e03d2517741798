//! What a board component is given to draw.

use super::activity::Activity;
use super::notes_editor::PegNotesEditor;
use super::row::ActiveRow;
use crate::play::{Board, Mode, Round, Status};
use crate::scoring::{Code, Mark, Turn, best_mark};

/// What the player may see of one of several boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pane {
    /// Its clues.
    pub turns: Vec<Turn>,
    /// Whether its secret has been guessed.
    pub is_solved: bool,
    /// Its secret, once that is known to have been missed.
    pub missed: Option<Code>,
}

impl Pane {
    /// Returns what the player may see of each of a round's boards.
    fn all_of(round: &Round) -> Vec<Self> {
        let pane = |board: &Board| Self {
            turns: board.turns().into(),
            is_solved: board.is_solved(),
            missed: round.missed_on(board),
        };
        round.boards().iter().map(pane).collect()
    }
}

/// What the player may see of a board. It has no secret in it before the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// Where the clues come from.
    pub mode: Mode,
    /// Every clue on the board, or on the chosen one of several.
    pub turns: Vec<Turn>,
    /// The boards, if there are several.
    pub panes: Vec<Pane>,
    /// Which of those the player is looking at.
    pub chosen: Option<usize>,
    /// How many of the first are a riddle's own.
    pub given: usize,
    /// How many rows can still be entered, if there is a limit.
    pub turns_left: Option<u32>,
    /// How far the round has come.
    pub status: Status,
    /// The secret of each board, once the game is over.
    pub secrets: Vec<Code>,
    /// The turn that was a lie, once the game is over.
    pub lie: Option<usize>,
    /// The row that is being entered.
    pub row: ActiveRow,
    /// The player's notes, on a board that keeps any.
    pub notes_editor: Option<PegNotesEditor>,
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
            _ => round
                .zip(activity.board_in_view())
                .map_or((Vec::new(), Some(1)), |(round, board)| {
                    (round.clues_on(board), round.turns_left())
                }),
        };
        Self {
            mode: activity.setup().mode,
            turns,
            panes: round.filter(|it| it.boards().len() > 1).map_or(Vec::new(), Pane::all_of),
            chosen: activity.chosen(),
            given: round.map_or(0, |round| round.puzzle().given.len()),
            turns_left,
            status: activity.status(),
            secrets: round.map_or(Vec::new(), Round::all_revealed),
            lie: round.and_then(Round::revealed_lie),
            row: activity.row().clone(),
            notes_editor: activity.guessing().map(|(_, guessing)| guessing.notes_editor),
            is_just_played: activity.is_just_played(),
        }
    }

    /// Returns the letters that the clues rule out on every one of several boards that is open.
    pub fn dead_letters(&self) -> Vec<u8> {
        let open = || self.panes.iter().filter(|pane| !pane.is_solved);
        let is_dead = |&it: &u8| open().all(|pane| best_mark(&pane.turns, it) == Some(Mark::Wrong));
        let tried = open().take(1).flat_map(|pane| &pane.turns);
        tried.flat_map(|turn| turn.guess.symbols()).copied().filter(is_dead).collect()
    }

    /// Tells whether guesses are still taken.
    pub fn is_open(&self) -> bool {
        !self.status.is_over()
    }
}
