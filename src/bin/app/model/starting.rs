//! Starting a game: from the sheet, or with the last one's settings.

use super::{Model, Screen};
use crate::action::Action;
use crate::play::{Play, Purpose};
use crate::waiting::Waiting;
use hunch::notebook::Notebook;
use hunch::puzzle::{Puzzle, Setup};
use hunch::round::Status;
use hunch::route::Route;
use hunch::table::Table;

impl Model {
    /// Carries out an action in the new-game sheet.
    #[inline(never)]
    pub(super) fn fill_sheet(&mut self, action: Action) {
        let Some(form) = &mut self.sheet else { return };
        match (action, form.setup()) {
            (Action::Field(key, value), _) => form.set(key, &value),
            (Action::Preset(query), _) => (form.query, form.fault) = (query, None),
            (_, Err(fault)) => form.fault = Some(fault),
            (Action::Compose, Ok(setup)) => {
                let play = Play::composer(&mut self.house, setup.classic());
                self.go(play, &Route::Compose(self.kind));
            }
            (Action::Assist, Ok(setup)) => {
                self.assist(setup.classic(), true);
            }
            (_, Ok(setup)) => self.new_game(Some(setup)),
        }
    }

    /// Opens the assistant with blank notes, or if it `may_resume`, with any that have these settings.
    #[inline(never)]
    fn assist(&mut self, setup: Setup, may_resume: bool) {
        let stored = Notebook::load(&mut self.house.vault, self.kind);
        let (notebook, cleared) = if may_resume && stored.setup == setup {
            (stored, None)
        } else {
            // A double tap finds the notes already blank, and must keep the way back.
            let earlier = self.play().and_then(|play| play.cleared.clone());
            (Notebook::new(setup), Some(stored).filter(|old| !old.turns.is_empty()).or(earlier))
        };
        notebook.save(&mut self.house.vault);
        let play = Play { cleared, ..Play::assistant(&mut self.house, notebook) };
        self.go(play, &Route::Assistant(self.kind));
    }

    /// Starts a free game, with the last one's settings unless others are given. From any other
    /// board, a free game that is in progress is resumed and not replaced.
    pub(super) fn new_game(&mut self, chosen: Option<Setup>) {
        if let Some(play) =
            self.play().filter(|play| play.purpose == Purpose::Assist && chosen.is_none())
        {
            return self.assist(play.setup(), false);
        }
        let was_free = self.play().is_some_and(Play::is_free);
        let free = Play::new(Table::free(&mut self.house, self.kind), Purpose::Game);
        let setup = chosen.unwrap_or(free.setup());
        if chosen.is_none() && !was_free && free.round().status() == Status::Playing {
            let note = Some("Back to your game in progress.");
            self.go(Play { note, ..free }, &Route::Free(self.kind));
        } else if self.await_words(&setup.game, Some(setup)) {
            self.arrived = true;
        } else if setup.mode.is_riddle() {
            let seed = self.house.world.random(u32::MAX);
            (self.waiting, self.sheet) = (Some(Waiting::Riddle(setup, seed)), None);
        } else {
            self.start(self.house.deal(setup));
        }
    }

    /// Makes a puzzle the free game, and shows it.
    pub(super) fn start(&mut self, puzzle: Puzzle) {
        let mut table = Table::start(&mut self.house, puzzle);
        if let Screen::Play(earlier) = &self.screen {
            table.inherit_undo(&earlier.table);
        }
        self.go(Play::new(table, Purpose::Game), &Route::Free(self.kind));
    }
}
