//! What the reviews of recent games say of the player, with the luck taken out.

use crate::format::{GameSummary, Record};
use crate::games::Kind;
use crate::play::{Habit, Provenance};
use crate::player::games::saved_games::SavedGames;
use crate::player::items::counted_game::CountedGame;
use crate::player::items::review_cache::{ReviewCache, ReviewSummary, Slip};
use crate::player::sorting::sort_by_key;
use crate::player::store::SavedGame;
use crate::player::store::storage::Storage;
use crate::words::Dictionary;
use std::borrow::Cow;
use std::cmp::Reverse;

/// How many games are covered.
const GAMES: usize = 20;

/// The latest classic games, and as many more as the trend needs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recent {
    /// The games, oldest first. Each has its summary once it has been reviewed.
    games: Vec<(Record, Option<ReviewSummary>)>,
    /// The ids of those that were played elsewhere.
    external: Vec<u64>,
}

/// What one habit has cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HabitCost {
    /// The habit.
    pub habit: Habit,
    /// How many guesses showed it.
    pub count: u32,
    /// What they were charged together, in hundredths of a guess.
    pub cost: u32,
}

/// Tells whether a game shows the player's own skill: it was played to the end without hints.
fn is_in_trend(game: &GameSummary) -> bool {
    !game.is_given_up && game.provenance() == Provenance::Unaided
}

impl Recent {
    /// Returns the latest of some results that are wanted, as far as the cache knows them.
    pub fn of(
        results: &[SavedGame],
        is_wanted: &dyn Fn(&GameSummary) -> bool,
        storage: &mut Storage,
    ) -> Self {
        let has_par = |game: &&SavedGame| game.setup.is_studied() && game.guesses > 0;
        let (mut recent, mut in_trend) = (Self::default(), 0);
        for game in results.iter().rev().filter(has_par).filter(|game| is_wanted(game)) {
            if in_trend == GAMES {
                break;
            } else if recent.games.len() < GAMES || is_in_trend(game) {
                in_trend += usize::from(is_in_trend(game));
                recent.games.insert(0, (game.record(), None));
            }
        }
        recent.catch_up(storage);
        recent
    }

    /// Returns the same, with the games from elsewhere that the player has asked to count.
    pub fn with_counted(
        kind: Kind,
        results: &[SavedGame],
        is_wanted: &dyn Fn(&GameSummary) -> bool,
        storage: &mut Storage,
    ) -> Self {
        let (mut all, mut external) = (Cow::Borrowed(results), Vec::new());
        for CountedGame(game) in CountedGame::of_kind(storage, kind) {
            let place = all.partition_point(|other| other.at <= game.at);
            all.to_mut().insert(place, (&game).into());
            external.push(game.id);
        }
        Self { external, ..Self::of(&all, is_wanted, storage) }
    }

    /// Returns the latest of all one game's results, those from elsewhere included.
    pub fn load(storage: &mut Storage, kind: Kind) -> Self {
        Self::with_counted(kind, &SavedGames::load(storage, kind).results, &|_| true, storage)
    }

    /// Tells whether another game chose the secret of one of the games.
    pub fn is_external(&self, game: &Record) -> bool {
        self.external.contains(&game.id)
    }

    /// Takes in the summaries that have been cached since.
    pub fn catch_up(&mut self, storage: &mut Storage) {
        for (game, summary) in self.games.iter_mut().filter(|game| game.1.is_none()) {
            *summary = ReviewCache::load(storage, game.kind()).of(&game.round);
        }
    }

    /// Returns those of the last so many games that await their review, newest first.
    pub fn unreviewed(&self, last: usize) -> impl Iterator<Item = &Record> {
        self.games.iter().rev().take(last).filter(|game| game.1.is_none()).map(|game| &game.0)
    }

    /// Returns the next of the last so many games to review, among those whose words are at hand.
    pub fn pending(&self, last: usize, dictionary: &Dictionary) -> Option<&Record> {
        self.unreviewed(last).find(|game| game.round.game().missing_words(dictionary).is_none())
    }

    /// Returns the games that have been reviewed, oldest first.
    pub fn reviewed(&self) -> impl DoubleEndedIterator<Item = (&Record, &ReviewSummary)> {
        self.games.iter().filter_map(|(game, summary)| Some((game, summary.as_ref()?)))
    }

    /// Returns the review of each game that was played to the end without hints, oldest first.
    pub fn trend(&self) -> Vec<&ReviewSummary> {
        let games = self.reviewed().filter(|(game, _)| is_in_trend(&GameSummary::of(game)));
        games.map(|(_, summary)| summary).collect()
    }

    /// Returns the faulted guesses that make drills, each with its game, the costliest first.
    pub fn slips(&self) -> Vec<(&Record, Slip)> {
        let mut slips: Vec<(&Record, Slip)> = Vec::new();
        for (game, summary) in self.reviewed() {
            slips.extend(summary.drills().map(|slip| (game, slip)));
        }
        sort_by_key(&mut slips, |(_, slip)| slip.cost);
        slips.reverse();
        slips
    }

    /// Returns the habits that have cost anything, the costliest first.
    pub fn habit_costs(&self) -> Vec<HabitCost> {
        let slips = || self.reviewed().flat_map(|(_, summary)| &summary.slips);
        let mut habit_costs: Vec<HabitCost> = Vec::new();
        for habit in Habit::ALL {
            let costs = || slips().filter(|slip| slip.habit == habit).map(|slip| slip.cost);
            let habit_cost =
                HabitCost { habit, count: costs().count() as u32, cost: costs().sum() };
            if habit_cost.count > 0 {
                habit_costs.push(habit_cost);
            }
        }
        sort_by_key(&mut habit_costs, |habit| Reverse(habit.cost));
        habit_costs
    }
}
