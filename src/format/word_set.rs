//! Links that play through a list of someone's own words.

use super::challenge::Challenge;
use super::error::{CodeRole, ParseError};
use super::fingerprint::fingerprint;
use super::name::Name;
use super::query::{Query, QueryWriter};
use super::record::Identity;
use super::setup::{read_language, write_setup};
use super::{puzzle, token};
use crate::games::{Kind, Series};
use crate::play::{Mode, Puzzle, Setup, Vocabulary};
use crate::words::Spelled;

/// The most words in a set.
pub const MOST_IN_SET: usize = 200;
/// The most characters in a set's title.
pub const LONGEST_TITLE: usize = 60;
/// The most characters in a set's token, which holds the longest words of any alphabet.
const LONGEST_SET_TOKEN: usize = 13_000;

/// Some words to be found one after another. None need be in the dictionary.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordSet {
    /// The game and the language.
    pub series: Series,
    /// What it is called, if anything.
    pub title: Option<Name>,
    /// The words, in the order of play.
    pub words: Vec<Spelled>,
}

/// What of a set is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetView {
    /// The first word that is unfinished, or with none left, the overview.
    Next,
    /// One word, counting from 0.
    Word(usize),
    /// How each word stands.
    Overview,
}

impl WordSet {
    /// Reads the token of a `set` link.
    pub fn parse(kind: Kind, token: &str) -> Result<Self, ParseError> {
        let text = token::read_within(token, LONGEST_SET_TOKEN)?;
        let query = Query::new(&text).unambiguous()?;
        let (series, listed) = (Series::new(kind, read_language(&query)?), query.list("secrets"));
        if !(1..=MOST_IN_SET).contains(&listed.len()) {
            return Err(ParseError::SetSize(listed.len()));
        }
        let read = |word: &str| {
            let length = series.language.alphabet().fold(word).chars().count();
            let code = puzzle::read_code(series.usual().at_length(length), CodeRole::Secret, word);
            code.map(|code| Spelled::new(code, word))
        };
        let words = listed.into_iter().map(read).collect::<Result<_, _>>()?;
        Ok(Self { series, title: Name::read_within(&query, LONGEST_TITLE), words })
    }

    /// Returns the token of the set's link.
    pub fn token(&self) -> String {
        token::write(&self.query())
    }

    /// Returns the query in that token.
    pub(super) fn query(&self) -> String {
        let mut query = QueryWriter::default();
        write_setup(&Setup::usual(self.series), &mut query);
        Name::write(self.title.as_ref(), &mut query);
        query.put_list("secrets", self.words.iter().map(|word| &word.text));
        query.finish()
    }

    /// Returns the number that names the set, and the game at its first word. A set that differs in
    /// any way has another.
    pub fn id(&self) -> u64 {
        fingerprint(&self.token()) >> 16
    }

    /// Returns the challenge to each word.
    pub fn challenges(&self) -> Vec<Challenge> {
        let challenge = |(id, &Spelled { code: word, .. }): (u64, &Spelled)| {
            let game = self.series.usual().at_length(word.symbols().len());
            let setup = Setup { vocabulary: Vocabulary::Own, ..Setup::new(game, Mode::Classic) };
            Challenge::new(Puzzle::new(setup, word), Some(Identity::Id(id)))
        };
        (self.id()..).zip(&self.words).map(challenge).collect()
    }
}
