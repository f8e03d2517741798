//! Openers that were searched for longer than a page can wait. `scripts/make-book` writes them.

use super::candidates::Candidates;
use super::choice::Choice;
use super::findings::Certainty;
use crate::scoring::Code;

/// Each line is a fingerprint, an opener, its total, its worst case and a title, best first.
const BOOK: &str = include_str!("../../assets/book.txt");

/// Names a position by its rule, its secrets and its guesses, so that a line of the book cannot
/// outlive a change to a list.
pub fn fingerprint(candidates: &Candidates) -> String {
    let mix = |hash: u64, &symbol: &u8| (hash ^ u64::from(symbol)).wrapping_mul(0x100_0000_01b3);
    let codes = candidates.secrets.iter().chain(candidates.guesses.iter());
    let hash = codes.flat_map(Code::symbols).fold(candidates.game.strictness() as u64, mix);
    format!("{}-{hash:016x}", candidates.secrets.len())
}

/// Returns the book's guesses for a position, best first, each with the most guesses it can take.
pub fn openers(candidates: &Candidates) -> Vec<(Choice, u32)> {
    let size = format!("{}-", candidates.secrets.len());
    let read = |line: &str| {
        let mut words = line.strip_prefix(&fingerprint(candidates))?.split_whitespace();
        let (guess, total) = (Code::parse(words.next()?)?, words.next()?.parse().ok()?);
        Some((
            Choice { guess, total, certainty: Certainty::BestFound },
            words.next()?.parse().ok()?,
        ))
    };
    BOOK.lines().filter(|line| line.starts_with(&size)).filter_map(read).collect()
}
