//! The word lists that are at hand.

use super::list::WordList;
use crate::scoring::{Code, LONGEST};
use std::rc::Rc;

/// The length of the words that are built in.
pub const USUAL_LENGTH: usize = 5;

const USUAL_WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/words-5.txt"));
/// The daily words are nearly the secrets, so only the differences are built in.
const DAILY_DIFFERENCES: &str = include_str!(concat!(env!("OUT_DIR"), "/daily-differences.txt"));

/// The word lists that are at hand. The default holds the five-letter words.
#[derive(Clone, Debug)]
pub struct Dictionary {
    by_length: Vec<Rc<WordList>>,
}

impl Default for Dictionary {
    fn default() -> Self {
        let mut dictionary = Self { by_length: vec![Rc::default(); LONGEST + 1] };
        let usual = WordList::unpack(USUAL_LENGTH, USUAL_WORDS).unwrap_or_default();
        dictionary.insert(USUAL_LENGTH, usual);
        dictionary
    }
}

#[doc(hidden)]
impl Dictionary {
    /// Adds the words of one length.
    pub fn insert(&mut self, length: usize, list: WordList) {
        self.by_length[length] = Rc::new(list);
    }

    /// Returns the words of one length. The list is empty if it is not at hand.
    pub fn words(&self, length: usize) -> &WordList {
        &self.by_length[length]
    }

    /// Returns the frozen list that the daily words are drawn from, in order.
    pub fn daily_words(&self) -> Vec<Code> {
        toggled(self.words(USUAL_LENGTH).secrets.clone(), DAILY_DIFFERENCES)
    }
}

/// Returns a sorted list without those of some packed words that it has, and with the others.
fn toggled(mut words: Vec<Code>, packed: &str) -> Vec<Code> {
    for word in WordList::unpack(USUAL_LENGTH, packed).unwrap_or_default().accepted {
        match words.binary_search(&word) {
            Ok(at) => _ = words.remove(at),
            Err(at) => words.insert(at, word),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_differences_undo_an_edit_to_the_secrets() {
        let codes = |words: [&str; 3]| words.map(|word| Code::parse(word).unwrap()).to_vec();
        let edited = codes(["about", "added", "zebra"]);
        assert_eq!(toggled(edited.clone(), "added\nended\n"), codes(["about", "ended", "zebra"]));
        assert_eq!(toggled(edited.clone(), ""), edited);
    }
}
