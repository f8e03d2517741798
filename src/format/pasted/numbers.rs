//! Finds the guesses of a game of Numbers.

use super::found::Found;
use super::parts::{Part, Place};
use crate::format::cues::{COUNTED, COUNTING, FILLER, MISS, RANGE, has_letter, words};

/// What shows that a number was too low or too high.
const ARROWS: [char; 10] = ['↑', '↓', '⬆', '⬇', '🔼', '🔽', '🔺', '🔻', '<', '>'];

/// A number in a line, with the text on each side of it as far as the next.
struct Number<'a> {
    digits: String,
    before: &'a str,
    after: &'a str,
}

/// Returns the numbers in a run of digits, commas and points. Those set thousands apart only where
/// that is within `max`.
fn split(run: &str, max: u32) -> Vec<String> {
    let groups: Vec<&str> = run.split([',', '.']).collect();
    let is_one = groups[1..].iter().all(|group| group.len() == 3)
        && (groups[1..].contains(&"000") || groups.concat().parse().is_ok_and(|it: u32| it <= max));
    if is_one {
        vec![groups.concat()]
    } else {
        run.split(',').filter(|it| !it.is_empty()).map(String::from).collect()
    }
}

/// Returns the numbers of a line.
fn numbers(mut line: &str, max: u32) -> Vec<Number<'_>> {
    let (mut found, is_digit) = (Vec::new(), |it: char| it.is_ascii_digit());
    while let Some(start) = line.find(is_digit) {
        let (before, rest) = line.split_at(start);
        let run = rest.split(|it| !is_digit(it) && it != ',' && it != '.').next().unwrap_or(rest);
        let run = run.trim_end_matches([',', '.']);
        line = &rest[run.len()..];
        let after = line.split(is_digit).next().unwrap_or(line);
        found.extend(split(run, max).into_iter().map(|digits| Number { digits, before, after }));
    }
    found
}

/// Returns the highest number of a range such as "1 to 100" that some numbers begin with.
fn range(numbers: &[Number]) -> Option<u32> {
    let [low, high, ..] = numbers else { return None };
    let is_joined = RANGE.has(low.after.trim()) || ["-", "–", ".."].contains(&low.after.trim());
    (low.digits == "1" && is_joined && high.digits.ends_with('0'))
        .then(|| high.digits.parse().ok())?
}

/// Tells whether the text before a number has more to say than a label or a clue does.
fn is_sentence(before: &str) -> bool {
    let unlabelled = before.rsplit(':').next().unwrap_or(before);
    words(unlabelled).filter(|word| !MISS.has(word) && !FILLER.has(word)).count() > 1
}

/// Finds the guesses in the parts of a text, for a game of the numbers up to `max`.
pub fn read(parts: &[Part], mut max: u32) -> Found {
    let mut found = Found::default();
    let is_heading = |it: &Part| {
        it.place == Place::Remark || (it.place == Place::BeforeStamp && has_letter(&it.text))
    };
    let is_clued = |number: &Number| {
        MISS.is_in(number.after)
            || number.after.contains(ARROWS)
            || number.before.ends_with(" <")
            || number.before.ends_with(" >")
    };
    for part in parts {
        let mut numbers = numbers(&part.text, max);
        if let Some(highest) = range(&numbers).filter(|_| found.entries.is_empty()) {
            (found.highest, max) = (Some(highest), highest);
            numbers.drain(..2);
        }
        if is_heading(part) {
            let is_miss = part.place == Place::Remark
                && (MISS.is_in(&part.text) || part.text.contains(ARROWS));
            found.is_won = if is_miss { Some(false) } else { found.is_won };
            continue;
        }
        // After a guess with its clue, a line of its own may go on to the range that is left.
        let is_alone = parts.iter().filter(|it| it.place == Place::Line).count() > 1
            && numbers.iter().skip(1).all(|it| !is_clued(it))
            && numbers.first().is_some_and(is_clued);
        // A label, such as a date, may have a number in it.
        let is_labelled = part.text.starts_with(char::is_alphabetic)
            && numbers.len() > 2
            && numbers[0].after.starts_with(':');
        for (index, number) in numbers.iter().enumerate() {
            let is_count = words(number.after)
                .next()
                .is_some_and(|it| COUNTED.has(it) && number.after.starts_with(' '))
                || words(number.before).next_back().is_some_and(|it| {
                    COUNTING.has(it) || (COUNTED.has(it) && !found.entries.is_empty())
                });
            let is_label = is_labelled && index == 0;
            let is_guess = !is_count && !is_label && (index == 0 || !is_alone);
            found.add(&number.digits, is_guess);
            if is_guess {
                found.is_won = is_clued(number).then_some(false);
                found.is_doubtful |= is_sentence(number.before);
            }
        }
        found.end_line();
    }
    found
}
