//! Taking in copies of games, from a backup, another tab or a write that came late. None is lost.

use super::copies::{
    MOST_COPIES, by_game, first_finished, includes, is_same_game, joined, stands_in_for,
};
use super::history;
use super::query::GameQuery;
use super::slots::Slot;
use crate::format::Record;
use crate::games::Kind;
use crate::player::store::storage::Storage;

/// The history's copies of one game, and after them, those that are to be added to it.
struct Past(Vec<Record>);

impl Past {
    /// Returns the copies that are compared with a new one.
    fn latest(&self) -> impl Iterator<Item = &Record> {
        self.0.iter().rev().take(MOST_COPIES)
    }

    /// Tells whether the history holds all that a copy does.
    fn includes(&self, copy: &Record) -> bool {
        self.latest().any(|past| includes(past, copy))
    }

    /// Returns the finished copy that another must give way to. One that was given up does not
    /// stand in the way of its own sequel.
    fn ending_of<'a>(&'a self, copy: &'a Record) -> Option<&'a Record> {
        let rivals = self.latest().filter(|it| is_same_game(it, copy) && !includes(copy, it));
        let is_outgrown = self.latest().any(|it| it != copy && includes(it, copy));
        first_finished(rivals.chain((!is_outgrown).then_some(copy))).filter(|&first| first != copy)
    }

    /// Adds a copy that has a guess which the history lacks, and returns whether it had.
    fn add(&mut self, copy: &Record) -> bool {
        let is_new = copy.has_guesses() && !self.includes(copy);
        self.0.extend(is_new.then(|| copy.clone()));
        is_new
    }

    /// Puts a copy in its slot if it can have that, or else in the history. Returns whether it had
    /// anything new in it.
    fn take(&mut self, storage: &mut Storage, copy: &Record) -> bool {
        let slot = Slot::holding(copy);
        let last = slot.peek(storage);
        let held = last.clone().filter(|held| !held.round.is_over());
        let is_new = match &held {
            Some(held) if includes(held, copy) => false,
            _ if self.includes(copy) => false,
            _ if copy.round.is_over() || self.ending_of(copy).is_some() => self.add(copy),
            _ => match occupant(held.as_ref(), copy).filter(|_| slot.is_usable(storage)) {
                Some(occupant) => {
                    slot.put(storage, &occupant);
                    return true;
                }
                None => self.add(copy),
            },
        };
        // A game that has been finished is no longer in progress, and shows the copy that counts.
        if let Some(held) = last
            && let Some(ending) = self.ending_of(&held).cloned()
        {
            // It is written at once, since the slot has the only other copy.
            if held.has_guesses() && !self.includes(&held) {
                history::add_lines(storage, held.kind(), &[held.line()]);
            }
            slot.put(storage, &Record { origin: held.origin, ..ending });
        }
        is_new
    }
}

/// Returns what a slot should hold once it has an unfinished copy, unless it has no room for it.
fn occupant(held: Option<&Record>, copy: &Record) -> Option<Record> {
    match held {
        Some(held) if includes(copy, held) => Some(copy.clone()),
        // Copies of a daily puzzle may be under different rules.
        Some(held) if is_same_game(held, copy) && held.round.puzzle() == copy.round.puzzle() => {
            joined(held, copy)
        }
        Some(held) if held.has_guesses() || !copy.is_begun() => None,
        Some(held) if held.hinted && !copy.has_guesses() => None,
        _ => Some(copy.clone()),
    }
}

/// Takes in one copy of a game.
pub fn keep(storage: &mut Storage, copy: &Record) {
    let mut past = Past(history::copies(storage, copy));
    let known = past.0.len();
    past.take(storage, copy);
    past.0[known..].iter().for_each(|record| history::add(storage, record));
}

/// How many copies had something new in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// Finished ones.
    pub finished: usize,
    /// Unfinished ones that have had a guess or a hint.
    pub unfinished: usize,
}

/// Takes in any number of copies, of any games.
pub fn merge(storage: &mut Storage, copies: &[Record]) -> Merged {
    let mut merged = Merged::default();
    for kind in Kind::ALL {
        let theirs: Vec<&Record> = copies.iter().filter(|copy| copy.kind() == kind).collect();
        let ours = history::matching(storage, kind, GameQuery::All);
        let names = ours.iter().map(|it| (it.identity(), it.series));
        let games = by_game(&mut names.chain(theirs.iter().map(|it| (it.identity(), it.series()))));
        let mut lines = Vec::new();
        for game in games.chunk_by(|a, b| a.0 == b.0) {
            let (known, new) = game.split_at(game.partition_point(|copy| copy.1 < ours.len()));
            if new.is_empty() {
                continue;
            }
            let mut past = Past(known.iter().map(|copy| ours[copy.1].record()).collect());
            for copy in new.iter().map(|copy| theirs[copy.1 - ours.len()]) {
                let count = if copy.round.is_over() {
                    &mut merged.finished
                } else {
                    &mut merged.unfinished
                };
                let is_known = past.latest().any(|known| stands_in_for(known, copy));
                *count += usize::from(past.take(storage, copy) && copy.is_begun() && !is_known);
            }
            lines.extend(past.0[known.len()..].iter().map(Record::line));
        }
        history::add_lines(storage, kind, &lines);
    }
    merged
}
