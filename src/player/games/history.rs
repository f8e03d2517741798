//! Every finished game, and any unfinished one whose slot another game has.
//!
//! A game is first stored under a key of its own. Full batches are then bound into pages. Both are
//! named by their content and never rewritten, so two tabs cannot overwrite each other's games.

use super::copies::{distinct, is_same_game};
use crate::format::{Record, Unreadable, Version, fingerprint};
use crate::games::Kind;
use crate::player::store::storage::Storage;
use crate::player::store::unreadable::set_aside;

/// How many games make a page.
const PAGE: usize = 100;

/// Returns the start of the keys that hold a game's history.
fn prefix(kind: Kind) -> String {
    format!("past:{}:", kind.name())
}

/// Returns the key of a game that is not yet in a page.
fn loose_key(record: &Record) -> String {
    format!("{}game:{:x}", prefix(record.kind()), fingerprint(&record.line()))
}

/// Adds a game. Adding it again changes nothing.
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
    distinct(stored(storage, kind, ""))
}

/// Returns the copies of one game, oldest first, each once.
pub fn copies(storage: &mut Storage, record: &Record) -> Vec<Record> {
    let mut copies = stored(storage, record.kind(), &record.identity().needle());
    copies.retain(|copy| is_same_game(copy, record));
    distinct(copies)
}

/// Tells whether there is no game of any kind.
pub fn is_empty(storage: &Storage) -> bool {
    storage.keys("past:").is_empty()
}

/// Returns the games whose lines contain some text, as they are stored: some may include others.
pub(crate) fn stored(storage: &mut Storage, kind: Kind, needle: &str) -> Vec<Record> {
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
    games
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
