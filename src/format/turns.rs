//! Guesses with their clues, in a query that has no secret to work the clues out from.

use super::query::{Query, QueryWriter};
use crate::games::Game;
use crate::scoring::Turn;

/// Reads some turns, unless one of them has the wrong shape.
pub fn read_turns(game: &Game, query: &Query) -> Option<Vec<Turn>> {
    let read = |(guess, clue)| {
        Some(Turn { guess: game.read(guess).ok()?, clue: game.scoring().read_clue(clue)? })
    };
    query.list("guesses").into_iter().zip(query.list("clues")).map(read).collect()
}

/// Adds some turns to a query.
pub fn write_turns(turns: &[Turn], query: &mut QueryWriter) {
    query.put_list("guesses", turns.iter().map(|turn| turn.guess));
    query.put_list("clues", turns.iter().map(|turn| turn.clue));
}
