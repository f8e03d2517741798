//! Ratings, trends, recaps and milestones in words.

use super::catalogue::Text;
use super::pieces::sentences;
use crate::player::stats::milestone::Milestone;
use crate::player::stats::rating::RatingStep;
use crate::player::stats::recap::Recap;
use crate::player::stats::trend::{LEAST_GAMES, Trend};

impl Text {
    /// Writes how far a rating has moved, with its sign.
    pub fn change(self, points: i32) -> String {
        let sign = ["−", "±", "+"][(points.signum() + 1) as usize];
        format!("{sign}{}", points.unsigned_abs())
    }

    /// Says what one try did to the rating. A rating is written with no separators.
    pub fn rating_step(self, RatingStep { tried, before, after }: &RatingStep) -> String {
        let change = self.change(after.points as i32 - before.points as i32);
        self.rated(
            after.is_provisional(),
            &after.points.to_string(),
            &change,
            &tried.difficulty.to_string(),
        )
    }

    /// Says whether Skill has changed over so many games, or how many more that takes to tell.
    pub fn trend(self, trend: Option<Trend>, games: usize) -> String {
        let Some(Trend { games, before, now, is_clear, .. }) = trend else {
            return self.trend_too_few(LEAST_GAMES.saturating_sub(games));
        };
        let verdict = match is_clear {
            _ if before == now => "",
            true if now > before => self.trend_rising(),
            true => self.trend_falling(),
            false => self.trend_unclear(),
        };
        sentences(&[&self.trend_figures(games, now, before), verdict])
    }

    /// Says what the player has reached.
    pub fn milestone(self, milestone: Milestone) -> String {
        match milestone {
            Milestone::Streak(series, days) => {
                self.milestone_streak(days, &self.series_title(series))
            }
            Milestone::Rating(kind, points) => {
                self.milestone_rating(self.kind(kind), &points.to_string())
            }
            Milestone::BestRun(kind, score) => self.milestone_run(score, self.kind(kind)),
            Milestone::Passes(kind, count) => self.milestone_passes(count, self.kind(kind)),
        }
    }

    /// Sums up a week.
    pub fn recap(self, Recap { games, exercises, changes, .. }: &Recap) -> String {
        let change = |&(kind, points): &_| format!("{} {}", self.kind(kind), self.change(points));
        let changes = self.series(changes.iter().map(change).collect());
        let games = (games.1 > 0).then(|| self.recap_games(games.1, games.0));
        let exercises =
            (exercises.1 > 0).then(|| self.recap_exercises(exercises.1, exercises.0, &changes));
        sentences(&[&games.unwrap_or_default(), &exercises.unwrap_or_default()])
    }
}
