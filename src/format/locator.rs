//! The address of one copy of a saved game.

use super::fingerprint::fingerprint;
use super::query::QueryWriter;
use super::record::Record;
use crate::scoring::Turn;
use std::fmt;

/// Which saved game is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locator {
    /// Its id.
    pub id: u64,
    /// Stands for the guesses that the copy begins with. With none, the copy that counts is meant.
    pub branch: Option<u32>,
}

/// Returns the number that stands for some guesses.
fn branch_of(turns: &[Turn]) -> u32 {
    let mut guesses = QueryWriter::default();
    guesses.put_list("guesses", turns.iter().map(|turn| turn.guess));
    fingerprint(&guesses.finish()) as u32
}

impl Locator {
    /// Returns the address of the copy of a game that counts.
    pub fn of_game(record: &Record) -> Self {
        Self { id: record.id, branch: None }
    }

    /// Returns the address of this very copy of a game, which follows it as it is played on.
    pub fn of_copy(record: &Record) -> Self {
        Self { id: record.id, branch: Some(branch_of(record.round.turns())) }
    }

    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let (id, branch) = match text.split_once('-') {
            Some((id, branch)) => (id, Some(u32::from_str_radix(branch, 16).ok()?)),
            None => (text, None),
        };
        Some(Self { id: u64::from_str_radix(id, 16).ok()?, branch })
    }

    /// Returns how many guesses a copy has had since it had this address, if it ever did.
    pub fn distance(self, record: &Record) -> Option<usize> {
        let turns = record.round.turns();
        let had_it = |&since: &usize| Some(branch_of(&turns[..turns.len() - since])) == self.branch;
        (0..=turns.len()).find(had_it).filter(|_| record.id == self.id)
    }
}

impl fmt::Display for Locator {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:x}", self.id)?;
        self.branch.map_or(Ok(()), |branch| write!(out, "-{:x}", u64::from(branch)))
    }
}
