//! The real spellings of words that are played without their accents.

use super::language::Language;
use super::packing::SPELLINGS;
use crate::scoring::Code;

/// A word as someone wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelled {
    /// Its letters.
    pub code: Code,
    /// How it was written, in capitals.
    pub text: String,
}

impl Spelled {
    /// Returns a word with its spelling. A letter with no capital of its own, such as ß, stays.
    pub fn new(code: Code, written: &str) -> Self {
        let capital = |letter: char| letter.to_uppercase().to_string().parse().unwrap_or(letter);
        Self { code, text: written.chars().map(capital).collect() }
    }
}

/// The real spellings of words, in capitals. They stay until the page closes, so that whatever puts
/// a word into text can hold a copy of this.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Spellings {
    /// Those in the lists that have been downloaded.
    listed: &'static [(Language, Code, &'static str)],
    /// Those of the word set or the challenge on show, which come first.
    own: &'static [Spelled],
}

impl Spellings {
    /// The spellings of no words.
    pub const NONE: Self = Self { listed: &[], own: &[] };

    /// Returns these spellings, with those of a packed list.
    pub fn with(self, language: Language, packed: &str) -> Self {
        let part = packed.split_once(SPELLINGS).map_or("", |parts| parts.1);
        if part.is_empty() {
            return self;
        }
        let entry = |word| Some((language, Code::parse(&language.alphabet().fold(word))?, word));
        let added = String::from(part).leak().lines().filter_map(entry);
        Self { listed: self.listed.iter().copied().chain(added).collect::<Vec<_>>().leak(), ..self }
    }

    /// Returns these spellings, with some of a player's own in place of any others.
    pub fn with_own(self, words: &[Spelled]) -> Self {
        if self.own == words { self } else { Self { own: words.to_vec().leak(), ..self } }
    }

    /// Returns a word's spelling, if it may be other than just its letters.
    pub fn of(self, language: Language, word: &Code) -> Option<&'static str> {
        let listed = || self.listed.iter().find(|entry| entry.1 == *word && entry.0 == language);
        let own = self.own.iter().find(|own| own.code == *word);
        own.map(|own| own.text.as_str()).or_else(|| Some(listed()?.2))
    }
}

/// Listed spellings are only ever added, so their number tells two states apart.
impl PartialEq for Spellings {
    fn eq(&self, other: &Self) -> bool {
        self.listed.len() == other.listed.len() && std::ptr::eq(self.own, other.own)
    }
}
