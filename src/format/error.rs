//! The reasons for which text from outside cannot be used.

use crate::games::{Game, Kind};
use crate::play::Refusal;
use crate::words::ListId;
use std::ops::RangeInclusive;

/// Why an address, a query or a field of a form cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseError {
    /// No game has this name.
    UnknownGame(String),
    /// No screen has this address.
    UnknownPage(String),
    /// This text is not a date.
    NotADate(String),
    /// A token is over this limit.
    TokenTooLong(usize),
    /// A token does not decode.
    TokenUnreadable,
    /// A token is whole, but has something that only a later release can read.
    TokenNewer,
    /// This key is given two values.
    RepeatedKey(String),
    /// A value is not a whole number in its range.
    NotInRange {
        /// The value's key.
        key: &'static str,
        /// What it may be.
        range: RangeInclusive<u32>,
        /// What it is, unless that is blank or unknown.
        given: Option<String>,
    },
    /// A value is not one of those on offer.
    NotOffered {
        /// The value's key.
        key: &'static str,
        /// What it may be.
        offered: Vec<&'static str>,
        /// What it is.
        given: String,
    },
    /// The secret's length is outside this range.
    SecretLength(Kind, RangeInclusive<u32>),
    /// The game's options do not go together.
    Unplayable(Game),
    /// There is no such word list.
    NoWordList(ListId),
    /// A word set has no words, or too many.
    SetSize(usize),
    /// The game cannot have as many boards as there are secrets.
    BoardCount(Kind),
    /// Several boards come with a mode, a rule or a secret that only one board can have.
    BoardsNotPlain,
    /// Two boards have the same secret.
    SameSecrets,
    /// The puzzle has no secret.
    NoSecret,
    /// The game to review has no guesses.
    NoGuesses,
    /// The puzzle has a secret, though it is against the adversary.
    NeedlessSecret,
    /// A riddle has too few clues or too many, or one of them is its secret.
    RiddleClues,
    /// This text does not have the shape of a code.
    UnfitCode(CodeRole, String, Refusal),
    /// The guesses cannot have been played.
    UnfitGuesses(Refusal),
    /// The secret would be refused as a guess.
    UnguessableSecret(Refusal),
}

/// What a code in a query is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeRole {
    /// It is the secret.
    Secret,
    /// It is one of a riddle's own guesses.
    Clue,
    /// It is the adversary's witness.
    Witness,
}
