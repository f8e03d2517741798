//! Copies of one game, from several tabs or devices. Every rule here gives the same answer whatever
//! order the copies are met in.

use crate::format::{Identity, Locator, Origin, Record, fingerprint};
use crate::games::Series;
use crate::play::{Mode, Round};
use crate::scoring::Code;

/// A copy is compared with at most this many others of its game, so that any file is read in linear
/// time. A real game has two or three.
pub const MOST_COPIES: usize = 64;

/// Tells whether two records are copies of one game.
pub fn is_same_game(ours: &Record, theirs: &Record) -> bool {
    ours.identity() == theirs.identity()
        && ours.series() == theirs.series()
        && (matches!(ours.origin, Origin::Daily(_)) || ours.round.puzzle() == theirs.round.puzzle())
}

/// Tells whether a copy was played before another, or is the same.
fn is_no_later(ours: &Record, theirs: &Record) -> bool {
    ours.at < theirs.at || (ours.at == theirs.at && (ours == theirs || ours.line() < theirs.line()))
}

/// Returns the copy that counts: the first that was finished.
pub fn first_finished<'a>(copies: impl IntoIterator<Item = &'a Record>) -> Option<&'a Record> {
    let finished = copies.into_iter().filter(|copy| copy.round.is_over());
    finished.reduce(|first, copy| if is_no_later(first, copy) { first } else { copy })
}

/// Tells whether each of a round's clues would be the same on any turn. The adversary's and the
/// liar's would not.
fn can_reorder(round: &Round) -> bool {
    matches!(round.setup().mode, Mode::Classic | Mode::Riddle(_))
}

/// Tells whether a round has had a guess.
fn has_guess(round: &Round, guess: Code) -> bool {
    round.guesses().any(|other| other == guess)
}

/// Returns the id of a daily puzzle that is made again from the player's own results link, which has
/// no room for the real id or time.
pub fn stand_in_id(record: &Record) -> u64 {
    fingerprint(&Locator::of_copy(record).to_string()) >> 16
}

/// Tells whether a copy was made again from a link, and another is the game that the link told of.
pub fn stands_in_for(copy: &Record, real: &Record) -> bool {
    copy.id != real.id
        && (copy.hinted, &copy.round) == (real.hinted, &real.round)
        && copy.id == stand_in_id(copy)
}

/// Tells whether a record holds all that another does, so that the other need not be kept.
pub fn includes(ours: &Record, theirs: &Record) -> bool {
    let rank = |round: &Round| u8::from(round.is_over()) * (2 - u8::from(round.is_given_up()));
    if !is_same_game(ours, theirs) || ours.round.puzzle() != theirs.round.puzzle() {
        return false;
    }
    if stands_in_for(theirs, ours) || stands_in_for(ours, theirs) {
        return stands_in_for(theirs, ours);
    }
    if theirs.round.is_over() && !theirs.round.is_given_up() {
        return (ours.id, ours.hinted) == (theirs.id, theirs.hinted)
            && ours.round.starts_with(&theirs.round)
            && is_no_later(ours, theirs);
    }
    let has_guesses = ours.round.starts_with(&theirs.round)
        || (can_reorder(&ours.round)
            && theirs.round.guesses().all(|it| has_guess(&ours.round, it)));
    let progress = |copy: &Record| (copy.round.turns().len(), rank(&copy.round), copy.hinted);
    has_guesses
        && ours.hinted >= theirs.hinted
        && (progress(ours) > progress(theirs)
            || (progress(ours) == progress(theirs) && is_no_later(ours, theirs)))
}

/// Returns a round at the puzzle of two others that has the guesses of the first, and then any more
/// of the second. There is none if that would change a clue or end the round.
pub fn joined_rounds(first: &Round, second: &Round) -> Option<Round> {
    let mut round = if second.starts_with(first) { second } else { first }.clone();
    if !round.starts_with(second) {
        can_reorder(&round).then_some(())?;
        for guess in second.guesses().filter(|&guess| !has_guess(first, guess)) {
            round.record(guess).ok()?;
        }
    }
    Some(round).filter(|round| !round.is_over() && first.puzzle() == second.puzzle())
}

/// Joins two unfinished copies of one game into one that has every guess of both. There is none if
/// that would change a clue or use up the turns.
pub fn joined(ours: &Record, theirs: &Record) -> Option<Record> {
    let (first, second) = if is_no_later(ours, theirs) { (ours, theirs) } else { (theirs, ours) };
    if !is_same_game(first, second) {
        return None;
    }
    let round = joined_rounds(&first.round, &second.round)?;
    let day = match first.origin {
        Origin::Daily(_) => first.day.min(second.day),
        Origin::Free | Origin::Challenge(_) => second.day,
    };
    let (hinted, rival) =
        (first.hinted || second.hinted, first.rival.clone().or(second.rival.clone()));
    let (at, friend) = (second.at, first.friend.clone().or(second.friend.clone()));
    Some(Record {
        day,
        at,
        hinted,
        round,
        rival,
        friend,
        spelling: first.spelling.clone(),
        ..*first
    })
}

/// Returns a number that the copies of a game share.
pub fn game_number(identity: Identity, series: Series) -> u64 {
    match identity {
        Identity::Daily(date) => {
            let variant = series.boards << 1 | u32::from(series.has_liar);
            let series = u64::from(series.language.index()) << 8 | u64::from(variant);
            !(series << 32 | u64::from(date.index() as u32))
        }
        Identity::Id(id) => id,
    }
}

/// Returns the indices of some copies, each beside its game's number, in the order of those numbers.
pub fn by_game(copies: &mut dyn Iterator<Item = (Identity, Series)>) -> Vec<(u64, usize)> {
    let numbers = copies.map(|(identity, series)| game_number(identity, series));
    let mut numbered: Vec<(u64, usize)> = numbers.zip(0..).collect();
    numbered.sort_unstable();
    numbered
}

/// Returns the records that no other includes, oldest first.
pub fn distinct(mut records: Vec<Record>) -> Vec<Record> {
    let mut order: Vec<(u64, usize)> = Vec::with_capacity(records.len());
    for game in by_game(&mut records.iter().map(|it| (it.identity(), it.series())))
        .chunk_by(|a, b| a.0 == b.0)
    {
        for (place, &(_, index)) in game.iter().enumerate() {
            let record = &records[index];
            // Of equal copies, the first is kept.
            let is_needless = |&(_, other): &(u64, usize)| {
                (other < index || records[other] != *record) && includes(&records[other], record)
            };
            let mut near = game[place.saturating_sub(MOST_COPIES / 2)..].iter().take(MOST_COPIES);
            if game.len() == 1 || !near.any(is_needless) {
                order.push((record.at, index));
            }
        }
    }
    order.sort_unstable();
    // Games are moved within their list, since a second list of a long history is slow to fill.
    for place in 0..order.len() {
        // An earlier swap may have sent the game elsewhere.
        while order[place].1 < place {
            order[place].1 = order[order[place].1].1;
        }
        records.swap(place, order[place].1);
    }
    records.truncate(order.len());
    records
}
