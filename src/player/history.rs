//! Every finished game.
//!
//! A game is first stored under a key of its own. Full batches are then bound into pages that are
//! named by their content and never rewritten, so two tabs cannot overwrite each other's games.

use super::copies::includes;
use super::salvage::{fingerprint, set_aside};
use super::storage::Storage;
use crate::format::{Record, Unreadable, Version};
use crate::games::Kind;

/// How many games make a page.
const PAGE: usize = 100;

/// Returns the start of the keys that hold a game's history.
fn prefix(kind: Kind) -> String {
    format!("past:{}:", kind.name())
}

/// Returns the key of a game that is not yet in a page.
fn loose_key(record: &Record) -> String {
    format!("{}game:{:x}", prefix(record.kind()), record.id)
}

/// Adds a game. Adding it again replaces it.
pub fn add(storage: &mut Storage, record: &Record) {
    // Binding comes first, so that the newest game can still be taken back.
    let mut loose = storage.keys(&(prefix(record.kind()) + "game:"));
    if loose.len() >= PAGE {
        // What a later release stored stays where it is.
        loose.retain(|key| storage.get(key).is_some_and(|line| !is_newer(&line)));
    }
    if loose.len() >= PAGE && storage.is_saving() {
        let lines: Vec<String> = loose.iter().filter_map(|key| storage.get(key)).collect();
        add_lines(storage, record.kind(), &lines);
        for key in &loose {
            storage.set(key, None);
        }
    }
    storage.set(&loose_key(record), Some(&record.line()));
}

/// Adds many games of one kind, given as lines.
pub fn add_lines(storage: &mut Storage, kind: Kind, lines: &[String]) {
    for page in lines.chunks(10 * PAGE) {
        let page = page.join("\n");
        storage.set(&format!("{}page:{:x}", prefix(kind), fingerprint(&page)), Some(&page));
    }
}

/// Takes back the game that was added last.
pub fn take_back(storage: &mut Storage, record: &Record) {
    storage.set(&loose_key(record), None);
}

/// Returns the games of one kind, oldest first, each once.
pub fn all(storage: &mut Storage, kind: Kind) -> Vec<Record> {
    matching(storage, kind, "")
}

/// Returns the game that has an id.
pub fn find(storage: &mut Storage, kind: Kind, id: u64) -> Option<Record> {
    matching(storage, kind, &format!("&id={id:x}&")).pop()
}

/// Returns the games whose lines contain some text, oldest first, each once.
pub fn matching(storage: &mut Storage, kind: Kind, needle: &str) -> Vec<Record> {
    let mut games = Vec::new();
    for key in storage.keys(&prefix(kind)) {
        let Some(page) = storage.get(&key).filter(|page| page.contains(needle)) else { continue };
        for line in page.split('\n').filter(|line| line.contains(needle)) {
            match Record::parse(line) {
                Ok(record) if record.kind() == kind => games.push(record),
                Err(Unreadable::Newer) => storage.report(Unreadable::Newer),
                _ if set_aside(storage, line) => storage.report(Unreadable::Damaged),
                _ => {}
            }
        }
    }
    let mut order = distinct(&games);
    for entry in &mut order {
        entry.0 = games[entry.1].at;
    }
    order.sort_unstable();
    // Games are moved within their list, since a second list of a long history is slow to fill.
    for place in 0..order.len() {
        // An earlier swap may have sent the game elsewhere.
        while order[place].1 < place {
            order[place].1 = order[order[place].1].1;
        }
        games.swap(place, order[place].1);
    }
    games.truncate(order.len());
    games
}

/// Returns the id and the index of each game that no other in the list includes. Of equal copies,
/// the first is kept.
pub fn distinct(games: &[Record]) -> Vec<(u64, usize)> {
    let mut by_id: Vec<(u64, usize)> = games.iter().map(|game| game.id).zip(0..).collect();
    by_id.sort_unstable();
    let mut kept: Vec<(u64, usize)> = Vec::with_capacity(games.len());
    for (id, index) in by_id {
        // Copies of one game are few, so a bounded look back finds them even in a hostile file.
        let mut copies = kept.iter_mut().rev().take(16).take_while(|entry| entry.0 == id);
        let game = &games[index];
        match copies.find(|copy| includes(&games[copy.1], game) || includes(game, &games[copy.1])) {
            Some(copy) if includes(&games[copy.1], game) => {}
            Some(copy) => copy.1 = index,
            None => kept.push((id, index)),
        }
    }
    kept
}

/// Returns the lines that a later release stored in the history.
pub fn newer_lines(storage: &Storage) -> Vec<String> {
    let mut lines = Vec::new();
    for page in storage.keys("past:").iter().filter_map(|key| storage.get(key)) {
        lines.extend(page.split('\n').filter(|line| is_newer(line)).map(String::from));
    }
    lines
}

/// Tells whether a later release wrote a line.
fn is_newer(line: &str) -> bool {
    Version::NEWEST.open(line).err() == Some(Unreadable::Newer)
}
