//! What some clues have shown of each letter.

use super::clue::{Clue, Turn, best_mark, known_letter};
use super::marks::Mark;

/// Returns each symbol that some turns have tried, once and in order.
fn tried(turns: &[Turn]) -> Vec<u8> {
    let mut symbols: Vec<u8> = turns.iter().flat_map(|it| it.guess.symbols()).copied().collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}

/// Returns the letters that the secret has more of than have been placed.
pub fn unplaced_letters(turns: &[Turn]) -> Vec<u8> {
    let length = turns.first().map_or(0, |turn| turn.guess.symbols().len());
    let is_unplaced = |&letter: &u8| {
        let placed =
            (0..length).filter(|&place| known_letter(turns, place) == Some(letter)).count();
        turns.iter().any(|turn| {
            let marked = turn.guess.symbols().iter().zip(turn.clue.marks());
            marked.filter(|&(&it, mark)| it == letter && mark != Mark::Wrong).count() > placed
        })
    };
    tried(turns).into_iter().filter(is_unplaced).collect()
}

/// Returns the symbols that a clue has plainly shown not to be in the secret.
pub fn ruled_out(turns: &[Turn]) -> Vec<u8> {
    let is_blank = |turn: &&Turn| turn.clue == Clue::Pegs { black: 0, white: 0 };
    let is_out = |&symbol: &u8| {
        best_mark(turns, symbol) == Some(Mark::Wrong)
            || turns.iter().filter(is_blank).any(|turn| turn.guess.count(symbol) > 0)
    };
    tried(turns).into_iter().filter(is_out).collect()
}

/// Tells whether a guess has a letter marked as wrong that the secret does have, but less often.
pub fn has_spare_letter(turn: &Turn) -> bool {
    let mut marked = turn.guess.symbols().iter().zip(turn.clue.marks());
    marked.any(|(&it, mark)| mark == Mark::Wrong && best_mark(&[*turn], it) > Some(Mark::Wrong))
}
