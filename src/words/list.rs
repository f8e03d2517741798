//! The words of one length, from a packed list or a plain one.

use super::packing::{self, DAILY, Pool, SPELLINGS};
use crate::scoring::{Code, LONGEST, symbol_of};

/// The words of one length, each list in order.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct WordList {
    /// Every word that is taken as a guess.
    pub accepted: Vec<Code>,
    /// The accepted words that an ordinary speaker knows.
    pub secrets: Vec<Code>,
    /// The secrets, and the other words that a game played elsewhere is likely to have.
    pub likely: Vec<Code>,
    /// The likely answers, and the plurals and the forms of verbs that an ordinary speaker knows.
    pub forms: Vec<Code>,
    /// The words that are among the secrets or the daily words, but not among both.
    pub daily_differences: Vec<Code>,
}

/// Gives `take` each word of one part of a packed list. Returns `None` if that is damaged.
fn unpack_part(length: usize, part: &str, mut take: impl FnMut(Code, Pool)) -> Option<()> {
    let take = |letters: &[u8], pool| take(Code::from_fn(length, |at| letters[at]), pool);
    if part.is_ascii() {
        packing::unpack(length, part.as_bytes(), take)
    } else {
        packing::unpack(length, &part.chars().map(symbol_of).collect::<Option<Vec<_>>>()?, take)
    }
}

impl WordList {
    /// Reads a packed list of words of one length, unless it is damaged.
    pub fn unpack(length: usize, packed: &str) -> Option<Self> {
        let mut list = (length <= LONGEST).then(Self::default)?;
        let parts = packed.split_once(SPELLINGS).map_or(packed, |parts| parts.0);
        let (words, daily) = parts.split_once(DAILY).unwrap_or((parts, ""));
        if !daily.is_empty() {
            unpack_part(length, daily, |word, _| list.daily_differences.push(word))?;
        }
        unpack_part(length, words, |word, pool| {
            list.accepted.push(word);
            if pool <= Pool::Forms {
                list.forms.push(word);
            }
            if pool <= Pool::Likely {
                list.likely.push(word);
            }
            if pool == Pool::Secrets {
                list.secrets.push(word);
            }
        })?;
        Some(list)
    }

    /// Returns the frozen list that the daily words are drawn from, in order.
    pub fn daily_words(&self) -> Vec<Code> {
        let mut words = self.secrets.clone();
        for &word in &self.daily_differences {
            match words.binary_search(&word) {
                Ok(at) => _ = words.remove(at),
                Err(at) => words.insert(at, word),
            }
        }
        words
    }

    /// Returns the words in a pool.
    pub fn pool(&self, pool: Pool) -> &[Code] {
        [&self.secrets, &self.likely, &self.forms, &self.accepted][pool as usize]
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

/// Why a plain list cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    /// It has no words.
    Empty,
    /// Something in it is not a word of the right length.
    NotAWord {
        /// The line, counting from 1.
        line: usize,
        /// What stands there.
        text: String,
        /// How many letters were expected.
        length: usize,
    },
}

/// Reads a plain list of words into order. All must have `length` letters, or as many as the first.
pub fn read_words(text: &str, mut length: Option<usize>) -> Result<Vec<Code>, ListError> {
    let mut words = Vec::new();
    for (line, content) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        for text in content.split_whitespace() {
            let length = *length.get_or_insert(text.len().min(LONGEST));
            let is_word = text.len() == length && text.bytes().all(|b| b.is_ascii_alphabetic());
            let word = Code::parse(text).filter(|_| is_word);
            words.push(word.ok_or_else(|| ListError::NotAWord {
                line,
                text: text.into(),
                length,
            })?);
        }
    }
    words.sort_unstable();
    words.dedup();
    if words.is_empty() { Err(ListError::Empty) } else { Ok(words) }
}
