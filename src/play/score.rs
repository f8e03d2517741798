//! How a finished game went, without its guesses.

use super::round::{Round, Status};
use crate::games::Strictness;

/// The guesses that a game took. Fewer come first, and a loss comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Taken {
    /// It was won with so many.
    Won(u32),
    /// It was lost or given up.
    Lost,
}

impl Taken {
    /// Returns what a game took that ended with some status after so many guesses.
    pub fn new(status: Status, guesses: usize) -> Self {
        if status == Status::Won { Self::Won(guesses as u32) } else { Self::Lost }
    }

    /// Returns what a finished round took.
    pub fn of(round: &Round) -> Self {
        Self::new(round.status(), round.turns().len())
    }

    /// Returns the guesses of a win.
    pub fn won(self) -> Option<u32> {
        if let Self::Won(guesses) = self { Some(guesses) } else { None }
    }

    /// Writes the guesses of a win, or else some text that stands for a loss.
    pub fn or(self, lost: &str) -> String {
        self.won().map_or(lost.into(), |guesses| guesses.to_string())
    }
}

/// How a finished game went. Of one person's two scores at one puzzle, the greater is likelier to be
/// the first attempt: it is on time, or else worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// False for a daily puzzle that was begun on a later day.
    pub is_on_time: bool,
    /// The guesses that it took.
    pub taken: Taken,
    /// Whether the coach helped.
    pub is_hinted: bool,
    /// The rule that it was played under.
    pub rule: Strictness,
}

impl Score {
    /// Returns the score of a game that was played on time, under the normal rule.
    pub fn new(taken: Taken, is_hinted: bool) -> Self {
        Self { is_on_time: true, taken, is_hinted, rule: Strictness::Normal }
    }

    /// Returns the score of a finished round that was played on time.
    pub fn of(round: &Round, is_hinted: bool) -> Self {
        Self { rule: round.setup().strictness(), ..Self::new(Taken::of(round), is_hinted) }
    }

    /// Returns its points in the week's standings, where a game allows `limit` guesses. A win on the
    /// day earns one, and with no hints, one more for each guess to spare.
    pub fn points(self, limit: u32) -> u32 {
        let spare = |taken| if self.is_hinted { 0 } else { limit.saturating_sub(taken) };
        self.taken.won().filter(|_| self.is_on_time).map_or(0, |taken| 1 + spare(taken))
    }
}
