//! The statistics that many word games keep, as JSON.

use miniserde::json::{self, Object, Value};

/// How deep inside a file the statistics are looked for.
const DEEPEST: usize = 4;

/// Returns the object that has the statistics. A copy of a browser's storage has it as text.
fn statistics_in(value: Value, depth: usize) -> Option<Object> {
    match value {
        Value::Object(object) if object.contains_key("gamesPlayed") => Some(object),
        _ if depth == DEEPEST => None,
        Value::Object(object) => object.into_iter().find_map(|it| statistics_in(it.1, depth + 1)),
        Value::String(text) => statistics_in(json::from_str(&text).ok()?, depth + 1),
        _ => None,
    }
}

/// Returns a figure as it would be typed, or nothing if it is missing.
fn figure(value: Option<&Value>) -> String {
    match value {
        Some(Value::Number(number)) => number.to_string(),
        Some(Value::String(text)) => text.clone(),
        _ => String::new(),
    }
}

/// Returns the figures in a file, if it is one of statistics: the games played and won, the current
/// and the best streak, and the wins in one guess, in two and so on, up to so many `bars`.
pub fn read_statistics(text: &str, bars: usize) -> Option<Vec<String>> {
    let file = statistics_in(json::from_str(text).ok()?, 0)?;
    let totals = ["gamesPlayed", "gamesWon", "currentStreak", "maxStreak"].map(|key| file.get(key));
    let bar = |guesses: usize| match file.get("guesses")? {
        Value::Object(wins) => wins.get(&guesses.to_string()),
        Value::Array(wins) => wins.get(guesses - 1),
        _ => None,
    };
    Some(totals.into_iter().chain((1..=bars).map(bar)).map(figure).collect())
}
