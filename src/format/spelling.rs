//! How the player who set a secret spelt it, where that has an accent.

use super::query::{Query, QueryWriter};
use crate::play::Puzzle;
use crate::words::Spelled;

/// The most bytes in a word as it is written, so that any set fits its link.
pub const LONGEST_SPELLING: usize = 44;

/// Returns the spelling in a query, if it is one of the puzzle's secret.
pub fn read(puzzle: &Puzzle, query: &Query) -> Option<Spelled> {
    let (game, written) = (puzzle.setup.game, query.get("spelt")?);
    let is_word = game.word_list().is_some() && written.len() <= LONGEST_SPELLING;
    let code = game.read(written).ok().filter(|&code| is_word && puzzle.secret == Some(code))?;
    Some(Spelled::new(code, written))
}

/// Adds a spelling to a query, if there is one.
pub fn write(spelling: Option<&Spelled>, query: &mut QueryWriter) {
    query.put_list("spelt", spelling.iter().map(|word| &word.text));
}
