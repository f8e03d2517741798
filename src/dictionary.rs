//! The word lists.

use crate::code::{Code, LONGEST};
use crate::games::Game;
use crate::query::Fault;
use std::rc::Rc;

/// The length of the words that are built in.
pub const USUAL_LENGTH: usize = 5;

/// The words of one length, each list in order.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct WordList {
    /// Every word that is taken as a guess.
    pub accepted: Vec<Code>,
    /// The accepted words that an ordinary speaker knows.
    pub secrets: Vec<Code>,
}

impl WordList {
    /// Returns the five-letter words.
    fn built_in() -> Self {
        let packed = include_str!(concat!(env!("OUT_DIR"), "/words-5.txt"));
        Self::unpack(USUAL_LENGTH, packed).unwrap_or_default()
    }

    /// Reads a packed list of words of one length.
    ///
    /// Each line holds the letters that its word does not share with the word before, then a star
    /// if the word is a secret. The words are in order. This halves the download.
    pub fn unpack(length: usize, packed: &str) -> Result<Self, Fault> {
        let damaged = || Fault::from("The word list is damaged.");
        let mut list = Self::default();
        let (mut previous, mut ending) = ([0; LONGEST], [0; LONGEST]);
        let (mut letters, mut is_secret) = (0, false);
        if length > LONGEST || !packed.ends_with('\n') {
            return Err(damaged());
        }
        for &byte in packed.as_bytes() {
            match byte {
                b'a'..=b'z' if letters < length && !is_secret => {
                    ending[letters] = byte;
                    letters += 1;
                }
                b'*' => is_secret = true,
                b'\n' if letters > 0 && ending[0] > previous[length - letters] => {
                    previous[length - letters..length].copy_from_slice(&ending[..letters]);
                    let word = Code::from_fn(length, |at| previous[at]);
                    list.accepted.push(word);
                    if is_secret {
                        list.secrets.push(word);
                    }
                    (letters, is_secret) = (0, false);
                }
                _ => return Err(damaged()),
            }
        }
        // A first line that is too short leaves a gap at the front of its word.
        if list.accepted[0].count(0) > 0 { Err(damaged()) } else { Ok(list) }
    }

    /// Tells whether a word is taken as a guess.
    pub fn accepts(&self, word: &Code) -> bool {
        self.accepted.binary_search(word).is_ok()
    }

    /// Tells whether a word is one of the secrets.
    pub fn has_secret(&self, word: &Code) -> bool {
        self.secrets.binary_search(word).is_ok()
    }
}

/// The word lists that are at hand. The default holds the five-letter words.
#[derive(Clone, Debug)]
pub struct Dictionary {
    by_length: Vec<Rc<WordList>>,
}

impl Default for Dictionary {
    fn default() -> Self {
        let mut by_length = vec![Rc::default(); LONGEST + 1];
        by_length[USUAL_LENGTH] = Rc::new(WordList::built_in());
        Self { by_length }
    }
}

impl Dictionary {
    /// Adds the words of one length.
    #[doc(hidden)]
    pub fn insert(&mut self, length: usize, list: WordList) {
        self.by_length[length] = Rc::new(list);
    }

    /// Returns the length of the words that a game needs, if they are not at hand.
    #[doc(hidden)]
    pub fn lacks(&self, game: &Game) -> Option<usize> {
        game.word_length().filter(|&length| self.words(length).secrets.is_empty())
    }

    /// Returns the words of one length. The list is empty if it is not at hand.
    #[doc(hidden)]
    pub fn words(&self, length: usize) -> &WordList {
        &self.by_length[length]
    }
}
