//! Which of the player's games a challenge is to, and which challenges wait.

use super::copies::distinct;
use super::query::GameQuery;
use super::saved_games::SavedGames;
use super::slots;
use crate::format::{Challenge, Identity, Origin, Record, Sender};
use crate::games::{Kind, Strictness};
use crate::play::{Attempt, Date, Provenance, daily};
use crate::player::store::SavedGame;
use crate::player::store::storage::Storage;
use crate::words::Dictionary;

/// A link that names no game is taken to be about one with the same puzzle from the last few days,
const RECENT_DAYS: i32 = 7;
/// if there are so many secrets that the same one is unlikely to have come up by chance.
const MANY_SECRETS: u32 = 1000;

/// The game that a challenge opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// One that the player has already.
    Saved(Box<Record>),
    /// A day's puzzle.
    Daily(Date),
    /// A new one.
    New,
}

/// Returns the id that the first release's link to a game goes by.
fn id_of_first_link(record: &Record) -> u64 {
    let attempt = Attempt { round: record.round.clone(), provenance: Provenance::Unaided };
    Challenge::to(attempt, None).id()
}

/// Returns the game that a challenge opens.
pub fn target(
    challenge: &Challenge,
    storage: &mut Storage,
    dictionary: &Dictionary,
    today: Date,
) -> Target {
    let (puzzle, id) = (&challenge.puzzle, challenge.id());
    let (game, is_unnamed) = (puzzle.setup.game, challenge.identity.is_none());
    let series = puzzle.setup.series();
    let has_dailies =
        series == puzzle.setup.daily_series() && series.usual().missing_words(dictionary).is_none();
    let daily_of = |date| has_dailies.then(|| daily::puzzle(series, date, dictionary));
    // Each player chooses the rule of their own daily puzzle.
    if let Some(Identity::Daily(date)) = challenge.identity
        && daily_of(date) == Some(puzzle.under(Strictness::Normal))
    {
        return Target::Daily(date);
    }
    let games =
        SavedGames::matching(storage, game.kind(), GameQuery::Secret(puzzle.secret)).records();
    let saved = |is_meant: &dyn Fn(&Record) -> bool| {
        let record = games.iter().find(|it| it.round.puzzle() == puzzle && is_meant(it))?;
        Some(match record.origin {
            Origin::Daily(date) => Target::Daily(date),
            Origin::Free | Origin::Challenge(_) => Target::Saved(Box::new(record.clone())),
        })
    };
    let is_rare = puzzle.secret.is_some() && game.secret_count(dictionary) >= MANY_SECRETS;
    let is_likely = |record: &Record| {
        let is_recent = is_rare && today.index() - record.day.index() <= RECENT_DAYS;
        let is_reply = record.round.is_over() && challenge.rival.is_some();
        match record.origin {
            Origin::Challenge(_) => false,
            Origin::Daily(_) => is_recent,
            Origin::Free => is_recent && is_reply,
        }
    };
    saved(&|record| record.id == id)
        .or_else(|| saved(&|it| is_unnamed && it.origin == Origin::Challenge(Sender::Unrecorded)))
        .or_else(|| saved(&|record| record.round.is_over() && id_of_first_link(record) == id))
        .or_else(|| (daily_of(today).as_ref() == Some(puzzle)).then_some(Target::Daily(today)))
        .or_else(|| saved(&|record| is_unnamed && is_likely(record)))
        .unwrap_or(Target::New)
}

/// Returns the challenges from friends that the player has yet to finish. One that has only been
/// looked at is left out after some days.
pub fn unfinished(storage: &mut Storage, today: Date) -> Vec<Record> {
    let mut open = Kind::ALL.map(|kind| slots::open(storage, kind, GameQuery::Challenges)).concat();
    open.retain(|game| {
        let is_recent = today.index() - game.day.index() <= RECENT_DAYS;
        game.provenance().is_score() && (game.guesses > 0 || is_recent)
    });
    distinct(open.iter().map(SavedGame::record).collect())
}
