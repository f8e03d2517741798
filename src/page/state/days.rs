//! Keeping up with the clock, and with the day's puzzles.

use super::State;
use crate::format::{Origin, Record, Route};
use crate::games::Series;
use crate::page::effect::Effect;
use crate::page::screen::{Problem, Screen};
use crate::play::Status;
use crate::player::games::dailies::Done;
use crate::player::games::{GameQuery, slots};
use crate::player::store::SavedGame;

/// An hour, in milliseconds.
const HOUR: u64 = 3_600_000;

impl State {
    /// Learns which of today's puzzles are done.
    pub(super) fn count_dailies(&mut self) {
        self.done = Done::load(&mut self.env.storage, self.today);
    }

    /// Takes the date from the clock, and returns whether it has changed.
    pub(super) fn turn_day(&mut self) -> bool {
        let is_new_day = std::mem::replace(&mut self.today, self.env.clock.today()) != self.today;
        if is_new_day {
            self.count_dailies();
        }
        is_new_day
    }

    /// Returns the series whose daily puzzle comes next, if the board has another that is finished.
    pub fn next_daily(&self) -> Option<Series> {
        let activity = &self.board()?.activity;
        let is_daily = matches!(activity.origin(), Some(Origin::Daily(_)));
        let next = self.done.next().filter(|_| is_daily && activity.status().is_over());
        next.map(|kind| self.settings.series(kind))
    }

    /// Deals a fresh game in place of a free one that ended on an earlier day, and at least `age`
    /// milliseconds ago, or that is not in play and not in the player's language. Returns whether
    /// it did.
    pub(super) fn replace_stale_game(&mut self, age: u64) -> bool {
        let free = self.board().map(|board| &board.activity).filter(|it| it.is_free_game());
        let series = self.settings.series(self.kind);
        let is_old = |game: &&Record| {
            let since = self.env.clock.now().saturating_sub(game.at);
            (game.round.is_over() && game.day < self.today && since >= age)
                || (!game.is_in_play() && game.series().language != series.language)
        };
        let Some(game) = free.and_then(|it| it.record()).filter(is_old) else { return false };
        let setup = game.round.setup().in_language(series.language);
        // Back must not lead to another spelling of the same address.
        self.hash = Route::Free(self.kind).hash();
        self.effects.push(Effect::ReplaceAddress(self.hash.clone()));
        self.start_game(setup);
        true
    }

    /// Goes back to yesterday's puzzle, if midnight came while the player was at it and a reload
    /// has opened today's.
    pub(super) fn keep_last_nights_daily(&mut self) {
        let is_touched = self.board().is_some_and(|board| {
            board.activity.status() != Status::Started || !board.activity.row().draft.is_blank()
        });
        let Ok(Route::Daily(series, None)) = Route::parse(&self.hash) else { return };
        let (today, now) = (self.today.index(), self.env.clock.now());
        let was_at_it = |game: &SavedGame| {
            game.is_on_time() && game.day.index() + 1 == today && now < game.at.saturating_add(HOUR)
        };
        let mut open = slots::open(&mut self.env.storage, self.kind, GameQuery::Dailies(series));
        open.retain(|_| !is_touched);
        if let Some(game) = open.into_iter().find(was_at_it) {
            self.redirect(Route::Daily(series, Some(game.day)).hash());
        }
    }

    /// Follows the clock.
    pub(super) fn follow_clock(&mut self) {
        let is_new_day = self.turn_day();
        self.minutes_to_midnight = self.env.clock.minutes_to_midnight();
        match &mut self.screen {
            _ if !is_new_day => {}
            // A friend who is a day ahead may have sent the puzzle that has now come.
            Screen::Problem(Problem::NoPuzzle(_)) => return self.reopen(),
            Screen::Today(page) => page.reload(&mut self.env.storage, self.today),
            Screen::Play(board) => {
                board.look_around(&mut self.env);
                // A result is not taken from a player who may still be looking at it.
                self.replace_stale_game(HOUR);
            }
            _ => {}
        }
        let Screen::Play(board) = &self.screen else { return };
        // After midnight the open puzzle is no longer today's, so it takes its own date's address.
        if let Some(Origin::Daily(date)) = board.activity.origin()
            && date != self.today
            && let Ok(Route::Daily(series, None)) = Route::parse(&self.hash)
        {
            self.hash = Route::Daily(series, Some(date)).hash();
            self.effects.push(Effect::ReplaceAddress(self.hash.clone()));
        }
    }
}
