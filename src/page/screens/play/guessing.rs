//! Entering guesses at a round and having them scored, whether or not the round is saved.

use super::action::Input;
use super::choosing::Picked;
use super::notes_editor::PegNotesEditor;
use super::row::ActiveRow;
use crate::games::{Edit, Game, Strictness};
use crate::page::environment::{Environment, Moment};
use crate::play::adversary::ClueCount;
use crate::play::{Board, Mode, Round};
use crate::player::items::settings::{Setting, Settings};
use crate::scoring::{Code, Scoring};

/// How many secrets the adversary weighs before the page gets a turn to draw.
const SLICE: u32 = 40_000;

/// For this many milliseconds after the last guess, Enter is taken as a double press.
pub(super) const DOUBLE_PRESS: u64 = 700;

/// The player's side of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guessing {
    /// The guess that is being entered.
    pub row: ActiveRow,
    /// The player's notes.
    pub notes_editor: PegNotesEditor,
    /// Which of several boards the player is looking at.
    pub(super) picked: Picked,
    /// When the last turn ended, if it was played here as opposed to loaded.
    pub(super) played_at: Option<Moment>,
    /// The adversary's count, while it is choosing a clue.
    count: Option<ClueCount>,
    /// Whether the player has typed on past the end of the game.
    overran: bool,
}

impl Guessing {
    /// Begins with some text in the row.
    pub(super) fn new(game: Game, draft: &str) -> Self {
        let (row, notes_editor) = (ActiveRow::new(game, draft), PegNotesEditor::default());
        let picked = Picked::default();
        Self { row, notes_editor, picked, played_at: None, count: None, overran: false }
    }

    /// Turns to another board, or changes the guess or the notes of a round that is not over.
    pub(super) fn take(&mut self, round: &Round, input: Input) {
        if let Input::Look(pick) = input {
            self.picked = self.picked.after(pick, round);
            return;
        }
        if round.is_over() {
            self.overran |= matches!(input, Input::Edit(Edit::Type(_)));
            return;
        }
        let input = match input {
            Input::Edit(edit) => {
                self.notes_editor.take(round.game(), &self.row.draft, edit).map(Input::Edit)
            }
            input => Some(input),
        };
        if let Some(input) = input {
            self.row.take(input, round.clues().last().map(|turn| turn.guess));
        }
    }

    /// Tells whether Enter should start the next game. It should not when it is a double press, or
    /// ends a guess that was typed after the game was over: the player would never see the result.
    pub(super) fn enter_starts_next(&mut self, round: &Round, now: Moment) -> bool {
        round.is_over() && !std::mem::take(&mut self.overran) && !self.is_double_press(now)
    }

    /// Tells whether the row has nothing in it but the pegs that were held.
    pub fn is_untouched(&self, round: &Round) -> bool {
        let held = round.turns().last().map(|turn| self.notes_editor.row_after(&turn.guess));
        self.row.is_empty() || (!self.row.is_unreadable && held == Some(self.row.draft.text()))
    }

    /// Tells whether a press comes hard on the one that ended the last turn.
    fn is_double_press(&self, now: Moment) -> bool {
        self.played_at.is_some_and(|at| now.since(at) < DOUBLE_PRESS)
    }

    /// Plays the guess that has been entered, and returns whether that ended a turn. The adversary
    /// may need longer.
    pub(super) fn submit(&mut self, round: &mut Round, env: &mut Environment) -> bool {
        // The refusal of an untouched row would take the place of the clue that was just given.
        if round.is_over() || (self.is_untouched(round) && self.is_double_press(env.moment())) {
            return false;
        }
        let Some(guess) = self.row.checked(|text| round.check(text, &env.dictionary)) else {
            return false;
        };
        if !self.row.is_warned && self.warn_against(&guess, round, env) {
            return false;
        }
        self.row.restart(&self.notes_editor.row_after(&guess));
        self.notes_editor.tool = None;
        if round.setup().mode == Mode::Adversary {
            self.count = Some(ClueCount::new(guess));
            return self.think_on(round, env);
        }
        let is_played = round.record(guess).is_ok();
        self.end_turn_if(is_played, round, env)
    }

    /// Warns that a word cannot be any answer, if the player has asked to be, and returns whether
    /// it did. In a riddle, each warning would be a free try.
    fn warn_against(&mut self, guess: &Code, round: &Round, env: &mut Environment) -> bool {
        let (scoring, boards) = (round.game().scoring(), round.boards());
        let check = |board: &Board| Strictness::Strict.check(scoring, guess, board.turns());
        if matches!(scoring, Scoring::Marks { .. })
            && !round.setup().mode.is_riddle()
            && boards.iter().all(|board| board.is_solved() || check(board).is_err())
            && let Err(objection) = check(&boards[self.picked.chosen(round).unwrap_or(0)])
            && Settings::load(&mut env.storage).is_on(Setting::Caution)
        {
            self.row.refuse(objection);
            self.row.is_warned = true;
        }
        self.row.is_warned
    }

    /// Tells whether the adversary has yet to answer the last guess.
    pub fn is_thinking(&self) -> bool {
        self.count.is_some()
    }

    /// Lets the adversary work for a moment, and returns whether that ended a turn.
    pub(super) fn think_on(&mut self, round: &mut Round, env: &mut Environment) -> bool {
        self.think(round, env, SLICE)
    }

    /// Has the adversary answer at once, and returns whether it had a guess to answer.
    pub(super) fn think_out(&mut self, round: &mut Round, env: &mut Environment) -> bool {
        self.think(round, env, u32::MAX)
    }

    /// Lets the adversary weigh some more secrets, and returns whether it then answered.
    fn think(&mut self, round: &mut Round, env: &mut Environment, slice: u32) -> bool {
        let is_done = |count: &mut ClueCount| {
            count.advance(round.game(), round.turns(), &env.dictionary, slice)
        };
        let is_answered = self.count.take_if(is_done).is_some_and(|it| round.dodge(&it).is_ok());
        self.end_turn_if(is_answered, round, env)
    }

    /// Ends the round as a loss, and returns whether it could be.
    pub(super) fn give_up(&mut self, round: &mut Round, env: &mut Environment) -> bool {
        let is_under_way = !round.is_over() && !round.turns().is_empty();
        if is_under_way {
            round.give_up();
        }
        self.end_turn_if(is_under_way, round, env)
    }

    /// Notes the end of a turn if there was one, and returns whether there was.
    fn end_turn_if(&mut self, has_ended: bool, round: &Round, env: &mut Environment) -> bool {
        if has_ended {
            (self.played_at, self.count, self.overran) = (Some(env.moment()), None, false);
            self.row.objection = None;
            if round.is_over() {
                self.picked = Picked::default();
            }
        }
        has_ended
    }
}
