//! Every finished game, and any unfinished one whose slot another game has.
//!
//! A game is first stored under a key of its own. Full batches are then bound into pages. Both are
//! named by their content and never rewritten, so two tabs cannot overwrite each other's games.

use super::copies::{distinct, is_same_game};
use super::query::GameQuery;
use crate::format::{GameSummary, Record, Unreadable, Version, fingerprint};
use crate::games::Kind;
use crate::player::store::SavedGame;
use crate::player::store::storage::Storage;
use crate::player::store::unreadable::set_aside;

/// The start of the keys that hold the history.
pub(super) const PAST: &str = "past:";

/// How many games make a page.
const PAGE: usize = 100;

/// Returns the start of the keys that hold a game's history.
fn prefix(kind: Kind) -> String {
    format!("{PAST}{}:", kind.name())
}

/// Returns the key of a game that is not yet in a page.
fn loose_key(record: &Record) -> String {
    format!("{}game:{:x}", prefix(record.kind()), fingerprint(&record.line()))
}

/// Returns the key of a page.
fn page_key(kind: Kind, page: &str) -> String {
    format!("{}page:{:x}", prefix(kind), fingerprint(page))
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

/// Tells whether a later release wrote a line.
fn is_newer(line: &str) -> bool {
    Version::NEWEST.open(line).err() == Some(Unreadable::Newer)
}

/// Adds many games of one kind, given as lines.
pub fn add_lines(storage: &mut Storage, kind: Kind, lines: &[String]) {
    for page in lines.chunks(10 * PAGE) {
        let page = page.join("\n");
        storage.set(&page_key(kind, &page), Some(&page));
    }
}

/// Takes back the game that was added last.
pub fn take_back(storage: &mut Storage, record: &Record) {
    storage.set(&loose_key(record), None);
}

/// Removes the games of one kind that are unwanted, even while storage is full.
pub(super) fn remove(
    storage: &mut Storage,
    kind: Kind,
    is_unwanted: &dyn Fn(&GameSummary) -> bool,
) {
    for key in storage.keys(&prefix(kind)) {
        let Some(page) = storage.history_page(&key) else { continue };
        let (mut kept, mut unwanted) = (Vec::new(), Vec::new());
        page.collect(is_unwanted, &mut unwanted);
        if !unwanted.is_empty() {
            page.collect(&|game| !is_unwanted(game), &mut kept);
            let unreadable = page.unreadable.iter().map(|line| line.0.as_str());
            let rest = kept.iter().map(SavedGame::line).chain(unreadable);
            let rest = rest.collect::<Vec<_>>().join("\n");
            storage.shrink(&key, (!rest.is_empty()).then(|| (page_key(kind, &rest), rest)));
        }
    }
}

/// Returns the games of one kind, oldest first, each once.
pub fn all(storage: &mut Storage, kind: Kind) -> Vec<Record> {
    distinct(matching(storage, kind, GameQuery::All).iter().map(SavedGame::record).collect())
}

/// Returns the copies of one game, oldest first, each once.
pub fn copies(storage: &mut Storage, record: &Record) -> Vec<Record> {
    let found = matching(storage, record.kind(), GameQuery::Game(record.identity()));
    distinct(found.iter().map(SavedGame::record).filter(|it| is_same_game(it, record)).collect())
}

/// Returns a number that changes whenever the history of one kind does.
pub fn fingerprint_of(storage: &Storage, kind: Kind) -> u64 {
    storage.keys(&prefix(kind)).iter().fold(0, |sum, key| sum.wrapping_add(fingerprint(key)))
}

/// Tells whether there is no game of any kind.
pub fn is_empty(storage: &Storage) -> bool {
    storage.keys(PAST).is_empty()
}

/// Returns the games that a query asks for, as they are stored: some may include others. A query
/// for all of them also reports the lines that cannot be read.
pub(super) fn matching(storage: &mut Storage, kind: Kind, query: GameQuery) -> Vec<SavedGame> {
    let mut pages = Vec::new();
    for key in storage.keys(&prefix(kind)) {
        let Some(page) = storage.history_page(&key) else { continue };
        for (line, cause) in page.unreadable.iter().filter(|_| query == GameQuery::All) {
            if *cause == Unreadable::Newer || set_aside(storage, line) {
                storage.report(*cause);
            }
        }
        pages.push(page);
    }
    let mut games = Vec::new();
    for page in pages {
        page.collect(&|game| query.admits(game) && game.series.kind == kind, &mut games);
    }
    games
}

/// Returns the lines that a later release stored in the history.
pub fn newer_lines(storage: &mut Storage) -> Vec<String> {
    let mut lines = Vec::new();
    for page in storage.keys(PAST).iter().filter_map(|key| storage.history_page(key)) {
        let newer = page.unreadable.iter().filter(|line| line.1 == Unreadable::Newer);
        lines.extend(newer.map(|line| line.0.clone()));
    }
    lines
}
