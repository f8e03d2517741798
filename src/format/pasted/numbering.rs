//! Takes the numbers of a list out of a pasted game, with any word that labels them.

use crate::format::cues::{COLUMN, has_digit, has_letter, words};
use crate::scoring::Scoring;

/// What may end the number of a guess.
const ENDINGS: [&str; 13] =
    [".", ")", ":", "\u{20e3}", "º", "°", "st", "nd", "rd", "th", "er", "ème", "e"];

/// Returns what follows a number at the start of a chunk, if it is that number.
fn after(chunk: &str, number: usize) -> Option<&str> {
    let rest = chunk.trim_start_matches(['#', '(', '*']).strip_prefix(&number.to_string())?;
    (!rest.starts_with(|it: char| it.is_ascii_digit())).then_some(rest)
}

/// Returns the word that labels the numbers: one that begins the line of the first, and is known as a
/// label, ends in a mark, or comes before the second number too.
fn label<'a>(lines: &[Vec<&'a str>]) -> Option<&'a str> {
    let is_repeated = |word: &str| {
        let mut pairs = lines.iter().flat_map(|chunks| chunks.windows(2));
        pairs.any(|pair| pair[0].eq_ignore_ascii_case(word) && after(pair[1], 2).is_some())
    };
    lines.iter().find_map(|chunks| {
        // A name may stand before it.
        let named = usize::from(chunks[0].ends_with(':'));
        let (word, rest) = (*chunks.get(named)?, after(chunks.get(named + 1)?, 1)?);
        let is_label = COLUMN.has(word) || rest.starts_with([':', '.', ')']) || is_repeated(word);
        (has_letter(word) && is_label).then_some(word)
    })
}

/// Tells whether the lines that begin with a number count up from 1, each with a guess after it.
fn has_column(lines: &[&mut String], scoring: Scoring) -> bool {
    let numbered = || {
        lines.iter().filter(|it| {
            it.trim_start_matches(['|', ' ']).starts_with(|it: char| it.is_ascii_digit())
        })
    };
    let has_guess = |rest: &str| match scoring {
        Scoring::Order { .. } => has_digit(rest),
        // "1 1 2 2" is a row of pegs.
        _ => {
            rest.contains('|') || words(rest).next().is_none_or(|it| it.len() > 2 || has_letter(it))
        }
    };
    let counts_up = |(number, line): (usize, &&mut String)| {
        after(line.trim_start_matches(['|', ' ']), number)
            .is_some_and(|rest| !rest.is_empty() && has_guess(rest))
    };
    (numbered().count() > 1 || numbered().any(|it| it.starts_with("1 |")))
        && (1..).zip(numbered()).all(counts_up)
}

/// Puts the oldest line first, if they are numbered from the newest down.
fn put_in_order(lines: &mut [&mut String]) {
    let is_numbered = |(number, line): (usize, &&mut String)| {
        after(line, number).is_some_and(|rest| rest.starts_with(['.', ')', ':']))
    };
    if (1..).zip(lines.iter().rev()).all(is_numbered) {
        let mut texts = Vec::from_iter(lines.iter().map(|line| line.to_string()));
        lines.iter_mut().for_each(|line| **line = texts.pop().unwrap_or_default());
    }
}

/// Takes the numbering out of some lines, and leaves them in its order.
pub fn remove(lines: &mut [&mut String], scoring: Scoring) {
    put_in_order(lines);
    let (has_column, texts) =
        (has_column(lines, scoring), Vec::from_iter(lines.iter().map(|it| it.to_string())));
    let chunked: Vec<Vec<&str>> =
        texts.iter().map(|it| it.trim_start_matches(['|', ' ']).split(' ').collect()).collect();
    let (label, mut next) = (label(&chunked), 1);
    for (line, chunks) in lines.iter_mut().zip(&chunked) {
        let mut kept: Vec<&str> = Vec::new();
        for (index, &chunk) in chunks.iter().enumerate() {
            let is_labelled =
                kept.last().zip(label).is_some_and(|(it, label)| it.eq_ignore_ascii_case(label));
            let is_set_off = chunks
                .get(index + 1)
                .is_some_and(|it| ["-", "–", "—", "→"].contains(it))
                && (!scoring.is_order() || chunks.get(index + 2).is_some_and(|it| has_digit(it)));
            let is_known =
                is_labelled || chunk.starts_with('#') || (index == 0 && (has_column || is_set_off));
            let rest = after(chunk, next).and_then(|rest| {
                let ended = ENDINGS.iter().find_map(|ending| rest.strip_prefix(ending));
                // The last number of a list of numbers may have a full stop after it.
                let has_more =
                    ended.is_some_and(|it| !it.is_empty() || index + 1 < chunks.len() || is_known);
                if has_more { ended } else { is_known.then_some(rest) }
            });
            if let Some(rest) = rest {
                kept.pop_if(|_| is_labelled);
                // What follows the number begins another guess.
                kept.extend([";", rest.trim_start_matches([':', '.', ',', ';'])]);
                next += 1;
            } else {
                kept.push(chunk);
            }
        }
        **line = kept.join(" ").trim_start_matches(|it| "; |-–—→".contains(it)).into();
    }
}
