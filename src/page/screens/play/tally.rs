//! How a result stands among the player's others.

use crate::format::{GameSummary, Record};
use crate::play::Date;
use crate::player::games::saved_games::SavedGames;
use crate::player::stats::statistics::{Category, Filter, Totals, daily_streak};
use crate::player::store::storage::Storage;

/// The player's record in games like one that has just ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The heading that they are counted under.
    pub category: Category,
    /// The wins in a row, or for daily puzzles, the days.
    pub streak: u32,
    /// How many wins took one guess, two guesses, and so on.
    pub wins_by_turn: Vec<u32>,
}

impl Tally {
    /// Adds up the results of the same category and size as a game.
    pub(super) fn of(game: &Record, storage: &mut Storage, today: Date) -> Self {
        let (category, size) =
            (Category::of(&GameSummary::of(game)), Some(game.round.game().size()));
        let is_daily = matches!(category, Category::Daily(_));
        let games = match is_daily {
            true => SavedGames::dailies(storage, game.series()),
            false => SavedGames::load(storage, game.kind()),
        };
        let totals = Totals::of(games.counted(), &Filter { category: Some(category), size }, today);
        let streak = if is_daily { daily_streak(games.counted(), today) } else { totals.streak };
        Self { category, streak: streak.current, wins_by_turn: totals.wins_by_turn }
    }
}
