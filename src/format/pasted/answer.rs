//! Finds where a pasted game names its answer.

use super::parts::{Part, Place};
use crate::format::cues::{ANSWER, IT, WAS, has_digit, has_letter, is_wordlike, words};

/// Splits a part where it names the answer: what came before the name, and what follows it.
fn named(text: &str) -> Option<(&str, &str)> {
    let mut start = 0;
    text.split_inclusive(|it| !is_wordlike(it)).find_map(|piece| {
        let (word, at) = (piece.trim_end_matches(|it| !is_wordlike(it)), start);
        start += piece.len();
        let (before, rest) = (&text[..at], text[at + word.len()..].trim_start());
        let verb = words(rest).next().filter(|&it| WAS.has(it) && rest.starts_with(it));
        let is_marked = rest.starts_with([':', '=', '-', '–', '—', '→', ',', '|'])
            && !rest.starts_with(',')
            || (at == 0 && rest.starts_with(','));
        let is_joined = verb.is_some() || is_marked || (at == 0 && words(rest).count() == 1);
        // The words that lead up to the name, such as "The", go with it.
        let lead = before.rfind([',', '.', ';', '!', '|']).map_or(0, |stop| stop + 1);
        let is_lead_up = words(&before[lead..]).count() < 3 && !has_digit(&before[lead..]);
        let before = if is_lead_up { &before[..lead] } else { before };
        let is_name = (ANSWER.has(word) && is_joined) || (IT.has(word) && verb.is_some());
        is_name.then(|| (before, &rest[verb.map_or(0, str::len)..]))
    })
}

/// Takes the answer out of some parts, if just one of them names one. `read` returns the guesses in a
/// piece of text.
pub fn take(parts: &mut [Part], read: &dyn Fn(&str) -> Vec<String>) -> Option<String> {
    let mut naming = parts.iter_mut().filter(|part| named(&part.text).is_some());
    let (Some(part), None) = (naming.next(), naming.next()) else { return None };
    let (before, after) = named(&part.text)?;
    let [answer] = <[String; 1]>::try_from(read(after)).ok()?;
    part.text = before.into();
    Some(answer)
}

/// Tells whether a label among other lines speaks of the answer, as "Number to find:" does.
pub fn is_spoken_of(parts: &[Part]) -> bool {
    let label = |part: &Part| part.text.split_once(':').is_some_and(|it| ANSWER.is_in(it.0));
    parts.len() > 1 && parts.iter().filter(|part| label(part)).count() == 1
}

/// Tells whether the last line alone has a label, which may name the answer in words that we lack.
pub fn is_last_labelled(parts: &[Part]) -> bool {
    let lines = Vec::from_iter(
        parts.iter().filter(|it| it.place == Place::Line && words(&it.text).next().is_some()),
    );
    let is_labelled = |part: &&&Part| {
        part.text
            .split_once(':')
            .is_some_and(|(label, value)| has_letter(label) && words(value).next().is_some())
    };
    lines.len() > 1
        && lines.iter().filter(is_labelled).count() == 1
        && lines.last().filter(is_labelled).is_some()
}
