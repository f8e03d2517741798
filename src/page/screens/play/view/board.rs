//! What a board component is given to draw.

use crate::games::Game;
use crate::page::screens::play::guessing::PegNotesEditor;
use crate::page::screens::play::row::ActiveRow;
use crate::play::{Mode, Pane, Round, Status};
use crate::scoring::{Code, Mark, Turn, best_mark, ruled_out};

/// The most boards whose marks a key shows, one in each corner.
const MOST_ON_A_KEY: usize = 4;

/// The row that is being entered, which is all that a key changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowView {
    /// The row.
    pub row: ActiveRow,
    /// What a screen reader should say of the last move, where the live message does not cover it.
    pub narration: String,
}

/// What the player may see of a board, but for that row. It has no secret in it before the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// The game, at the length of the row.
    pub game: Game,
    /// Where the clues come from.
    pub mode: Mode,
    /// Every clue on the board, or on the chosen one of several.
    pub turns: Vec<Turn>,
    /// The boards, if there are several.
    pub panes: Vec<Pane>,
    /// Which of those the player is looking at.
    pub chosen: Option<usize>,
    /// How many of the first turns are a riddle's own.
    pub given: usize,
    /// How many rows can still be entered, if there is a limit.
    pub turns_left: Option<u32>,
    /// How far the round has come.
    pub status: Status,
    /// The secret of each board, once the game is over.
    pub secrets: Vec<Code>,
    /// The turn that was a lie, once the game is over.
    pub lie: Option<usize>,
    /// The player's notes, on a board that keeps any.
    pub notes: Option<PegNotesEditor>,
    /// The place of the row that a tool for notes works on.
    pub marked_place: usize,
    /// Whether the last turn was played here, as opposed to loaded.
    pub is_just_played: bool,
    /// What the button that enters the row says, if that is a secret and not a guess.
    pub submit_label: Option<&'static str>,
}

impl BoardView {
    /// Returns a board that has one row, and nothing more.
    pub(in crate::page::screens::play) fn of_row(
        row: &ActiveRow,
        mode: Mode,
        status: Status,
    ) -> Self {
        Self {
            game: row.game,
            mode,
            turns: Vec::new(),
            panes: Vec::new(),
            chosen: None,
            given: 0,
            turns_left: Some(1),
            status,
            secrets: Vec::new(),
            lie: None,
            notes: None,
            marked_place: row.draft.marked_hole(),
            is_just_played: false,
            submit_label: None,
        }
    }

    /// Shows a round, of whose boards the player may be looking at one.
    pub(in crate::page::screens::play) fn show(&mut self, round: &Round, chosen: Option<usize>) {
        self.turns = round.clues_on(&round.boards()[chosen.unwrap_or(0)]);
        self.panes = round.panes();
        (self.chosen, self.given) = (chosen, round.puzzle().given.len());
        (self.turns_left, self.secrets) = (round.turns_left(), round.all_revealed());
        self.lie = round.revealed_lie();
    }

    /// Returns the letters that the clues rule out on every one of several boards that is open.
    pub fn dead_letters(&self) -> Vec<u8> {
        let mut open = self.panes.iter().filter(|it| !it.is_solved).map(|it| ruled_out(&it.turns));
        let mut dead = open.next().unwrap_or_default();
        open.for_each(|out| dead.retain(|letter| out.contains(letter)));
        dead
    }

    /// Tells whether there are several boards of letters, and few enough for a key to show them all.
    pub fn has_marks_on_keys(&self) -> bool {
        self.game.word_list().is_some() && (2..=MOST_ON_A_KEY).contains(&self.panes.len())
    }

    /// Returns the best mark that a letter has had on each open board, beside the board's index, if
    /// the keys show those.
    pub fn marks_by_board(&self, letter: u8) -> Vec<(usize, Mark)> {
        let open = self.panes.iter().enumerate().filter(|(_, pane)| !pane.is_solved);
        let marks = open.filter_map(|(index, pane)| Some((index, best_mark(&pane.turns, letter)?)));
        marks.filter(|_| self.has_marks_on_keys()).collect()
    }

    /// Tells whether the keys show the marks of the chosen board alone.
    pub fn keys_follow_choice(&self) -> bool {
        self.panes.len() > MOST_ON_A_KEY
    }

    /// Tells whether guesses are still taken.
    pub fn is_open(&self) -> bool {
        !self.status.is_over()
    }
}
