//! What a game must say about itself for the rest of Hunch to run it.

use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::query::{Fault, Query, put_if};
use crate::refusal::Refusal;
use crate::scoring::{Clue, Turn};
use serde::{Deserialize, Serialize};

/// The rules of one game at one size.
pub trait Rules {
    /// Checks a guess's shape alone. Saves rely on this, so it may never grow stricter.
    fn read(&self, text: &str) -> Result<Code, Refusal>;

    /// Returns the clue that a guess earns against a secret.
    fn score(&self, guess: &Code, secret: &Code) -> Clue;

    /// Checks that a well-shaped guess may follow the turns so far.
    fn allow(&self, guess: &Code, turns: &[Turn], dictionary: &Dictionary) -> Result<(), Refusal>;

    /// Returns how many secrets there are.
    fn secret_count(&self, dictionary: &Dictionary) -> u32;

    /// Returns one of the secrets, which are numbered from 0 in their sort order.
    fn secret(&self, index: u32, dictionary: &Dictionary) -> Code;

    /// Adds the settings that are not the default to a query.
    fn write(&self, query: &mut String);

    /// Names the size of the game: "5 letters".
    fn size(&self) -> String;

    /// Tells a new player what to do.
    fn invitation(&self) -> String;

    /// Writes a code as it should appear in a sentence.
    fn spell(&self, code: &Code) -> String;

    /// Puts a turn's clue into words.
    fn describe(&self, turn: &Turn) -> String;
}

/// How closely a guess must follow the clues before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// Any guess will do.
    #[default]
    Normal,
    /// Correct letters stay in place, and revealed letters are reused as often as revealed.
    Hard,
    /// The guess must fit every clue so far.
    Strict,
}

impl Rule {
    /// Returns the rule's name in links and saves.
    pub fn name(self) -> &'static str {
        ["normal", "hard", "strict"][self as usize]
    }

    /// Reads the `rule` key, which must be one of `offered`. The first is the default.
    pub fn read(query: &Query, offered: &[Self]) -> Result<Self, Fault> {
        if query.get("rule").is_none() {
            return Ok(offered[0]);
        }
        let names: Vec<_> = offered.iter().map(|rule| rule.name()).collect();
        Ok(offered[query.choice("rule", &names)?])
    }

    /// Adds the `rule` key to a query.
    pub fn write(self, query: &mut String) {
        put_if(self != Self::Normal, query, "rule", &self.name());
    }
}
