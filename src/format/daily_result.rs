//! One person's result at a daily puzzle, as friends are told of it.

use super::record::{Origin, Record};
use super::summary::GameSummary;
use crate::games::Series;
use crate::play::{Date, Puzzle, Round, Score, Setup, Taken, daily};

/// One person's result at a daily puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    /// The date of the puzzle.
    pub date: Date,
    /// Its series.
    pub series: Series,
    /// Whether it came in somebody else's link.
    pub is_relayed: bool,
    /// How it went.
    pub score: Score,
    /// Its Skill, out of 100, if that is known.
    pub skill: Option<u32>,
    /// Its guesses, joined by `.`, if they are known. One that won is left out, so that a result
    /// need not name the secret.
    pub guesses: Option<String>,
}

/// Returns how many guesses a series' daily puzzles allow.
pub fn daily_limit(series: Series) -> u32 {
    Setup::usual(series).limit.unwrap_or_default()
}

impl DailyResult {
    /// Returns the bare result of a saved game, if that is a finished daily puzzle.
    pub fn of_summary(game: &GameSummary) -> Option<Self> {
        let Origin::Daily(date) = game.origin else { return None };
        let score = Score {
            is_on_time: game.is_on_time(),
            taken: Taken::new(game.status, game.guesses),
            is_hinted: game.hinted,
            rule: game.setup.strictness(),
        };
        let is_sound = game.status.is_over() && game.guesses as u32 <= daily_limit(game.series);
        is_sound.then(|| Self::new(game.series, date, score))
    }

    /// Returns the same with its guesses.
    pub fn of(game: &Record) -> Option<Self> {
        Some(Self::of_summary(&GameSummary::of(game))?.with_guesses(&game.round))
    }

    /// Returns a person's own result, with neither its Skill nor its guesses.
    pub fn new(series: Series, date: Date, score: Score) -> Self {
        Self { date, series, is_relayed: false, score, skill: None, guesses: None }
    }

    /// Returns the result with the guesses of its round, unless that has another size than the daily.
    pub fn with_guesses(self, round: &Round) -> Self {
        if round.game().size() != daily::setup(self.series).game.size() {
            return self;
        }
        let count = round.turns().len() - usize::from(self.score.taken != Taken::Lost);
        let guesses: Vec<String> = round.guesses().take(count).map(|it| it.to_string()).collect();
        Self { guesses: Some(guesses.join(".")), ..self }
    }

    /// Returns the date and the series of its puzzle.
    pub fn puzzle(&self) -> (Date, Series) {
        (self.date, self.series)
    }

    /// Returns its points in the week's standings.
    pub fn points(&self) -> u32 {
        self.score.points(daily_limit(self.series))
    }

    /// Returns the round that it was, if its guesses are known and give its score at a puzzle.
    pub fn round(&self, puzzle: &Puzzle) -> Option<Round> {
        let guesses: Vec<&str> = self.guesses.as_ref()?.split_terminator('.').collect();
        let mut round = Round::new(puzzle.under(self.score.rule)).replay(&guesses).ok()?;
        if self.score.taken != Taken::Lost {
            let last = puzzle.secrets().into_iter().find(|&it| round.guesses().all(|g| g != it));
            round.record(last?).ok()?;
        }
        round.give_up();
        (Taken::of(&round) == self.score.taken && !round.turns().is_empty()).then_some(round)
    }

    /// Returns what two reports of one person's result at one puzzle come to, in either order. Their
    /// own word outranks a relayed one.
    pub fn merge(self, other: Self) -> Self {
        let rank = |it: &Self| (!it.is_relayed, it.score);
        if rank(&self) != rank(&other) {
            return if rank(&self) > rank(&other) { self } else { other };
        }
        Self {
            skill: self.skill.max(other.skill),
            guesses: self.guesses.max(other.guesses),
            ..self
        }
    }
}

/// Adds a result to a list that is in the order of the puzzles, and returns whether it was news.
pub fn merge_result(list: &mut Vec<DailyResult>, result: DailyResult) -> bool {
    match list.binary_search_by_key(&result.puzzle(), DailyResult::puzzle) {
        Ok(at) => {
            let merged = list[at].clone().merge(result);
            std::mem::replace(&mut list[at], merged) != list[at]
        }
        Err(at) => {
            list.insert(at, result);
            true
        }
    }
}
