//! The small module that scores the painted board's guesses on a first visit.

use hunch::page::first_clues;
use hunch::play::Date;
use hunch::words::{Dictionary, Language, ListId, USUAL_LENGTH};
use wasm_bindgen::prelude::wasm_bindgen;

/// Scores the guesses at an address, which are given a line each. Returns the game's status, and
/// then a line for each guess that it could score, with its clue. `words` is the packed five-letter
/// list of `language`.
#[wasm_bindgen]
pub fn score(
    hash: &str,
    today: &str,
    guesses: &str,
    language: &str,
    words: &str,
) -> Option<String> {
    let list = ListId { language: Language::named(language)?, length: USUAL_LENGTH };
    let guesses: Vec<&str> = guesses.lines().collect();
    let round = first_clues(hash, Date::parse(today)?, &guesses, &Dictionary::of(list, words))?;
    let turns = round.turns().iter().map(|turn| format!("\n{} {}", turn.guess, turn.clue));
    Some(round.status().name().to_string() + &turns.collect::<String>())
}

fn main() {}
