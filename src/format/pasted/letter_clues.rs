//! Tells the clues of a pasted game of Words from its guesses.

use crate::format::cues::is_wordlike;

/// The emoji that clues are drawn with. The first few stand for a letter in its place.
const EMOJI: &str = "🟩🟧🟢🔵💚✅🟨🟦🟡🔶⬛⬜⚪⚫➖❌🖤💛";
const CORRECT_EMOJI: usize = 6;
/// The characters that clues are commonly typed with, of which no word is made alone.
const TYPED: &str = "bgyxw012-_.?";
/// Those of them that stand for a letter which is not in its place.
const TYPED_MISSES: &str = "byxw01-_.?";
/// The fewest marks in a clue.
const FEWEST_MARKS: usize = 4;

/// Tells whether a clue says that its guess was the answer.
fn is_win(clue: &str) -> bool {
    let first = clue.chars().next().unwrap_or_default();
    let is_miss = TYPED_MISSES.contains(first.to_ascii_lowercase())
        || EMOJI.chars().skip(CORRECT_EMOJI).any(|it| it == first);
    !is_miss && clue.chars().all(|mark| mark == first)
}

/// Takes the clues that are drawn, or typed in the common way, out of a line. Adds to `wins` whether
/// each is a win.
pub fn take_plain(line: &str, wins: &mut Vec<bool>) -> String {
    let is_typed = |chunk: &str| {
        let marks = chunk.trim_matches(|it| ",;:|*`\"".contains(it));
        let has_mark = marks.contains(is_wordlike) || marks.contains(['-', '_']);
        (has_mark
            && marks.len() >= FEWEST_MARKS
            && marks.chars().all(|it| TYPED.contains(it.to_ascii_lowercase())))
        .then(|| is_win(marks))
    };
    let drawn = line.replace(' ', "");
    let rows =
        drawn.split(|it| !EMOJI.contains(it)).filter(|it| it.chars().count() >= FEWEST_MARKS);
    wins.extend(rows.map(is_win));
    let chunks = line.split_inclusive([' ', ',', ';', '=', '/', ':']);
    let is_kept = |chunk: &&str| {
        is_typed(chunk.trim_end_matches([' ', '=', '/'])).map(|it| wins.push(it)).is_none()
    };
    chunks.filter(is_kept).collect()
}

/// Tells whether every second one of some words is a clue in three letters of the writer's own, and
/// if so, whether each is a win.
pub fn alternate(words: &[&str]) -> Option<Vec<bool>> {
    let clues = || words.iter().skip(1).step_by(2);
    let mut letters: Vec<char> = Vec::new();
    for letter in clues().flat_map(|clue| clue.chars()) {
        letters.extend((!letters.contains(&letter)).then_some(letter));
    }
    let is_uniform = |clue: &&str| clue.chars().all(|it| clue.starts_with(it));
    let is_no_word = !letters.iter().any(|it| "aeiou".contains(*it)) || clues().any(is_uniform);
    let is_paired = words.len() > 2 && words.len().is_multiple_of(2);
    (is_paired && letters.len() <= 3 && is_no_word).then(|| clues().map(is_uniform).collect())
}
