//! Openers that were searched for longer than a page can wait. `scripts/make-book` writes them.

use super::candidates::Candidates;
use super::priced_guess::PricedGuess;
use crate::coach::engine::Outcome;
use crate::coach::protocol::Certainty;
use crate::games::{Game, Size};
use crate::scoring::{Code, character_of};

/// Each line is a fingerprint, an opener, its total, worst case and losses, and a title. The best
/// comes first. A line for several boards is their name and an opener.
const BOOK: &str = include_str!(concat!(env!("OUT_DIR"), "/book.txt"));

/// Names a position by its rule, its secrets and its guesses, so that a line of the book cannot
/// outlive a change to a list.
pub fn fingerprint(candidates: &Candidates) -> String {
    let mix = |hash: u64, &symbol: &u8| {
        (hash ^ u64::from(character_of(symbol))).wrapping_mul(0x100_0000_01b3)
    };
    let codes = candidates.secrets.iter().chain(candidates.guesses.iter());
    let hash = codes.flat_map(Code::symbols).fold(candidates.game.strictness() as u64, mix);
    format!("{}-{hash:016x}", candidates.secrets.len())
}

/// Returns the book's guesses for a position with some turns left, best first.
pub fn openers(candidates: &Candidates, turns: u32) -> Vec<PricedGuess> {
    let size = format!("{}-", candidates.secrets.len());
    let lines: Vec<&str> = BOOK.lines().filter(|line| line.starts_with(&size)).collect();
    let name = if lines.is_empty() { String::new() } else { fingerprint(candidates) };
    let read = |line: &str| {
        let mut words = line.strip_prefix(&name)?.split_whitespace();
        let guess = Code::parse(words.next()?)?;
        let [total, worst, losses] = [(); 3].map(|()| words.next()?.parse::<u32>().ok());
        let outcome = Outcome { losses: losses?, total: total? };
        // A line that loses games was cut off at its worst case, so it suits no other limit.
        let suits = worst? == turns || (worst? < turns && outcome.losses == 0);
        suits.then_some(PricedGuess { guess, outcome, certainty: Certainty::BestFound })
    };
    lines.into_iter().filter_map(read).collect()
}

/// Names some boards of a game. Their line has no figures, so it outlives a change to a list.
pub fn name_of_boards(game: &Game, boards: u32) -> String {
    let Size { length, range, repeats, language } = game.size();
    let repeats = if repeats { "" } else { "-distinct" };
    format!("{}-{}-{length}x{range}{repeats}-on-{boards}", game.kind().name(), language.code())
}

/// Returns the book's opener for so many boards, if it has one that is among the guesses.
pub fn opener_of_boards(start: &Candidates, boards: u32) -> Option<Code> {
    let name = name_of_boards(&start.game, boards) + " ";
    let opener = Code::parse(BOOK.lines().find_map(|line| line.strip_prefix(&name))?)?;
    start.guesses.binary_search(&opener).is_ok().then_some(opener)
}
