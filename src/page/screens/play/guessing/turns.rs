//! Entering guesses and having them scored, whatever they are for.

use super::picked::Picked;
use super::source::Synced;
use super::state::{Guessing, Latest, Source};
use crate::games::{Edit, Strictness};
use crate::page::environment::{Environment, Moment};
use crate::page::screens::play::action::Input;
use crate::page::screens::play::outcome::Outcome;
use crate::play::adversary::ClueCount;
use crate::play::{Board, Mode, Round};
use crate::player::items::peg_notes::PegNotes;
use crate::player::items::settings::{Setting, Settings};
use crate::scoring::{Clue, Code, Scoring};

/// How many secrets the adversary weighs before the page gets a turn to draw.
pub const SLICE: u32 = 40_000;

/// For this many milliseconds after the last guess, Enter is taken as a double press.
const DOUBLE_PRESS: u64 = 700;

impl Guessing {
    /// Turns to another board, or changes the row or the notes, and saves the change.
    pub(super) fn take(&mut self, env: &mut Environment, input: Input) -> Outcome {
        let Some(round) = self.source.get().round() else {
            return self.source.get_mut().edit(&mut self.row, input);
        };
        let (last, notes) = (round.turns().last().or(round.puzzle().given.last()), self.notes);
        let input = match input {
            Input::Look(pick) => {
                (self.picked, self.latest) = (self.picked.after(pick, round), Latest::Board);
                return Outcome::Adjusted;
            }
            input if round.is_over() => {
                self.overran |= matches!(input, Input::Edit(Edit::Type(_)));
                return Outcome::Ignored;
            }
            Input::Edit(edit) => {
                self.notes.take(round.game(), &self.row.draft, edit).map(Input::Edit)
            }
            input => Some(input),
        };
        let text = self.row.draft.text();
        let outcome =
            input.map_or(Outcome::Ignored, |it| self.row.take(it, last.map(|it| it.guess)));
        if outcome == Outcome::Edited {
            self.latest = Latest::Row;
        }
        if let Source::Saved(saved) = &mut self.source {
            if self.notes.peg_notes != notes.peg_notes {
                self.notes.peg_notes.save(&mut env.storage, &saved.record);
            }
            if self.row.draft.text() != text {
                saved.note_typing(env, &self.row.draft);
            }
        }
        outcome.max(Outcome::Adjusted.only_if(self.notes != notes))
    }

    /// Tells whether Enter should go on to the next game. It should not when it is a double press,
    /// or ends a guess that was typed after the game was over: the player would never see the result.
    pub(in crate::page::screens::play) fn enter_starts_next(&mut self, now: Moment) -> bool {
        match &self.source {
            Source::Exercise(tried) => {
                tried.graded_at.is_some_and(|at| now.since(at) >= DOUBLE_PRESS)
            }
            _ => {
                self.round().is_some_and(Round::is_over)
                    && !std::mem::take(&mut self.overran)
                    && !self.is_double_press(now)
            }
        }
    }

    /// Tells whether the row has nothing in it but the pegs that were held.
    fn is_untouched(&self, round: &Round) -> bool {
        let held = round.turns().last().map(|turn| self.notes.row_after(&turn.guess));
        self.row.is_empty() || (!self.row.is_unreadable && held == Some(self.row.draft.text()))
    }

    /// Tells whether a press comes hard on the one that ended the last turn.
    fn is_double_press(&self, now: Moment) -> bool {
        self.played_at.is_some_and(|at| now.since(at) < DOUBLE_PRESS)
    }

    /// Plays what has been entered, unless another tab has put another game on the board.
    pub(super) fn submit(&mut self, env: &mut Environment) -> Outcome {
        let answered = self.think(env, u32::MAX);
        match self.catch_up(env) {
            Synced::Unchanged => answered.max(self.play_row(env)),
            Synced::MovedOn => answered.max(Outcome::Changed).max(self.play_row(env)),
            Synced::Replaced => Outcome::Changed,
        }
    }

    /// Plays the row in the round, or hands it to the source. The adversary may need longer.
    fn play_row(&mut self, env: &mut Environment) -> Outcome {
        let Some(round) = self.source.get().round() else {
            let outcome = self.source.get_mut().submit(&mut self.row, env);
            if self.round().is_some() {
                self.lay_out("");
                self.played_at = Some(env.moment());
            }
            return outcome;
        };
        // The refusal of an untouched row would take the place of the clue that was just given.
        if round.is_over() || (self.is_untouched(round) && self.is_double_press(env.moment())) {
            return Outcome::Ignored;
        }
        let is_adversary = round.setup().mode == Mode::Adversary;
        let guess = self.row.checked(|text| round.check(text, &env.dictionary));
        let Some(guess) = guess.filter(|it| self.row.is_warned || !self.warn_against(it, env))
        else {
            return Outcome::Refused;
        };
        self.row.restart(&self.notes.row_after(&guess));
        self.notes.tool = None;
        if is_adversary {
            self.count = Some(ClueCount::new(guess));
            return self.think(env, SLICE).max(Outcome::Edited);
        }
        let clue = self.source.get_mut().round_mut().and_then(|round| round.record(guess).ok());
        self.end_turn(clue, env)
    }

    /// Warns that a word cannot be any answer, if the player has asked to be, and returns whether
    /// it did. In a riddle, each warning would be a free try.
    fn warn_against(&mut self, guess: &Code, env: &mut Environment) -> bool {
        let Some(round) = self.source.get().round() else { return false };
        let (scoring, boards) = (round.game().scoring(), round.boards());
        let check = |board: &Board| Strictness::Strict.check(scoring, guess, board.turns());
        if matches!(scoring, Scoring::Marks { .. })
            && !round.setup().mode.is_riddle()
            && boards.iter().all(|board| board.is_solved() || check(board).is_err())
            && let Err(objection) = check(&boards[self.picked.chosen(round).unwrap_or(0)])
            && Settings::load(&mut env.storage).is_on(Setting::Caution)
        {
            self.row.warn(objection);
        }
        self.row.is_warned
    }

    /// Lets the adversary weigh some more secrets, and answer if that was all of them.
    pub(super) fn think(&mut self, env: &mut Environment, slice: u32) -> Outcome {
        let Some(round) = self.source.get_mut().round_mut() else { return Outcome::Ignored };
        let is_done = |count: &mut ClueCount| {
            count.advance(round.game(), round.turns(), &env.dictionary, slice)
        };
        match self.count.take_if(is_done).and_then(|count| round.dodge(&count).ok()) {
            Some(clue) => self.end_turn(Some(clue), env),
            None => Outcome::Ignored,
        }
    }

    /// Ends the round as a loss, if it has a clue.
    pub(super) fn give_up(&mut self, env: &mut Environment) -> Outcome {
        match self.source.get_mut().round_mut() {
            Some(round) if round.can_be_given_up() => round.give_up(),
            _ => return Outcome::Ignored,
        }
        self.end_turn(None, env)
    }

    /// Saves a turn that has just ended, with a clue unless the game was given up.
    fn end_turn(&mut self, clue: Option<Clue>, env: &mut Environment) -> Outcome {
        (self.played_at, self.count, self.overran) = (Some(env.moment()), None, false);
        (self.row.objection, self.latest) = (None, Latest::Turn);
        // Of several boards, the one that was solved is heard, or else the chosen one.
        let heard = self.round().zip(self.chosen()).and_then(|(round, chosen)| {
            let is_solving =
                |board: &Board| board.is_solved() && board.turns().len() == round.turns().len();
            let turn = round.boards()[chosen].turns().last()?;
            (!round.boards().iter().any(is_solving)).then_some(turn.clue)
        });
        self.source.get_mut().end_turn(env);
        self.save(env);
        match clue.filter(|_| self.round().is_some_and(|round| !round.is_over())) {
            Some(clue) => Outcome::Played(heard.unwrap_or(clue)),
            None => {
                self.picked = Picked::default();
                Outcome::Ended(clue)
            }
        }
    }

    /// Keeps the game and its row, if it is one that is kept.
    pub(super) fn save(&self, env: &mut Environment) {
        self.source.get().save(env);
        if let Some(saved) = self.saved() {
            saved.save_draft(env, &self.row.draft);
        }
    }

    /// Takes in what other tabs have done to the game and its notes. The row stays if it is still
    /// for the same puzzle.
    pub(super) fn catch_up(&mut self, env: &mut Environment) -> Synced {
        let synced = self.source.get_mut().sync(env);
        match synced {
            Synced::Unchanged => {}
            Synced::MovedOn => self.lay_out(&self.row.draft.text()),
            Synced::Replaced => self.lay_out(""),
        }
        if let Source::Saved(saved) = &self.source {
            self.notes.peg_notes = PegNotes::load(&mut env.storage, &saved.record);
        }
        synced
    }

    /// Marks a saved game as one that the coach helped with, now that a hint has been shown.
    pub(in crate::page::screens::play) fn note_hint(&mut self, env: &mut Environment) -> Outcome {
        if self.saved().is_none_or(|saved| saved.record.hinted) {
            return Outcome::Ignored;
        }
        let synced = self.catch_up(env);
        if let Source::Saved(saved) = &mut self.source
            && synced != Synced::Replaced
        {
            saved.note_hint(env);
        }
        Outcome::Changed.only_if(synced != Synced::Unchanged)
    }
}
