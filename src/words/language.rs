//! The languages. The build makes their table from the folders in `assets/languages`.

use super::alphabet::Alphabet;
use serde::{Deserialize, Serialize};

/// What is known of a language before any of its files has been fetched.
struct Facts {
    code: &'static str,
    name: &'static str,
    keyboard: &'static [&'static str],
    lengths: &'static [usize],
    /// The lengths whose secrets have meanings.
    defined_lengths: &'static [usize],
    is_offered: bool,
    is_translated: bool,
    alphabet: Alphabet,
}

/// Every language, English first.
const LANGUAGES: &[Facts] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language of the words or of the page. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Language(u8);

impl Language {
    /// The language that is built in, and that a link or a save means when it names none.
    pub const ENGLISH: Self = Self(0);
    /// Every language. Only a code, and not a place in this list, may be stored.
    pub const ALL: [Self; LANGUAGES.len()] = {
        let (mut all, mut index) = ([Self::ENGLISH; LANGUAGES.len()], 0);
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// Returns the language that has a code.
    pub fn named(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// Returns its place in `ALL`.
    pub fn index(self) -> u32 {
        self.0.into()
    }

    /// Returns its row of the table.
    fn facts(self) -> &'static Facts {
        &LANGUAGES[usize::from(self.0)]
    }

    /// Returns its name in links and saves, such as `es`.
    pub fn code(self) -> &'static str {
        self.facts().code
    }

    /// Returns what its speakers call it.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// Returns its letters.
    pub fn alphabet(self) -> &'static Alphabet {
        &self.facts().alphabet
    }

    /// Returns the rows of its usual keyboard.
    pub fn keyboard(self) -> &'static [&'static str] {
        self.facts().keyboard
    }

    /// Returns the lengths that it has word lists of.
    pub fn lengths(self) -> &'static [usize] {
        self.facts().lengths
    }

    /// Tells whether the site lets players choose it. A link may be in any language.
    pub fn is_offered(self) -> bool {
        self.facts().is_offered
    }

    /// Tells whether the page can speak it.
    pub fn is_translated(self) -> bool {
        self.facts().is_translated
    }

    /// Returns the name by which one of its files is fetched.
    pub fn file(self, name: &str) -> String {
        if self == Self::ENGLISH { name.into() } else { format!("{}-{name}", self.code()) }
    }
}

/// Which word list is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListId {
    /// The language of its words.
    pub language: Language,
    /// How many letters they have.
    pub length: usize,
}

impl ListId {
    /// Tells whether there is such a list.
    pub fn exists(self) -> bool {
        self.language.lengths().contains(&self.length)
    }

    /// Tells whether there is a file of what its secrets mean.
    pub fn has_meanings(self) -> bool {
        self.language.facts().defined_lengths.contains(&self.length)
    }

    /// Returns the name by which it is fetched.
    pub fn file(self) -> String {
        self.language.file(&format!("words-{}.txt", self.length))
    }
}

/// A length alone means the English words.
impl From<usize> for ListId {
    fn from(length: usize) -> Self {
        Self { language: Language::ENGLISH, length }
    }
}
