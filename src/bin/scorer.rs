//! The small module that scores the painted board's guesses on a first visit.

use hunch::page::first_clues;
use hunch::play::Date;
use hunch::words::{Dictionary, Language, ListId, USUAL_LENGTH};
use wasm_bindgen::prelude::wasm_bindgen;

/// Scores the guesses at an address, which are given a line each. Returns a line for each that it
/// can score, with the guess and its clue. `words` is the packed five-letter list of `language`.
#[wasm_bindgen]
pub fn score(hash: &str, today: &[u32], guesses: &str, language: &str, words: &str) -> String {
    let today = if let &[year, month, day] = today { Date::new(year, month, day) } else { None };
    let Some((today, language)) = today.zip(Language::named(language)) else {
        return String::new();
    };
    let dictionary = Dictionary::of(ListId { language, length: USUAL_LENGTH }, words);
    let turns = first_clues(hash, today, &guesses.lines().collect::<Vec<_>>(), &dictionary);
    turns.iter().map(|turn| format!("{} {}\n", turn.guess, turn.clue)).collect()
}

fn main() {}
