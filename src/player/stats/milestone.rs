//! The achievements that Today notices.

use super::training::Training;
use crate::games::{Kind, Series};
use crate::play::Date;
use std::ops::RangeInclusive;

/// The streaks that are noticed, beside each hundred days and each year.
const STREAKS: [u32; 4] = [7, 14, 30, 50];
/// The counts of exercises passed that are noticed, beside each five hundred.
const PASSES: [u32; 4] = [10, 50, 100, 250];

/// Something that the player has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// So many days in a row of one series have been won.
    Streak(Series, u32),
    /// A game's settled rating has reached this hundred for the first time.
    Rating(Kind, u32),
    /// A run has beaten every earlier one of its game, with this score.
    BestRun(Kind, usize),
    /// So many of a game's rated exercises have been passed.
    Passes(Kind, u32),
}

impl Milestone {
    /// Returns the milestone that a streak of so many days is, if it is one.
    pub fn of_streak(series: Series, days: u32) -> Option<Self> {
        let is_round = days > 0 && (days.is_multiple_of(100) || days.is_multiple_of(365));
        (is_round || STREAKS.contains(&days)).then_some(Self::Streak(series, days))
    }

    /// Returns the weightiest that training reached on some days.
    pub fn of_training(training: &[Training], days: &RangeInclusive<Date>) -> Option<Self> {
        let kinds = [Self::of_rating, Self::of_runs, Self::of_passes];
        kinds.iter().find_map(|reached| training.iter().find_map(|it| reached(it, days)))
    }

    /// Returns the highest new hundred that a settled rating reached on some days.
    fn of_rating(Training { rating, .. }: &Training, days: &RangeInclusive<Date>) -> Option<Self> {
        let (mut peak, mut reached) = (0, None);
        for step in rating.steps.iter().filter(|step| !step.before.is_provisional()) {
            peak = peak.max(step.before.points / 100);
            if step.after.points / 100 > peak && days.contains(&step.tried.day) {
                reached = Some(Self::Rating(rating.kind, step.after.points / 100 * 100));
            }
        }
        reached
    }

    /// Returns the best run, if it ended on one of some days and there was an earlier one to beat.
    fn of_runs(Training { runs, .. }: &Training, days: &RangeInclusive<Date>) -> Option<Self> {
        let best = runs.best().filter(|best| best.lives() == 0 && days.contains(&best.day))?;
        (runs.all[0].id != best.id).then(|| Self::BestRun(runs.kind, best.score()))
    }

    /// Returns the highest round count of passes that was reached on some days.
    fn of_passes(Training { rating, .. }: &Training, days: &RangeInclusive<Date>) -> Option<Self> {
        let is_whole = rating.is_whole_from(Date::FIRST);
        let passes = rating.steps.iter().filter(|step| is_whole && step.tried.is_passed);
        let is_round = |count: u32| PASSES.contains(&count) || count.is_multiple_of(500);
        let reached =
            (1..).zip(passes).filter(|it| is_round(it.0) && days.contains(&it.1.tried.day));
        reached.last().map(|(count, _)| Self::Passes(rating.kind, count))
    }
}
