//! Finds a message's wording, and fills it in. The build gives `Text` a method for each message in
//! the catalogue, so a missing message or a wrong argument does not compile.

use super::messages::Catalogue;
use crate::games::{Game, Kind};
use crate::words::{Language, Spellings};
use std::sync::LazyLock;

/// The wordings of each message, in the order of the catalogue. `build/catalogue.rs` packs them.
static ENGLISH: LazyLock<Vec<&str>> = LazyLock::new(|| {
    include_str!(concat!(env!("OUT_DIR"), "/site/catalogue.txt")).lines().collect()
});

/// The character that stands for a template's first argument. The next stands for the second.
const FIRST_PLACEHOLDER: usize = 0x10;

/// Says things in one language, and where games differ, as one of them does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    catalogue: Catalogue,
    pub(super) spellings: Spellings,
    game: Option<Kind>,
    /// The section of a size that has terms of its own.
    terms: Option<&'static str>,
}

/// A value that is put into a message, or that chooses among its wordings.
#[derive(Clone, Copy)]
pub enum Argument<'a> {
    /// A whole number.
    Count(u32),
    /// Text that is already in words, or a name that a selector can match.
    Phrase(&'a str),
}

impl Argument<'_> {
    /// Tells whether a part of a selector holds for the value.
    fn meets(self, condition: &str, text: Text) -> bool {
        match (self, condition) {
            (_, "*" | "") => true,
            (Self::Count(count), _) => {
                match (condition.strip_prefix('~'), condition.parse::<u32>()) {
                    (Some(ending), _) => count.to_string().ends_with(ending),
                    (_, Ok(number)) => count == number,
                    (_, Err(_)) => text.plural_class(count) == condition,
                }
            }
            (Self::Phrase(words), _) => match condition.strip_prefix('^') {
                Some(start) => Language::ENGLISH.alphabet().fold(words).starts_with(start),
                None => words == condition,
            },
        }
    }
}

/// A value that a message can take.
pub trait ToArgument {
    /// Returns the value as an argument.
    fn argument(&self) -> Argument<'_>;
}

/// A whole number, of any of the types that Hunch counts in.
pub trait Count: ToArgument {}

/// Lets messages take numbers of some types.
macro_rules! counts {
    ($($type:ty),+) => {$(
        impl Count for $type {}

        impl ToArgument for $type {
            fn argument(&self) -> Argument<'_> {
                Argument::Count(*self as u32)
            }
        }
    )+};
}

counts!(u8, u32, usize);

impl ToArgument for str {
    fn argument(&self) -> Argument<'_> {
        Argument::Phrase(self)
    }
}

impl ToArgument for bool {
    fn argument(&self) -> Argument<'_> {
        Argument::Phrase(if *self { "yes" } else { "no" })
    }
}

impl Text {
    /// English, about no game in particular.
    pub const ENGLISH: Self = Self::new(Catalogue::ENGLISH, Spellings::NONE);

    /// Returns a catalogue's language, in which words have some real spellings.
    pub const fn new(catalogue: Catalogue, spellings: Spellings) -> Self {
        Self { catalogue, spellings, game: None, terms: None }
    }

    /// Returns which language it is.
    pub fn language(self) -> Language {
        self.catalogue.language
    }

    /// Returns the same language, with a game's own wordings.
    pub fn about(self, kind: Kind) -> Self {
        Self { game: Some(kind), terms: None, ..self }
    }

    /// Returns the same language, with the wordings of a game at one size.
    pub fn of(self, game: &Game) -> Self {
        Self { game: Some(game.kind()), terms: game.terms(), ..self }
    }

    /// Writes a whole number, with its thousands set apart.
    pub fn number(self, number: u32) -> String {
        let mut digits = number.to_string();
        let mut at = digits.len();
        while at > 3 && digits.len() >= self.least_separated().len() {
            at -= 3;
            digits.insert_str(at, self.thousands_separator());
        }
        digits
    }

    /// Returns the first wording of a message that suits the game and the arguments, or nothing.
    fn template(self, message: usize, arguments: &[Argument]) -> &'static str {
        let suitable = |wording: &'static str| {
            let (section, rest) = wording.split_once('|')?;
            let (selector, template) = rest.split_once('|')?;
            let is_ours = section.is_empty()
                || [self.game.map(Kind::name), self.terms].contains(&Some(section));
            let mut conditions = selector.split(' ').zip(arguments);
            (is_ours && conditions.all(|(part, value)| value.meets(part, self))).then_some(template)
        };
        let line = self.catalogue.lines.get(message).unwrap_or_else(|| &ENGLISH[message]);
        line.split('\t').find_map(suitable).unwrap_or_default()
    }

    /// Returns a message with its arguments in place.
    fn fill(self, message: usize, arguments: &[Argument]) -> String {
        let mut filled = String::new();
        for symbol in self.template(message, arguments).chars() {
            match arguments.get((symbol as usize).wrapping_sub(FIRST_PLACEHOLDER)) {
                Some(Argument::Count(count)) => filled += &self.number(*count),
                Some(Argument::Phrase(words)) => filled += words,
                None => filled.push(symbol),
            }
        }
        filled
    }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
