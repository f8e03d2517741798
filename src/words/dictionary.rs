//! The word lists that are at hand.

use super::language::ListId;
use super::list::WordList;
use std::rc::Rc;

/// The length of the words that are built in, and that every language has.
pub const USUAL_LENGTH: usize = 5;

/// The packed list that is built in.
pub(super) const USUAL_WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/site/words-5.txt"));

/// The word lists that are at hand. The default holds the five-letter English words.
#[derive(Clone, Debug)]
pub struct Dictionary {
    lists: Vec<(ListId, Rc<WordList>)>,
    none: Rc<WordList>,
}

impl Default for Dictionary {
    fn default() -> Self {
        let mut dictionary = Self { lists: Vec::new(), none: Rc::default() };
        let usual = WordList::unpack(USUAL_LENGTH, USUAL_WORDS).unwrap_or_default();
        dictionary.insert(USUAL_LENGTH, usual);
        dictionary
    }
}

#[doc(hidden)]
impl Dictionary {
    /// Adds a list, in place of any that it had by that name.
    pub fn insert(&mut self, id: impl Into<ListId>, list: WordList) {
        let id = id.into();
        self.lists.retain(|held| held.0 != id);
        self.lists.push((id, Rc::new(list)));
    }

    /// Returns a list. It is empty if it is not at hand.
    pub fn words(&self, id: impl Into<ListId>) -> &WordList {
        let id = id.into();
        self.lists.iter().find(|held| held.0 == id).map_or(&self.none, |held| &held.1)
    }

    /// Tells whether a list is at hand.
    pub fn has(&self, id: ListId) -> bool {
        !self.words(id).secrets.is_empty()
    }
}
