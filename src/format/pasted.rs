//! Finds the guesses in text that a player has typed or pasted, among whatever came with them.

use crate::games::Game;
use crate::scoring::{Scoring, key_of};
use crate::words::Language;

/// The coloured circles that stand for the first colours, in their order. The rest have none.
const CIRCLES: [(char, usize); 7] =
    [('🔴', 0), ('🟡', 1), ('🔵', 2), ('🟢', 3), ('🟣', 4), ('🟠', 5), ('🟤', 8)];
/// A row of pegs has at least so many, so a shorter number beside one is its clue.
const FEWEST_PEGS: usize = 3;

/// Returns the guesses in some text, as they were written. `colours` names each colour in turn.
pub fn guesses(text: &str, game: &Game, colours: &[String]) -> Vec<String> {
    let (mut found, mut numbered) = (Vec::new(), 0);
    // An accent may be a character of its own, and a ligature is two letters.
    let is_plain = text.is_ascii() || game.word_list().is_none();
    let text = if is_plain { text.into() } else { game.language().alphabet().fold(text) };
    for line in text.split(['\n', '\r', '\u{2028}']) {
        let line = without_numbering(&without_heading(line), &mut numbered);
        let read = |part: &str| match game.scoring() {
            Scoring::Marks { .. } => words(part),
            Scoring::Counts { .. } => rows(part, colours),
            Scoring::Order { max } => numbers(part, max),
        };
        // What stands before a colon is a label, such as "Guess 2", if a guess follows it.
        let labelled = line.split_once(':').filter(|_| line.matches(':').count() == 1);
        let labelled = labelled.filter(|parts| parts.0.contains(char::is_alphabetic));
        let is_guess = |found: &String| found.len() > 1 || game.scoring().is_order();
        let after = labelled.map(|parts| read(parts.1)).filter(|it| it.iter().any(is_guess));
        found.extend(after.unwrap_or_else(|| read(&line)));
    }
    found
}

/// Returns some rows of pegs as they are written in a link, which counts colours from 0. Players
/// count them from 1, as the keys do, unless they use a 0 in a game that has no tenth colour.
pub fn counted_from_zero(rows: &[String], game: &Game) -> Vec<String> {
    let is_by_keys = matches!(game.scoring(), Scoring::Counts { .. })
        && (game.size().range == 10 || !rows.iter().any(|row| row.contains('0')));
    let shift = |symbol: char| match symbol.to_digit(10).filter(|_| is_by_keys) {
        Some(key) => char::from(b'0' + (key as u8 + 9) % 10),
        None => symbol,
    };
    rows.iter().map(|row| row.chars().map(shift).collect()).collect()
}

/// Returns a line without links, emoji codes, or the heading of a shared result, which ends in a
/// score such as 4/6.
fn without_heading(line: &str) -> String {
    let is_score = |chunk: &&str| {
        chunk.split_once('/').is_some_and(|(taken, limit)| {
            let is_figure = |text: &str| text.starts_with(|it: char| it.is_ascii_digit());
            is_figure(limit)
                && !limit.contains('/')
                && (is_figure(taken) || taken.eq_ignore_ascii_case("x"))
        })
    };
    let is_noise =
        |chunk: &str| chunk.contains("://") || (chunk.starts_with(':') && chunk.contains('_'));
    let chunks: Vec<&str> = line.split_whitespace().filter(|chunk| !is_noise(chunk)).collect();
    chunks[chunks.iter().position(is_score).map_or(0, |score| score + 1)..].join(" ")
}

/// Returns a line without the numbers of a list, such as "1." and "2)". `numbered` is how many the
/// text has had so far.
fn without_numbering(line: &str, numbered: &mut usize) -> String {
    let chunks: Vec<&str> = line.split(' ').collect();
    let mut kept = Vec::new();
    for (index, &chunk) in chunks.iter().enumerate() {
        let next = (*numbered + 1).to_string();
        let rest = chunk.trim_start_matches(['#', '(']).strip_prefix(&next);
        let rest = rest.and_then(|rest| rest.strip_prefix(['.', ')', ':', '\u{fe0f}']));
        match rest.filter(|rest| !rest.is_empty() || index + 1 < chunks.len()) {
            Some(rest) => {
                *numbered += 1;
                // The label before a number, as in "Guess 2:", goes with it.
                kept.pop_if(|_| index == 1 && chunk.contains(':'));
                kept.push(rest);
            }
            None => kept.push(chunk),
        }
    }
    kept.join(" ")
}

/// Joins the pieces of a line into one, if each is a single symbol, as in "C R A N E".
fn rejoined(pieces: Vec<String>) -> Vec<String> {
    let is_spaced = pieces.len() > 1 && pieces.iter().all(|piece| piece.chars().count() == 1);
    if is_spaced { vec![pieces.concat()] } else { pieces }
}

/// Returns the words in a line.
fn words(line: &str) -> Vec<String> {
    let word = |run: &str| {
        let word = run.trim_matches(char::is_numeric);
        // The ending of "1st" is no word.
        (word.len() > if word.len() < run.len() { 2 } else { 0 }).then(|| word.to_owned())
    };
    rejoined(line.split(|it: char| !it.is_alphanumeric()).filter_map(word).collect())
}

/// Returns the keys that a word stands for: a colour's name, or the initials of a row of colours.
fn spelt(word: &str, colours: &[String]) -> Option<String> {
    let fold = |text: &str| Language::ENGLISH.alphabet().fold(text);
    let (word, colours) = (fold(word), Vec::from_iter(colours.iter().map(|name| fold(name))));
    let named = colours.iter().position(|name| *name == word).map(|it| key_of(it).into());
    let initial = |letter| colours.iter().position(|name| name.starts_with(letter)).map(key_of);
    named.or_else(|| word.chars().map(initial).collect())
}

/// Returns the rows of pegs in a line, in which a colour is its key, its name, its initial or its
/// circle. Among names, a word that is not one is returned by itself, to be refused.
fn rows(line: &str, colours: &[String]) -> Vec<String> {
    let uncircled = |it| CIRCLES.iter().find(|circle| circle.0 == it).map_or(it, |it| key_of(it.1));
    let line: String = line.chars().map(uncircled).collect();
    let runs = || line.split(|it: char| !it.is_alphanumeric()).filter(|run| !run.is_empty());
    let is_digits = |run: &&str| run.starts_with(|it: char| it.is_ascii_digit());
    // What follows the names, from the first digit on, is their clue.
    let names = || runs().take_while(|run| !is_digits(run));
    let mut pieces: Vec<String> = names().filter_map(|name| spelt(name, colours)).collect();
    if pieces.is_empty() {
        pieces = runs().filter(is_digits).map(String::from).collect();
    } else if let Some(stranger) = names().find(|name| spelt(name, colours).is_none()) {
        return vec![stranger.into()];
    }
    if pieces.iter().any(|piece| piece.len() >= FEWEST_PEGS) {
        pieces.retain(|piece| piece.len() >= FEWEST_PEGS);
    }
    rejoined(pieces)
}

/// Returns the numbers in a line. A comma sets thousands apart only where that is within `max`.
fn numbers(line: &str, max: u32) -> Vec<String> {
    let mut found = Vec::new();
    for run in line.split(|it: char| !it.is_ascii_digit() && !matches!(it, ',' | '.')) {
        let parts: Vec<&str> = run.trim_matches([',', '.']).split(',').collect();
        let is_one = parts[1..].iter().all(|part| part.len() == 3)
            && parts.concat().parse().is_ok_and(|number: u32| number <= max);
        if is_one {
            found.push(parts.concat());
        } else {
            found.extend(parts.into_iter().filter(|part| !part.is_empty()).map(String::from));
        }
    }
    found
}
