//! The reasons behind the coach's choices that a casual player can follow.

use super::candidates::{Candidates, sample};
use super::findings::{Flaw, Nudge, Reason};
use crate::scoring::{Code, Turn};

/// Returns what is worth testing, without naming a guess.
pub fn nudge(candidates: &Candidates) -> Nudge {
    let secrets = sample(&candidates.secrets, 5000);
    if secrets.len() == 1 {
        return Nudge::Deduce;
    } else if candidates.game.scoring().is_order() {
        return Nudge::Halve;
    }
    // The symbols that tell most are those that about half of the secrets have.
    let mut open: Vec<(usize, u8)> = (b'0'..=b'z')
        .map(|symbol| (secrets.iter().filter(|secret| secret.count(symbol) > 0).count(), symbol))
        .filter(|&(holders, _)| 0 < holders && holders < secrets.len())
        .map(|(holders, symbol)| (holders.abs_diff(secrets.len() - holders), symbol))
        .collect();
    open.sort_unstable();
    let symbols: Vec<u8> = open.iter().take(3).map(|&(_, symbol)| symbol).collect();
    if symbols.is_empty() { Nudge::Place } else { Nudge::Test(symbols) }
}

/// Returns how a guess splits the secrets.
pub fn splitting(candidates: &Candidates, guess: &Code) -> Reason {
    if candidates.secrets.len() == 1 {
        return Reason::OnlyFit;
    }
    let (is_possible, most_left) = (candidates.is_possible(guess), candidates.most_left(guess));
    Reason::Splits { is_possible, most_left }
}

/// Returns the plainest thing that was wrong with a guess, beside a better one.
pub fn flaw(candidates: &Candidates, earlier: &[Turn], guess: &Code, better: &Code) -> Flaw {
    let possible = &candidates.secrets;
    if possible.len() == 1 {
        return Flaw::OneLeft;
    } else if candidates.game.scoring().is_order() {
        return if candidates.is_possible(guess) { Flaw::OffCentre } else { Flaw::OutsideRange };
    }
    let was_tried = |symbol: u8| earlier.iter().any(|turn| turn.guess.count(symbol) > 0);
    let is_absent = |symbol: u8| possible.iter().all(|secret| secret.count(symbol) == 0);
    let is_waste =
        |&&symbol: &&u8| was_tried(symbol) && is_absent(symbol) && better.count(symbol) == 0;
    if let Some(&symbol) = guess.symbols().iter().find(is_waste) {
        return Flaw::SymbolRuledOut(symbol);
    }
    let is_misplaced = |&place: &usize| {
        let is_here = |code: &Code| code.symbols()[place] == guess.symbols()[place];
        let was_here = earlier.iter().any(|turn| is_here(&turn.guess));
        was_here && !is_here(better) && !possible.iter().any(is_here)
    };
    if let Some(place) = (0..guess.symbols().len()).find(is_misplaced) {
        return Flaw::PlaceRuledOut(guess.symbols()[place], place as u32);
    }
    let (ours, theirs) = (candidates.sizes(guess), candidates.sizes(better));
    let worst = [&ours, &theirs].map(|sizes| sizes.values().copied().max().unwrap_or(0));
    if ours.len() < theirs.len() {
        Flaw::FewerGroups { made: ours.len() as u32, offered: theirs.len() as u32 }
    } else if candidates.is_possible(better) && !candidates.is_possible(guess) {
        Flaw::Impossible
    } else if worst[0] > worst[1] {
        Flaw::Risked(worst[0])
    } else {
        Flaw::HarderGroups
    }
}
