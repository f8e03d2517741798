//! The game of whoever sent a challenge, in a query.

use super::error::ParseError;
use super::puzzle;
use super::query::{Query, QueryWriter};
use crate::play::{Attempt, Provenance, Puzzle};

/// Reads the sender's game at a puzzle, if there is one.
pub fn read(puzzle: &Puzzle, query: &Query) -> Result<Option<Attempt>, ParseError> {
    let mut round = puzzle::read_guesses(puzzle.clone(), query)?;
    round.give_up();
    let provenance = Provenance::first(query.flag("hinted")?);
    Ok((!round.turns().is_empty()).then_some(Attempt { round, provenance }))
}

/// Adds the sender's game to a query.
pub fn write(rival: &Attempt, query: &mut QueryWriter) {
    puzzle::write_guesses(&rival.round, query);
    query.put_flag("hinted", rival.provenance == Provenance::Hinted);
}
