//! Whether the player's later games are better than their earlier ones, by more than chance.

use crate::play::Habit;
use crate::player::items::review_cache::ReviewSummary;

/// The fewest games that are compared, half against half.
pub const LEAST_GAMES: usize = 8;
/// A habit has shrunk only if it showed at least so many fewer times.
const LEAST_DROP: usize = 2;

/// The later half of some games beside the earlier half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    /// How many games each half has.
    pub games: usize,
    /// The average Skill of the earlier half.
    pub before: u32,
    /// That of the later half.
    pub now: u32,
    /// Whether chance would make so large a difference less than one time in twenty.
    pub is_clear: bool,
    /// The habit that has shrunk most, with how often it showed in each half.
    pub shrunk: Option<(Habit, usize, usize)>,
}

/// Returns the sum of some games' Skill, and the sum of its squares.
fn sums(games: &[&ReviewSummary]) -> (u64, u64) {
    let skills = games.iter().map(|game| u64::from(game.skill));
    skills.fold((0, 0), |(sum, squares), skill| (sum + skill, squares + skill * skill))
}

impl Trend {
    /// Compares the halves of some games, which are oldest first, if there are enough of them.
    pub fn of(games: &[&ReviewSummary]) -> Option<Self> {
        let half = (games.len() >= LEAST_GAMES).then_some(games.len() / 2)?;
        let (earlier, later) = games[games.len() - 2 * half..].split_at(half);
        let (count, [before, now]) = (half as u64, [earlier, later].map(sums));
        // Student's t test, squared. The limit for 5% is near 3.84 + 6.5 ÷ (count − 1).
        let spread = |(sum, squares): (u64, u64)| count * squares - sum * sum;
        let limit = (384 * (count - 1) + 650) * (spread(before) + spread(now));
        let is_clear = 100 * (before.0.abs_diff(now.0) * (count - 1)).pow(2) > limit;
        let shown = |games: &[&ReviewSummary], habit| {
            games.iter().flat_map(|game| &game.slips).filter(|slip| slip.habit == habit).count()
        };
        let counts = Habit::ALL.map(|habit| (habit, shown(earlier, habit), shown(later, habit)));
        let shrunk = counts.into_iter().filter(|it| it.1 >= it.2 + LEAST_DROP);
        let average = |(sum, _): (u64, u64)| ((sum + count / 2) / count) as u32;
        Some(Self {
            games: half,
            before: average(before),
            now: average(now),
            is_clear: is_clear && average(before) != average(now),
            shrunk: shrunk.max_by_key(|it| it.1 - it.2),
        })
    }
}
