//! Links that carry results: some people's daily puzzles, or one pupil's go at a word set.
//! `docs/links.md` gives the layout of their bits.

mod dailies;
mod pieces;
mod set;

pub use dailies::Report;
pub use set::SetResult;

use super::bits::{BitReader, BitWriter};
use super::error::ParseError;
use super::token;

/// The first number of every token. It fills one character, so that the token begins with a capital.
const LAYOUT: (u32, u32) = (1, 63);

/// What a `results` link carries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Results {
    /// The daily puzzles of one person or several.
    Dailies(Vec<Report>),
    /// One person's go at a word set.
    Set(Box<SetResult>),
}

impl Results {
    /// Returns the token.
    pub fn token(&self) -> String {
        let mut bits = BitWriter::default();
        bits.number(LAYOUT.0, LAYOUT.1);
        bits.flag(matches!(self, Self::Set(_)));
        match self {
            Self::Dailies(reports) => dailies::write(reports, &mut bits),
            Self::Set(result) => result.write(&mut bits),
        }
        token::write_bytes(&bits.finish())
    }

    /// Reads a token.
    pub fn parse(token: &str) -> Result<Self, ParseError> {
        let bits = &mut BitReader::new(token::read_bytes(token)?);
        let mut read = || {
            bits.number(LAYOUT.1).filter(|&layout| layout == LAYOUT.0)?;
            Some(match bits.flag()? {
                true => Self::Set(SetResult::read(bits)?.into()),
                false => Self::Dailies(dailies::read(bits)?),
            })
        };
        // It has passed its check, so what cannot be read is a layout, a game or a language that
        // this release lacks.
        read().ok_or(ParseError::TokenNewer)
    }
}
