//! Checks a translated catalogue against the English one.

use crate::catalogue::{Message, Wording};
use std::collections::BTreeSet;

/// Returns a message's wordings in one section.
fn within<'a>(message: &'a Message, section: &'a str) -> impl Iterator<Item = &'a Wording<'a>> {
    message.wordings.iter().filter(move |wording| wording.section == section)
}

/// Returns the placeholders that a section's wordings of a message use.
fn placeholders<'a>(message: &'a Message, section: &'a str) -> BTreeSet<&'a str> {
    let starts = within(message, section).flat_map(|it| it.template.split('{').skip(1));
    starts.filter_map(|start| start.split('}').next()).collect()
}

/// Returns the cases that a section's wordings of a message tell apart by name, such as `hard`.
fn cases<'a>(message: &'a Message, section: &'a str) -> BTreeSet<&'a str> {
    let parts = within(message, section).flat_map(|it| it.selector.split(' ').zip(0..));
    let is_named = |&(_, place): &(&str, usize)| {
        message.parameters().nth(place).is_some_and(|parameter| parameter.1 == "&str")
    };
    parts.filter(is_named).map(|part| part.0).filter(|part| !matches!(*part, "" | "*")).collect()
}

/// Says how a translation of a message falls short of the English, if it does.
fn shortfall(ours: &Message, english: &Message) -> Option<String> {
    let name = english.signature;
    english.wordings.iter().find_map(|Wording { section, .. }| {
        let place = if section.is_empty() { String::new() } else { format!(" in [{section}]") };
        let (used, wanted) = (placeholders(ours, section), placeholders(english, section));
        if !ours.is_in(section) {
            Some(format!("{name} is missing{place}"))
        } else if used != wanted {
            Some(format!("{name}{place} must have the placeholders {wanted:?}, not {used:?}"))
        } else {
            let lacking = (&cases(english, section) - &cases(ours, section)).pop_first()?;
            Some(format!("{name}{place} lacks the case {lacking}"))
        }
    })
}

/// Returns a translation's messages in the order of the English, or says what is wrong with it.
pub fn aligned<'a>(
    mut ours: Vec<Message<'a>>,
    english: &[Message],
) -> Result<Vec<Message<'a>>, String> {
    let mut aligned = Vec::new();
    for wanted in english {
        let at = ours.iter().position(|message| message.signature == wanted.signature);
        let message = ours.remove(at.ok_or(format!("{} is missing", wanted.signature))?);
        shortfall(&message, wanted).map_or(Ok(()), Err)?;
        aligned.push(message);
    }
    ours.first().map_or(Ok(aligned), |spare| Err(format!("English has no {}", spare.signature)))
}
