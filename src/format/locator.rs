//! The address of one copy of a saved game.

use super::fingerprint::fingerprint;
use super::query::QueryWriter;
use super::record::{Identity, Record};
use super::setup::LANGUAGE_KEY;
use crate::games::Series;
use crate::play::Date;
use crate::scoring::Turn;
use crate::words::Language;
use std::fmt;

/// Which saved game is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locator {
    /// Its id or its date. A daily puzzle may take on the id of a copy that it is joined to.
    pub game: Identity,
    /// Stands for the guesses that the copy begins with. With none, the copy that counts is meant.
    pub branch: Option<u32>,
}

/// Returns the number that stands for some of a record's guesses.
fn branch_of(record: &Record, turns: &[Turn]) -> u32 {
    let (mut guesses, Series { language, boards, .. }) = (QueryWriter::default(), record.series());
    // One day's puzzles in two series may have had the same guesses.
    guesses.put_if(language != Language::ENGLISH, LANGUAGE_KEY, &language.code());
    guesses.put_if(boards > 1, "boards", &boards);
    guesses.put_flag("liar", record.is_liars_daily());
    guesses.put_list("guesses", turns.iter().map(|turn| turn.guess));
    fingerprint(&guesses.finish()) as u32
}

impl Locator {
    /// Returns the address of the copy of a game that counts.
    pub fn of_game(record: &Record) -> Self {
        Self { game: Identity::Id(record.id), branch: None }
    }

    /// Returns the address of this very copy of a game, which follows it as it is played on.
    pub fn of_copy(record: &Record) -> Self {
        Self { game: record.identity(), branch: Some(branch_of(record, record.round.turns())) }
    }

    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let (game, branch) = match text.split_once('.') {
            Some((game, branch)) => (game, Some(u32::from_str_radix(branch, 16).ok()?)),
            None => (text, None),
        };
        let id = || u64::from_str_radix(game, 16).ok().map(Identity::Id);
        Some(Self { game: Date::parse(game).map(Identity::Daily).or_else(id)?, branch })
    }

    /// Returns how many guesses a copy has had since it had this address, if it ever did.
    pub fn distance(self, record: &Record) -> Option<usize> {
        let turns = record.round.turns();
        let had_it =
            |&since: &usize| Some(branch_of(record, &turns[..turns.len() - since])) == self.branch;
        (0..=turns.len()).find(had_it)
    }
}

impl fmt::Display for Locator {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.game {
            Identity::Daily(date) => write!(out, "{date}")?,
            Identity::Id(id) => write!(out, "{id:x}")?,
        }
        self.branch.map_or(Ok(()), |branch| write!(out, ".{:x}", u64::from(branch)))
    }
}
