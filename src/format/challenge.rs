//! Links that open one exact puzzle.

use super::error::ParseError;
use super::puzzle;
use super::query::{Query, QueryWriter};
use crate::games::Kind;
use crate::play::{Puzzle, Refusal, Round};
use crate::words::Dictionary;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// The most characters in a token. The longest game with a turn limit needs about 1,700.
pub const LONGEST_TOKEN: usize = 2000;

/// A puzzle sent to a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The puzzle to play.
    pub puzzle: Puzzle,
    /// The sender's own game, to compare once the friend has finished.
    pub rival: Option<Round>,
}

impl Challenge {
    /// Returns the challenge to a round's puzzle, with or without its guesses.
    pub fn to(round: &Round, with_guesses: bool) -> Self {
        Self { puzzle: round.puzzle().clone(), rival: with_guesses.then(|| round.clone()) }
    }

    /// Reads the last part of a challenge link.
    pub fn parse(kind: Kind, token: &str) -> Result<Self, ParseError> {
        if token.len() > LONGEST_TOKEN {
            return Err(ParseError::TokenTooLong);
        }
        let bytes = URL_SAFE_NO_PAD.decode(token.trim_end_matches('=')).unwrap_or_default();
        let text = str::from_utf8(&bytes).ok().filter(|text| text.contains('='));
        let query = Query::new(text.ok_or(ParseError::TokenUnreadable)?).unambiguous()?;
        let puzzle = puzzle::read(kind, &query)?;
        let mut rival = puzzle::read_guesses(puzzle.clone(), &query)?;
        rival.give_up();
        Ok(Self { puzzle, rival: (!rival.turns().is_empty()).then_some(rival) })
    }

    /// Checks that the secret is something that a player could guess.
    pub fn check(&self, dictionary: &Dictionary) -> Result<(), ParseError> {
        let (game, Some(secret)) = (self.puzzle.setup.game, self.puzzle.secret) else {
            return Ok(());
        };
        let allowed = game.allow(&secret, &[], dictionary);
        allowed.map_err(|objection| ParseError::UnguessableSecret(Refusal { game, objection }))
    }

    /// Returns the last part of the challenge's link. It hides the secret from a glance, no more.
    pub fn token(&self) -> String {
        let mut query = QueryWriter::default();
        puzzle::write(&self.puzzle, &mut query);
        let bare = URL_SAFE_NO_PAD.encode(query.clone().finish());
        if let Some(rival) = &self.rival {
            puzzle::write_guesses(rival, &mut query);
        }
        let whole = URL_SAFE_NO_PAD.encode(query.finish());
        if whole.len() <= LONGEST_TOKEN { whole } else { bare }
    }
}
