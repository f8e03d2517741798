//! The messages of the language that the page speaks.

use crate::words::Language;

/// How many messages every catalogue has.
const MESSAGES: usize = include!(concat!(env!("OUT_DIR"), "/message-count.rs"));

/// A language's messages, as `build/catalogue.rs` packs them. They stay until the page closes, so
/// that whatever says anything can hold a copy of this.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Catalogue {
    /// The language.
    pub language: Language,
    /// A line for each message. English has none, as it is built in.
    pub lines: &'static [&'static str],
}

impl Catalogue {
    /// The catalogue that is built in.
    pub const ENGLISH: Self = Self { language: Language::ENGLISH, lines: &[] };

    /// Reads a catalogue that has been downloaded, unless it is damaged.
    pub fn read(language: Language, packed: String) -> Option<Self> {
        let is_whole = packed.ends_with('\n') && packed.lines().count() == MESSAGES;
        is_whole.then(|| Self { language, lines: Vec::from_iter(packed.leak().lines()).leak() })
    }
}

/// A language has one catalogue.
impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}
