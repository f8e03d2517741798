//! The date, and how the player stands with its puzzles.

use super::environment::Environment;
use crate::play::Date;
use crate::player::games::dailies::{self, Done};

/// Today.
#[derive(Clone, PartialEq, Eq)]
pub struct Day {
    /// The local date.
    pub date: Date,
    /// Which of its puzzles are done.
    pub done: Done,
    /// Whether the player has played dailies in another language than that of their words.
    pub has_several_languages: bool,
    /// The minutes until the next daily puzzle.
    pub minutes_left: u32,
}

impl Day {
    /// Returns the day as the clock and storage now have it.
    pub(super) fn load(env: &mut Environment) -> Self {
        let (date, minutes_left) = (env.clock.today(), env.clock.minutes_to_midnight());
        let mut day =
            Self { date, done: Done::default(), has_several_languages: false, minutes_left };
        day.recount(env);
        day
    }

    /// Learns again which of the day's puzzles are done.
    pub(super) fn recount(&mut self, env: &mut Environment) {
        self.done = Done::load(&mut env.storage, self.date);
        self.has_several_languages = dailies::has_other_language(&mut env.storage);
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
