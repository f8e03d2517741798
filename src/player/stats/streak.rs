//! The run of days in a series, with what has come from other devices and from another game.

use super::statistics::Streak;
use crate::format::GameSummary;
use crate::games::Series;
use crate::play::{Date, Status};
use crate::player::items::brought_record::BroughtRecord;
use crate::player::items::won_days::WonDays;
use crate::player::store::storage::Storage;

/// What a series' streak has beside this device's games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CarriedOver {
    /// The days that were won on other devices.
    pub won_days: WonDays,
    /// The record from another game, if this series carries it on.
    pub brought: Option<BroughtRecord>,
}

/// The days that have an outcome, each as its number and then 1 if it was won, in order.
struct Days(Vec<(u64, usize)>);

/// Returns a number for the index of a day that is in the same order, and never negative.
fn day_number(index: i32) -> u64 {
    (i64::from(index) + (1 << 32)) as u64
}

impl Days {
    /// Tells whether a day was won, if it has an outcome.
    fn is_won(&self, day: u64) -> Option<bool> {
        self.0.binary_search_by_key(&day, |it| it.0).ok().map(|at| self.0[at].1 > 0)
    }

    /// Returns their runs. Today's puzzle may still be to come.
    fn streak(&self, today: u64) -> Streak {
        let (mut streak, mut previous) = (Streak::default(), 0);
        for &(day, wins) in &self.0 {
            if day > previous + 1 {
                streak.count(false);
            }
            streak.count(wins > 0);
            previous = day;
        }
        if today > previous + 1 {
            streak.count(false);
        }
        streak
    }

    /// Returns the streak of a record as these days carry it on. The day after its last one may go
    /// unplayed, as the player may have spent that in the other game.
    fn carrying_on(&self, brought: &BroughtRecord, today: u64) -> Streak {
        let next = day_number(brought.last_day.index()) + 1;
        let first = next + u64::from(self.is_won(next).is_none());
        let more = (first..).take_while(|&day| self.is_won(day) == Some(true)).count();
        let (run, end) = (brought.figures.current + more as u32, first + more as u64);
        let is_going = end >= today && self.is_won(end).is_none();
        Streak { current: if is_going { run } else { 0 }, best: run.max(brought.figures.best) }
    }
}

impl CarriedOver {
    /// Returns what is stored for a series.
    pub fn load(storage: &mut Storage, series: Series) -> Self {
        let brought = BroughtRecord::load(storage).filter(|record| record.series == series);
        Self { won_days: WonDays::load(storage, series), brought }
    }

    /// Tells whether a day counts as won on another device, given this device's game of that day.
    pub fn is_won_elsewhere(&self, date: Date, game: Option<&GameSummary>) -> bool {
        self.won_days.has(date) && !game.is_some_and(|it| it.is_on_time() && it.status.is_over())
    }

    /// Returns the run of days, up to today, whose puzzle was opened on the day and won. `results` are
    /// this device's in the series. No day counts twice.
    pub fn daily_streak<'a>(
        &self,
        results: impl IntoIterator<Item = &'a GameSummary>,
        today: Date,
    ) -> Streak {
        let outcome =
            |it: &GameSummary| (day_number(it.day.index()), usize::from(it.status == Status::Won));
        let mut days =
            Days(results.into_iter().filter(|it| it.is_on_time()).map(outcome).collect());
        days.0.extend(self.won_days.indices().map(|day| (day_number(day), 1)));
        let today = day_number(today.index());
        days.0.retain(|day| day.0 <= today);
        // A loss comes first, so it stands against a win that is only told of.
        days.0.sort_unstable();
        days.0.dedup_by_key(|day| day.0);
        let brought =
            self.brought.map(|record| days.carrying_on(&record, today)).unwrap_or_default();
        let own = days.streak(today);
        Streak { current: own.current.max(brought.current), best: own.best.max(brought.best) }
    }
}
