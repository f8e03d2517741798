//! Statistics, worked out from the history each time and never stored.

use super::record::{Origin, Record};
use crate::date::Date;
use crate::round::Status;

/// Which games are counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// One of `mode_of`'s names. Empty means all but challenges, which are counted apart.
    pub mode: String,
    /// One of `Rules::size`'s names. Empty means all.
    pub size: String,
}

/// Names the mode that a game is counted under.
pub fn mode_of(record: &Record) -> &'static str {
    match record.origin {
        Origin::Challenge => "Challenges",
        Origin::Daily(_) => "Daily",
        Origin::Free | Origin::Practice => record.round.setup().mode.title(),
    }
}

/// Returns the modes and the sizes that a history has games in.
pub fn modes_and_sizes(history: &[Record]) -> (Vec<String>, Vec<String>) {
    let (mut modes, mut sizes, mut games) = (Vec::new(), Vec::new(), Vec::new());
    let note = |names: &mut Vec<String>, name: &str| {
        if names.iter().all(|known| known != name) {
            names.push(name.into());
        }
    };
    for record in history {
        note(&mut modes, mode_of(record));
        if !games.contains(record.round.game()) {
            games.push(*record.round.game());
            note(&mut sizes, &record.round.rules().size());
        }
    }
    (modes, sizes)
}

impl Filter {
    /// Tells whether a game is one of those asked for.
    pub fn admits(&self, record: &Record) -> bool {
        let mode_fits = match self.mode.as_str() {
            "" => record.origin != Origin::Challenge,
            mode => mode == mode_of(record),
        };
        mode_fits && (self.size.is_empty() || self.size == record.round.rules().size())
    }
}

/// A run of wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The run that is still going.
    pub current: u32,
    /// The longest run.
    pub best: u32,
}

impl Streak {
    /// Extends the run with a win, or ends it.
    fn count(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// The totals of some games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Games finished, including those given up.
    pub played: u32,
    /// Games won.
    pub won: u32,
    /// Games given up.
    pub given_up: u32,
    /// How many wins took one guess, two guesses, and so on.
    pub wins_by_turn: Vec<u32>,
    /// Wins in a row.
    pub streak: Streak,
}

impl Stats {
    /// Adds up the games that a filter admits. `history` is oldest first.
    pub fn of(history: &[Record], filter: &Filter) -> Self {
        let mut stats = Self::default();
        for record in history.iter().filter(|game| game.round.is_over() && filter.admits(game)) {
            let (won, taken) = (record.round.status() == Status::Won, record.round.turns().len());
            stats.played += 1;
            stats.given_up += u32::from(record.round.is_given_up());
            if !is_from_archive(record) {
                stats.streak.count(won);
            }
            if won {
                stats.won += 1;
                stats.wins_by_turn.resize(stats.wins_by_turn.len().max(taken), 0);
                stats.wins_by_turn[taken - 1] += 1;
            }
        }
        stats
    }
}

/// Tells whether a game is a daily puzzle that was opened on a later day.
fn is_from_archive(record: &Record) -> bool {
    matches!(record.origin, Origin::Daily(date) if date != record.day)
}

/// Returns the run of days whose puzzle was opened on the day and won at the first attempt.
/// Today's puzzle may still be to come.
pub fn daily_streak(history: &[Record], today: Date) -> Streak {
    let on_time = |game: &Record| game.origin == Origin::Daily(game.day) && game.round.is_over();
    let day_number = |date: Date| (i64::from(date.index()) + (1 << 32)) as u64;
    let mut days: Vec<(u64, usize)> = Vec::new();
    for (index, game) in history.iter().enumerate().filter(|(_, game)| on_time(game)) {
        days.push((day_number(game.day), index));
    }
    days.sort_unstable();
    let (mut streak, mut previous) = (Streak::default(), 0);
    for (day, index) in days {
        if day > previous + 1 {
            streak.count(false);
        }
        if day > previous {
            streak.count(history[index].round.status() == Status::Won);
        }
        previous = day;
    }
    if day_number(today) > previous + 1 {
        streak.count(false);
    }
    streak
}
