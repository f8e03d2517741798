//! Openers that were searched for longer than a page can wait. `scripts/make-book` writes them.

use super::analysis::{Certainty, Choice};
use super::field::Field;
use crate::code::Code;

/// Each line is a fingerprint, an opener, its total, its worst case and a title, best first.
const BOOK: &str = include_str!("../../assets/book.txt");

/// Names a position by its rule, its secrets and its guesses, so that a line of the book cannot
/// outlive a change to a list.
pub fn fingerprint(field: &Field) -> String {
    let mix = |hash: u64, &symbol: &u8| (hash ^ u64::from(symbol)).wrapping_mul(0x100_0000_01b3);
    let codes = field.secrets.iter().chain(field.guesses.iter());
    let hash = codes.flat_map(Code::symbols).fold(field.game.rule() as u64, mix);
    format!("{}-{hash:016x}", field.secrets.len())
}

/// Returns the book's guesses for a position, best first, each with the most guesses it can take.
pub fn openers(field: &Field) -> Vec<(Choice, u32)> {
    let size = format!("{}-", field.secrets.len());
    let read = |line: &str| {
        let mut words = line.strip_prefix(&fingerprint(field))?.split_whitespace();
        let (guess, total) = (Code::parse(words.next()?)?, words.next()?.parse().ok()?);
        Some((
            Choice { guess, total, certainty: Certainty::BestFound },
            words.next()?.parse().ok()?,
        ))
    };
    BOOK.lines().filter(|line| line.starts_with(&size)).filter_map(read).collect()
}
