//! How a result stands among the player's others.

use crate::format::{GameSummary, Origin, Record};
use crate::play::{Date, Round, Status};
use crate::player::games::saved_games::SavedGames;
use crate::player::stats::statistics::{Category, Filter, Totals};
use crate::player::stats::streak::CarriedOver;
use crate::player::store::storage::Storage;

/// The most columns that the chart has room for.
const MOST_COLUMNS: usize = 10;

/// The player's record in games like one that has just ended.
pub struct Tally {
    /// Whether they are daily puzzles.
    pub is_daily: bool,
    /// The wins in a row, or for daily puzzles, the days.
    pub streak: u32,
    /// How many wins took one guess, two guesses, and so on.
    pub wins_by_turn: Vec<u32>,
}

/// A tally as the result card draws it.
pub struct TallyChart {
    /// Whether the streak is of days.
    pub is_daily: bool,
    /// The wins in a row, or the days.
    pub streak: u32,
    /// The language of those days' puzzles, if it needs naming.
    pub language: &'static str,
    /// For each number of guesses, how many wins took that. It is empty if there is no win.
    pub columns: Vec<(usize, u32)>,
    /// The wins of the tallest column, or 1 if that is more.
    pub most: u32,
    /// The guesses that the game on the board took, if it was won.
    pub this: Option<usize>,
}

impl Tally {
    /// Returns the chart that has a round among the wins. `language` names that of a streak.
    pub(in crate::page::screens::play) fn chart(
        &self,
        round: &Round,
        language: &'static str,
    ) -> TallyChart {
        let (wins, taken) = (&self.wins_by_turn, round.turns().len());
        let usual = round.setup().limit.map_or(0, |limit| limit as usize);
        let last = if wins.is_empty() {
            0
        } else {
            wins.len().max(usual).min(MOST_COLUMNS.max(taken + 2))
        };
        let shown = last.saturating_sub(MOST_COLUMNS)..last;
        TallyChart {
            is_daily: self.is_daily,
            language: if self.is_daily { language } else { "" },
            streak: self.streak,
            columns: shown.map(|at| (at + 1, wins.get(at).copied().unwrap_or(0))).collect(),
            most: wins.iter().fold(1, |most, &wins| most.max(wins)),
            this: (round.status() == Status::Won).then_some(taken),
        }
    }

    /// Adds up the results of the same category and size as a game.
    pub(in crate::page::screens::play) fn of(
        game: &Record,
        storage: &mut Storage,
        today: Date,
    ) -> Self {
        let (category, size) =
            (Category::of(&GameSummary::of(game)), Some(game.round.game().size()));
        let is_daily = matches!(game.origin, Origin::Daily(_));
        let games = match is_daily {
            true => SavedGames::dailies(storage, game.series()),
            false => SavedGames::load(storage, game.kind()),
        };
        let filter = Filter { category: Some(category), size };
        let mut totals = Totals::of(games.counted(), &filter, today);
        // Challenges are counted together, and their chart has no riddles or games on several boards.
        let setup = game.round.setup();
        totals.wins_by_turn.retain(|_| filter.boards() == setup.boards && !setup.mode.is_riddle());
        if is_daily {
            let carried = CarriedOver::load(storage, game.series());
            totals.streak = carried.daily_streak(games.counted(), today);
            carried.brought.inspect(|record| totals.add_brought(&record.figures));
        }
        Self { is_daily, streak: totals.streak.current, wins_by_turn: totals.wins_by_turn }
    }
}
