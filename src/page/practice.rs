//! Choosing the next drill.

use super::environment::Environment;
use crate::games::{Kind, Series};
use crate::play::{Habit, Situation};
use crate::player::games::saved_games::SavedGames;
use crate::player::items::drills::{self, Drill};
use crate::player::items::settings::Settings;
use crate::player::stats::skill::Recent;

/// How many of the latest games are reviewed before a drill is chosen. Older ones count too, if
/// they have been reviewed already.
pub(super) const AWAITED_GAMES: usize = 5;

/// The search for a drill, which may have to wait for the coach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    /// The game, and the language of a fresh drill.
    pub series: Series,
    /// The habit to work on, if the player has chosen one.
    pub habit: Option<Habit>,
    /// The games whose mistakes make the drills.
    pub(super) recent: Recent,
    /// What a fresh drill is set from.
    pub(super) seed: u32,
}

impl Practice {
    /// Begins the search.
    pub(super) fn new(env: &mut Environment, kind: Kind, habit: Option<Habit>) -> Self {
        let series = Settings::load(&mut env.storage).series(kind);
        let results = SavedGames::load(&mut env.storage, kind).results;
        let recent = Recent::of(&results, &|_| true, &mut env.storage);
        Self { series, habit, recent, seed: env.random.bits() as u32 }
    }

    /// Returns the first drill that waits for the player, leaving out those that were `skipped`.
    pub(super) fn own_drill(&self, env: &mut Environment, skipped: &[Situation]) -> Option<Drill> {
        let stored = drills::stored(&mut env.storage, self.series.kind);
        let waiting = drills::waiting(&stored, &self.recent, self.habit, env.clock.today());
        waiting.into_iter().find(|drill| !skipped.contains(&drill.situation))
    }
}
