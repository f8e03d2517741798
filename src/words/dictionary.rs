//! The word lists that are at hand.

use super::language::ListId;
use super::list::WordList;
use std::rc::Rc;

/// The length of the words that every language has.
pub const USUAL_LENGTH: usize = 5;

/// The packed five-letter English words. The site leaves this out of its modules, and downloads
/// the same list once for them all.
pub const USUAL_WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/site/words-5.txt"));

/// The word lists that are at hand. The default holds the five-letter English words.
#[derive(Clone, Debug)]
pub struct Dictionary {
    lists: Vec<(ListId, Rc<WordList>)>,
    none: Rc<WordList>,
}

impl Default for Dictionary {
    fn default() -> Self {
        Self::of(USUAL_LENGTH.into(), USUAL_WORDS)
    }
}

#[doc(hidden)]
impl Dictionary {
    /// Returns a dictionary with no words.
    pub fn empty() -> Self {
        Self { lists: Vec::new(), none: Rc::default() }
    }

    /// Returns the dictionary of one packed list. A damaged list gives no words.
    pub fn of(id: ListId, packed: &str) -> Self {
        let mut dictionary = Self::empty();
        dictionary.insert(id, WordList::unpack(id.length, packed).unwrap_or_default());
        dictionary
    }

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
