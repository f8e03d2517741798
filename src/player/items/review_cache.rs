//! What is kept of a game's review, for statistics and practice.
//!
//! Reviews are slow, so their summaries are cached. Losing the cache loses nothing.

use crate::format::{Query, QueryWriter, Unreadable, fingerprint, puzzle};
use crate::games::Kind;
use crate::play::{Habit, Round};
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// How many summaries of each game are kept.
const MOST_KEPT: usize = 200;

/// Raise this when the coach comes to judge games differently. Every game is then reviewed again, and a
/// change in the coach does not pass for one in the player.
const METHOD: u32 = 2;

/// A guess that was faulted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// Its turn, counting from 0.
    pub turn: usize,
    /// What it was charged, in hundredths of a guess.
    pub cost: u32,
    /// The habit that it shows.
    pub habit: Habit,
}

/// The gist of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewSummary {
    /// The game's skill, out of 100.
    pub skill: u32,
    /// What its first guess was charged, in hundredths of a guess.
    pub opener: u32,
    /// Its faulted guesses.
    pub slips: Vec<Slip>,
}

impl ReviewSummary {
    /// Returns the costliest slip of each habit. The others would make much the same drill.
    pub fn drills(&self) -> impl Iterator<Item = Slip> {
        let worst = |habit| {
            self.slips.iter().rev().filter(move |it| it.habit == habit).max_by_key(|it| it.cost)
        };
        Habit::ALL.into_iter().filter_map(worst).copied()
    }
}

/// The cached summaries of one game, a line each, newest first.
pub struct ReviewCache {
    kind: Kind,
    lines: String,
}

/// Returns the start of a round's line, which stands for its puzzle, its guesses and the method.
fn line_start(round: &Round) -> String {
    let mut query = QueryWriter::default();
    query.put("method", &METHOD);
    puzzle::write(round.puzzle(), &mut query);
    puzzle::write_guesses(round, &mut query);
    format!("of={:x}&", fingerprint(&query.finish()))
}

impl ReviewCache {
    /// Returns what is cached of a game.
    pub fn load(storage: &mut Storage, kind: Kind) -> Self {
        Self::named(storage, kind.name()).unwrap_or(Self { kind, lines: String::new() })
    }

    /// Returns the summary of a round, if it is cached and whole.
    pub fn of(&self, round: &Round) -> Option<ReviewSummary> {
        let name = line_start(round);
        let query = Query::new(self.lines.lines().find(|line| line.starts_with(&name))?);
        let slip = |text: &str| {
            let (turn, rest) = text.split_once(':')?;
            let (cost, habit) = rest.split_once(':')?;
            let turn = turn.parse().ok().filter(|&turn| turn < round.turns().len())?;
            Some(Slip { turn, cost: cost.parse::<u16>().ok()?.into(), habit: Habit::named(habit)? })
        };
        Some(ReviewSummary {
            skill: query.number("skill", 0..=100).ok()??,
            opener: query.number("opener", 0..=u16::MAX.into()).ok()??,
            slips: query.list("slips").into_iter().map(slip).collect::<Option<_>>()?,
        })
    }

    /// Caches the summary of a round, unless it is there already.
    pub fn keep(storage: &mut Storage, round: &Round, summary: &ReviewSummary) {
        let kind = round.game().kind();
        let cached = Self::load(storage, kind);
        if cached.of(round).as_ref() == Some(summary) {
            return;
        }
        let mut query = QueryWriter::default();
        query.put("skill", &summary.skill);
        query.put("opener", &summary.opener);
        let slip = |it: &Slip| format!("{}:{}:{}", it.turn, it.cost, it.habit.name());
        query.put_list("slips", summary.slips.iter().map(slip));
        cached.merge(Self { kind, lines: line_start(round) + &query.finish() }).save(storage);
    }
}

impl Stored for ReviewCache {
    const PREFIX: &str = "cache:reviews:";
    const BACKUP_PART: Option<&str> = None;

    fn name(&self) -> String {
        self.kind.name().into()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        Ok(Self { kind: Kind::named(name).ok_or(Unreadable::Damaged)?, lines: text.into() })
    }

    fn write(&self) -> String {
        self.lines.clone()
    }

    /// The other copy's lines come first, in place of any for the same rounds.
    fn merge(self, newer: Self) -> Self {
        let is_replaced = |line: &str| {
            newer.lines.lines().any(|other| other.split('&').next() == line.split('&').next())
        };
        let others = self.lines.lines().filter(|line| !is_replaced(line));
        let lines: Vec<&str> = newer.lines.lines().chain(others).take(MOST_KEPT).collect();
        Self { kind: self.kind, lines: lines.join("\n") }
    }
}
