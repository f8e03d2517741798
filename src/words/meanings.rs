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

/// The files of meanings that have been downloaded, each with the list of its words.
#[derive(Debug, Default)]
pub struct Meanings(Vec<(ListId, String)>);

impl Meanings {
    /// Adds the file of one list, unless the text is something else, such as a Wi-Fi sign-in page.
    pub fn insert(&mut self, list: ListId, file: String) {
        let word = file.split_once('|').map_or("", |first| first.0);
        if word.chars().count() == list.length && list.language.alphabet().spells(word) {
            self.0.push((list, file));
        }
    }

    /// Returns the file of one list, if it is at hand.
    pub fn file(&self, list: ListId) -> Option<&str> {
        self.0.iter().find(|file| file.0 == list).map(|file| file.1.as_str())
    }

    /// Returns what a word of some language means, or nothing if that is not known.
    pub fn of(&self, language: Language, word: &Code) -> Vec<Sense> {
        let (list, word) = (ListId { language, length: word.symbols().len() }, word.to_string());
        let lines = self.file(list).unwrap_or_default().lines();
        let mut entries = lines.filter_map(|line| line.strip_prefix(&word));
        let fields: Vec<&str> = entries.next().unwrap_or_default().split('|').skip(1).collect();
        fields.chunks_exact(2).map(|it| Sense { part: it[0].into(), gloss: it[1].into() }).collect()
    }
}
