//! Moving from screen to screen, and keeping up with the clock.

use super::State;
use crate::activity::board::{Activity, Asked, Board, Note, Panel, Replaying};
use crate::activity::effect::Effect;
use crate::activity::screen::Screen;
use crate::format::{Origin, Route};

impl State {
    /// Goes to an address that the player chose.
    pub(super) fn navigate(&mut self, hash: String) {
        self.put_early_aside();
        self.hash = hash;
        self.take_early_up();
        self.reopen();
    }

    /// Opens the screen at the address afresh.
    pub(super) fn reopen(&mut self) {
        let route = Route::parse(&self.hash);
        self.kind = route.as_ref().ok().and_then(Route::kind).unwrap_or(self.kind);
        self.today = self.env.clock.today();
        let screen = Screen::at(route, &mut self.env);
        self.show(screen);
    }

    /// Puts a screen in place of the last one.
    fn show(&mut self, screen: Screen) {
        (self.screen, self.sheet, self.waiting) = (screen, None, None);
        // The new screen may ask what the last one did, and must still hear the answer.
        self.coach.forget();
        self.effects.extend([Effect::Arrive, Effect::ShowActiveRow]);
    }

    /// Shows a board that was not reached by a link, and gives it an address.
    pub(super) fn go(&mut self, board: Board, route: &Route) {
        self.hash = route.hash();
        self.effects.push(Effect::PushAddress(self.hash.clone()));
        self.show(Screen::Board(Box::new(board)));
    }

    /// Plays the round on the board again from after some turns.
    pub(super) fn replay(&mut self, turns: usize) {
        let Some(round) = self.board().and_then(|board| board.activity.round()) else { return };
        let board = Board::new(Activity::Replaying(Replaying::new(round.rewound(turns))));
        self.show(Screen::Board(Box::new(Board { note: Some(Note::ReplayBegun), ..board })));
    }

    /// Goes back from a replay to the game that it came from, with its review open.
    pub(super) fn leave_replay(&mut self) {
        self.reopen();
        if let Screen::Board(board) = &mut self.screen
            && board.activity.status().is_over()
        {
            board.panel = Panel::asking(Asked::Review);
        }
    }

    /// Follows the clock.
    pub(super) fn tick(&mut self) {
        self.today = self.env.clock.today();
        self.minutes_to_midnight = self.env.clock.minutes_to_midnight();
        // After midnight the open puzzle is no longer today's, so it takes its own date's address.
        if let Some(Origin::Daily(date)) = self.board().and_then(|board| board.activity.origin())
            && date != self.today
            && Route::parse(&self.hash) == Ok(Route::Daily(self.kind, None))
        {
            self.hash = Route::Daily(self.kind, Some(date)).hash();
            self.effects.push(Effect::ReplaceAddress(self.hash.clone()));
        }
    }
}
