//! The date, and how the player stands with its puzzles.

use super::environment::Environment;
use crate::format::Route;
use crate::games::Kind;
use crate::play::Date;
use crate::player::games::dailies::{self, Dailies};
use crate::player::games::slots;

/// Today.
#[derive(Clone, PartialEq, Eq)]
pub struct Day {
    /// The local date.
    pub date: Date,
    /// Its puzzles, and which are done.
    pub dailies: Dailies,
    /// The games whose free game has a guess in it, and is not over.
    pub free_games: Vec<Kind>,
    /// Whether the player has played dailies in another language than that of their words.
    pub has_several_languages: bool,
    /// The minutes until the next daily puzzle.
    pub minutes_left: u32,
}

impl Day {
    /// Returns the day as the clock and storage now have it.
    pub(super) fn load(env: &mut Environment) -> Self {
        let (date, minutes_left) = (env.clock.today(), env.clock.minutes_to_midnight());
        let mut day = Self {
            date,
            dailies: Dailies::default(),
            free_games: Vec::new(),
            has_several_languages: false,
            minutes_left,
        };
        day.recount(env);
        day.find_free_games(env);
        day
    }

    /// Learns again which of the day's puzzles are done.
    pub(super) fn recount(&mut self, env: &mut Environment) {
        self.dailies = Dailies::load(&mut env.storage, self.date);
        self.has_several_languages = dailies::has_other_language(&mut env.storage);
    }

    /// Learns again which free games are in progress.
    pub(super) fn find_free_games(&mut self, env: &mut Environment) {
        let is_open = |&kind: &Kind| slots::is_free_game_in_progress(&mut env.storage, kind);
        self.free_games = Kind::ALL.into_iter().filter(is_open).collect();
    }

    /// Returns where a game's tab leads: to its puzzle of the day until that is finished, unless
    /// its free game is in progress.
    pub fn way_into(&self, kind: Kind) -> Route {
        let daily = self.dailies.unfinished().find(|series| series.kind == kind);
        let daily = daily.filter(|_| !self.free_games.contains(&kind));
        daily.map_or(Route::Free(kind), |series| Route::Daily(series, None))
    }

    /// Keeps up with the clock, and returns whether the date has changed.
    pub(super) fn follow_clock(&mut self, env: &mut Environment) -> bool {
        let is_new = env.clock.today() != self.date;
        if is_new {
            *self = Self::load(env);
        } else {
            self.minutes_left = env.clock.minutes_to_midnight();
        }
        is_new
    }
}
