//! Two copies of one game, from two tabs or two devices.

use crate::format::Record;
use crate::play::{Mode, Round};

/// Tells whether a record is the same game as another, as far along or further.
pub fn includes(ours: &Record, theirs: &Record) -> bool {
    let rank = |round: &Round| u8::from(round.is_over()) * (2 - u8::from(round.is_given_up()));
    let (our_turns, their_turns) = (ours.round.turns(), theirs.round.turns());
    ours.id == theirs.id
        && our_turns.starts_with(their_turns)
        && (our_turns.len() > their_turns.len() || rank(&ours.round) >= rank(&theirs.round))
}

/// Joins two copies of one game, so that no guess of either is lost. Two tabs that join the same
/// copies get the same result.
pub fn joined(ours: &Record, theirs: &Record) -> Record {
    let ours_first = match (includes(ours, theirs), includes(theirs, ours)) {
        (true, false) => true,
        (false, true) => false,
        _ => (ours.round.is_over(), ours.line()) > (theirs.round.is_over(), theirs.line()),
    };
    let (first, second) = if ours_first { (ours, theirs) } else { (theirs, ours) };
    let mut joined = Record { hinted: ours.hinted || theirs.hinted, ..first.clone() };
    // The adversary answered each copy for itself, so one's guesses cannot follow the other's.
    if first.round.setup().mode == Mode::Adversary {
        return joined;
    }
    let shared = first.round.turns().iter().zip(second.round.turns()).take_while(|(a, b)| a == b);
    for turn in &second.round.turns()[shared.count()..] {
        if joined.round.turns().iter().all(|played| played.guess != turn.guess) {
            // The only refusal is that the game has ended, and then the guess has no place.
            let _ = joined.round.record(turn.guess);
        }
    }
    joined
}
