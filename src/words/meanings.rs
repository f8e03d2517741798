//! What the secrets mean. `docs/word-lists.md` gives the format.

use super::language::{Language, ListId};
use crate::scoring::Code;

/// One meaning of a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sense {
    /// Its part of speech.
    pub part: String,
    /// The meaning.
    pub gloss: String,
}

/// The files of meanings that have been downloaded, each with the length of its words.
#[derive(Debug, Default)]
pub struct Meanings(Vec<(usize, String)>);

impl Meanings {
    /// Tells whether the words of a list have meanings. Only the English ones do.
    pub fn cover(list: ListId) -> bool {
        list.language == Language::ENGLISH
    }

    /// Adds the file of one length.
    pub fn insert(&mut self, length: usize, file: String) {
        self.0.push((length, file));
    }

    /// Returns the file of one length, if it is at hand.
    pub fn file(&self, length: usize) -> Option<&str> {
        self.0.iter().find(|file| file.0 == length).map(|file| file.1.as_str())
    }

    /// Returns what a word means, or nothing if that is not known.
    pub fn of(&self, word: &Code) -> Vec<Sense> {
        let lines = self.file(word.symbols().len()).unwrap_or_default().lines();
        let mut entries = lines.filter_map(|line| line.strip_prefix(word.as_str()));
        let fields: Vec<&str> = entries.next().unwrap_or_default().split('|').skip(1).collect();
        fields.chunks_exact(2).map(|it| Sense { part: it[0].into(), gloss: it[1].into() }).collect()
    }
}
