//! Links that open one exact puzzle.

use crate::dictionary::Dictionary;
use crate::games::Kind;
use crate::modes::Mode;
use crate::puzzle::Puzzle;
use crate::query::{Fault, Query};
use crate::round::Round;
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
    /// Reads the last part of a challenge link.
    pub fn parse(kind: Kind, token: &str) -> Result<Self, Fault> {
        if token.len() > LONGEST_TOKEN {
            return Err("It is too long: a puzzle takes at most 2,000 characters.".into());
        }
        let bytes = URL_SAFE_NO_PAD.decode(token.trim_end_matches('=')).unwrap_or_default();
        let text = str::from_utf8(&bytes).ok().filter(|text| text.bytes().any(|byte| byte == b'='));
        let text = text.ok_or("Its puzzle cannot be read. The link may have been cut short.")?;
        let query = Query::new(text).unambiguous()?;
        let puzzle = Puzzle::read(kind, &query)?;
        let mut rival = Round::read(puzzle.clone(), &query)?;
        rival.give_up();
        Ok(Self { puzzle, rival: (!rival.turns().is_empty()).then_some(rival) })
    }

    /// Checks that the secret is something that a player could guess.
    pub fn check(&self, dictionary: &Dictionary) -> Result<(), Fault> {
        if self.puzzle.setup.mode == Mode::Adversary {
            return Ok(());
        }
        let allowed = self.puzzle.setup.game.rules().allow(&self.puzzle.secret, &[], dictionary);
        allowed.map_err(|refusal| Fault(format!("The secret cannot be guessed. {refusal}")))
    }

    /// Returns the last part of the challenge's link. It hides the secret from a glance, no more.
    #[inline(never)]
    pub fn token(&self) -> String {
        let mut query = String::new();
        self.puzzle.write(&mut query);
        let bare = URL_SAFE_NO_PAD.encode(&query);
        if let Some(rival) = &self.rival {
            rival.write(&mut query);
        }
        Some(URL_SAFE_NO_PAD.encode(&query))
            .filter(|token| token.len() <= LONGEST_TOKEN)
            .unwrap_or(bare)
    }
}
