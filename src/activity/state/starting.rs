//! Starting an activity: from the sheet, or with the last one's settings.

use super::{State, Waiting};
use crate::activity::board::{Activity, Assisting, Board, Composing, Note, Playing};
use crate::activity::effect::Effect;
use crate::activity::form::Form;
use crate::activity::screen::Screen;
use crate::format::{Origin, Route};
use crate::play::{Puzzle, Setup, Status};
use crate::player::notes::Notes;

impl State {
    /// Begins something with the sheet's settings, unless a field is wrong.
    pub(super) fn submit_sheet(&mut self, begin: fn(&mut Self, Setup)) {
        if let Some(setup) = self.sheet.as_mut().and_then(Form::submit) {
            begin(self, setup);
        }
    }

    /// Opens the board on which to choose a secret for a friend.
    pub(super) fn compose(&mut self, setup: Setup) {
        let board = Board::new(Activity::Composing(Composing::new(setup.classic())));
        self.go(board, &Route::Compose(self.kind));
    }

    /// Opens the assistant, with the stored notes if they have these settings.
    pub(super) fn assist(&mut self, setup: Setup) {
        let (stored, setup) = (Notes::load(&mut self.env.storage, self.kind), setup.classic());
        if stored.setup == setup {
            let board = Board::new(Activity::Assisting(Assisting::new(stored)));
            self.go(board, &Route::Assistant(self.kind));
        } else {
            self.assist_afresh(setup);
        }
    }

    /// Opens the assistant with blank notes.
    fn assist_afresh(&mut self, setup: Setup) {
        let earlier = match &self.screen {
            Screen::Board(board) if let Activity::Assisting(it) = &board.activity => Some(it),
            _ => None,
        };
        let assisting = Assisting::start(&mut self.env.storage, setup, earlier);
        self.go(Board::new(Activity::Assisting(assisting)), &Route::Assistant(self.kind));
    }

    /// Starts afresh: the assistant's notes, or else the free game with the last one's settings.
    /// From any other board, a free game that is in progress is resumed and not replaced.
    pub(super) fn new_game(&mut self) {
        let activity = self.board().map(|board| &board.activity);
        if let Some(Activity::Assisting(assisting)) = activity {
            return self.assist_afresh(assisting.notes.setup);
        }
        let was_free = activity.and_then(Activity::origin) == Some(Origin::Free);
        let free = Activity::Playing(Playing::free(&mut self.env, self.kind));
        if !was_free && free.status() == Status::Playing {
            let board = Board { note: Some(Note::GameResumed), ..Board::new(free) };
            self.go(board, &Route::Free(self.kind));
        } else {
            self.start_game(free.setup());
        }
    }

    /// Starts a free game with some settings, as soon as there is a puzzle for it.
    pub(super) fn start_game(&mut self, setup: Setup) {
        if self.await_words(&setup.game, Some(setup)) {
            self.effects.push(Effect::Arrive);
        } else if setup.mode.is_riddle() {
            let seed = self.env.random.bits() as u32;
            (self.waiting, self.sheet) = (Some(Waiting::Riddle(setup, seed)), None);
        } else {
            let puzzle = self.env.deal(setup);
            self.start_puzzle(puzzle);
        }
    }

    /// Makes a puzzle the free game, and shows it.
    pub(super) fn start_puzzle(&mut self, puzzle: Puzzle) {
        let mut playing = Playing::start(&mut self.env, puzzle);
        if let Screen::Board(board) = &self.screen
            && let Activity::Playing(earlier) = &board.activity
        {
            playing.inherit_undo(earlier);
        }
        self.go(Board::new(Activity::Playing(playing)), &Route::Free(self.kind));
    }
}
