//! Pages of saved games, each read once. A page is named by its content, so it never goes stale.

use crate::format::{GameSummary, Record, Skimmer, Unreadable};
use std::ops::{Deref, Range};
use std::rc::Rc;

/// Some saved games, a line each, with their summaries.
#[derive(Debug)]
pub struct HistoryPage {
    text: String,
    games: Vec<(GameSummary, Range<usize>)>,
    /// The lines that cannot be read, each with the cause.
    pub unreadable: Vec<(String, Unreadable)>,
}

impl HistoryPage {
    /// Reads some lines.
    pub fn read(text: String, skimmer: &mut Skimmer) -> Rc<Self> {
        let (mut games, mut unreadable, mut start) = (Vec::new(), Vec::new(), 0);
        for line in text.split('\n') {
            match skimmer.summary(line) {
                Ok(summary) => games.push((summary, start..start + line.len())),
                Err(cause) => unreadable.push((line.into(), cause)),
            }
            start += line.len() + 1;
        }
        Rc::new(Self { text, games, unreadable })
    }

    /// Adds those of the page's games that are wanted to a list.
    pub fn collect(
        self: &Rc<Self>,
        is_wanted: &dyn Fn(&GameSummary) -> bool,
        to: &mut Vec<SavedGame>,
    ) {
        for (index, (summary, _)) in self.games.iter().enumerate() {
            if is_wanted(summary) {
                to.push(SavedGame { page: self.clone(), index });
            }
        }
    }
}

/// One copy of a saved game. Its summary is at hand, and its guesses are replayed on request.
#[derive(Clone, Debug)]
pub struct SavedGame {
    page: Rc<HistoryPage>,
    index: usize,
}

impl SavedGame {
    /// Returns the line that it is saved as.
    pub fn line(&self) -> &str {
        &self.page.text[self.page.games[self.index].1.clone()]
    }

    /// Returns the whole game.
    pub fn record(&self) -> Record {
        Record::parse(self.line()).expect("only a line that can be read has a summary")
    }
}

impl PartialEq for SavedGame {
    fn eq(&self, other: &Self) -> bool {
        self.line() == other.line()
    }
}

impl Eq for SavedGame {}

impl Deref for SavedGame {
    type Target = GameSummary;

    fn deref(&self) -> &GameSummary {
        &self.page.games[self.index].0
    }
}

impl From<&Record> for SavedGame {
    fn from(record: &Record) -> Self {
        let text = record.line();
        let games = vec![(GameSummary::of(record), 0..text.len())];
        Self { page: Rc::new(HistoryPage { text, games, unreadable: Vec::new() }), index: 0 }
    }
}

/// The pages that have been read.
#[derive(Default)]
pub(super) struct PageCache {
    /// Each page after its key, in the order of the keys.
    pages: Vec<(String, Rc<HistoryPage>)>,
    skimmer: Skimmer,
}

impl PageCache {
    /// Returns the page under a key. `text` is called only if the page has yet to be read.
    pub fn get(&mut self, key: &str, text: &dyn Fn() -> Option<String>) -> Option<Rc<HistoryPage>> {
        let at = self.pages.partition_point(|page| page.0.as_str() < key);
        if self.pages.get(at).is_none_or(|page| page.0 != key) {
            self.pages.insert(at, (key.into(), HistoryPage::read(text()?, &mut self.skimmer)));
        }
        Some(self.pages[at].1.clone())
    }
}
