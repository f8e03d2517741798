//! Links that open one exact puzzle.

use super::error::ParseError;
use super::fingerprint::fingerprint;
use super::query::{Query, QueryWriter};
use super::record::Identity;
use super::setup::{LANGUAGE_KEY, OWN_KEY, SECRETS_KEY};
use super::signature::Signature;
use super::token::{self, LONGEST_TOKEN};
use super::{puzzle, rival, spelling};
use crate::games::Kind;
use crate::play::{Attempt, Date, Puzzle, Refusal};
use crate::words::{Dictionary, Spelled};

/// A puzzle sent to a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The puzzle to play.
    pub puzzle: Puzzle,
    /// The sender's own game, to compare once the friend has finished.
    pub rival: Option<Attempt>,
    /// The game that it was sent from. A link from the first release does not say.
    pub identity: Option<Identity>,
    /// Who sent it, as far as they said.
    pub sender: Signature,
    /// Whether they had the puzzle from a link themselves.
    pub is_reply: bool,
    /// The secret as they spelt it, if that has an accent.
    pub spelling: Option<Spelled>,
}

impl Challenge {
    /// Returns the challenge to a puzzle, from nobody in particular.
    pub fn new(puzzle: Puzzle, identity: Option<Identity>) -> Self {
        let sender = Signature::default();
        Self { puzzle, rival: None, identity, sender, is_reply: false, spelling: None }
    }

    /// Returns the challenge to the puzzle of a game. It carries the guesses if they are a score to beat.
    pub fn to(attempt: Attempt, identity: Option<Identity>) -> Self {
        let puzzle = attempt.round.puzzle().clone();
        let rival = attempt.provenance.is_score().then_some(attempt);
        Self { rival, ..Self::new(puzzle, identity) }
    }

    /// Reads the last part of a `puzzle` link.
    pub fn parse(kind: Kind, token: &str) -> Result<Self, ParseError> {
        Self::of_query(kind, &Query::new(&token::read(token)?).unambiguous()?)
    }

    /// Reads the keys of a `puzzle` link.
    pub fn of_query(kind: Kind, query: &Query) -> Result<Self, ParseError> {
        let date = query.get("daily").and_then(Date::parse).map(Identity::Daily);
        let identity = date.or(query.hexadecimal("id").map(Identity::Id));
        let challenge = Self::read(kind, query)?;
        let spelling = spelling::read(&challenge.puzzle, query);
        let (sender, is_reply) = (Signature::read(query), query.get("reply") == Some("1"));
        Ok(Self { identity, sender, is_reply, spelling, ..challenge })
    }

    /// Reads the last part of a `challenge` link, which the first release wrote.
    pub fn parse_first_form(kind: Kind, token: &str) -> Result<Self, ParseError> {
        let text = token::read_unmarked(token)?;
        // The first release passes these over, and such a link must mean the same in every release.
        let later_keys = [LANGUAGE_KEY, OWN_KEY, SECRETS_KEY];
        Self::read(kind, &Query::new(&text).unambiguous()?.without(&later_keys))
    }

    /// Reads the keys that both forms have.
    fn read(kind: Kind, query: &Query) -> Result<Self, ParseError> {
        let puzzle = puzzle::read(kind, query)?;
        Ok(Self { rival: rival::read(&puzzle, query)?, ..Self::new(puzzle, None) })
    }

    /// Checks that each secret is something that a player could guess.
    pub fn check(&self, dictionary: &Dictionary) -> Result<(), ParseError> {
        let (setup, game) = (self.puzzle.setup, self.puzzle.setup.game);
        let mut listed = self.puzzle.secrets().into_iter().filter(|_| !setup.is_own());
        let allowed = listed.try_for_each(|secret| game.allow(&secret, &[], dictionary));
        allowed.map_err(|objection| ParseError::UnguessableSecret(Refusal { game, objection }))
    }

    /// Returns the id of the game that the link opens. One that names none is known by all it says.
    pub fn id(&self) -> u64 {
        match self.identity {
            Some(Identity::Id(id)) => id,
            _ => fingerprint(&self.query(true)),
        }
    }

    /// Writes the challenge as a query, with the sender's game or without.
    pub fn query(&self, with_rival: bool) -> String {
        let mut query = QueryWriter::default();
        puzzle::write(&self.puzzle, &mut query);
        match self.identity {
            Some(Identity::Daily(date)) => query.put("daily", &date),
            Some(Identity::Id(id)) => query.put_hexadecimal("id", id),
            None => {}
        }
        self.sender.write(&mut query);
        query.put_flag("reply", self.is_reply);
        spelling::write(self.spelling.as_ref(), &mut query);
        if let Some(theirs) = self.rival.as_ref().filter(|_| with_rival) {
            rival::write(theirs, &mut query);
        }
        query.finish()
    }

    /// Returns the last part of the challenge's `puzzle` link.
    pub fn token(&self) -> String {
        let whole = token::write(&self.query(true));
        if whole.len() <= LONGEST_TOKEN { whole } else { token::write(&self.query(false)) }
    }
}
