//! Why the text of a game cannot be reviewed yet.

use crate::format::ParseError;
use crate::play::{Refusal, TURN_LIMITS};
use crate::text::{Text, sentences};

/// The most characters that are read.
pub const LONGEST_PASTE: usize = 10_000;

/// Why the text is not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExternalGameError {
    /// It is blank.
    Blank,
    /// It has no guesses in it.
    NoGuesses,
    /// This word stands among colours, and is not one.
    NotAColour(String),
    /// It is longer than `LONGEST_PASTE`, or has more guesses than any game.
    TooLong,
    /// What is given as the answer is not one code.
    NotOneAnswer,
    /// This guess has another length than most, which have so many symbols.
    OddOneOut(String, usize),
    /// This text is not a guess in the game.
    Unfit(String, Refusal),
    /// The guess with this number, counting from 1, is the answer, and more follow it.
    PlayedOn(usize),
    /// The game's settings are wrong.
    Settings(ParseError),
    /// The text says that the game was lost, and does not give the answer.
    NoAnswer,
    /// The last entry may be a guess, or the answer that was missed.
    UnclearEnding,
    /// The text says that the win took so many guesses, and so many were found.
    Miscounted(usize, usize),
    /// The guesses were picked out of other words.
    Doubtful,
}

impl ExternalGameError {
    /// Tells whether this is a question for the player, which is put before they press Review.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::NoAnswer | Self::UnclearEnding) || self.can_be_overruled()
    }

    /// Tells whether the player can answer by saying that the guesses are right.
    pub fn can_be_overruled(&self) -> bool {
        matches!(self, Self::Miscounted(..) | Self::Doubtful)
    }

    /// Says why some text is not a game.
    pub fn message(&self, text: Text) -> String {
        match self {
            Self::Blank => text.external_game_blank().into(),
            Self::NoGuesses => text.external_game_no_guesses().into(),
            Self::NotAColour(word) => text.external_game_not_a_colour(&text.quoted(word)),
            Self::TooLong => text.external_game_too_long(LONGEST_PASTE, *TURN_LIMITS.end()),
            Self::NotOneAnswer => text.external_game_not_one_answer().into(),
            Self::OddOneOut(guess, length) => {
                text.external_game_odd_one_out(&text.quoted(guess), *length)
            }
            Self::Unfit(guess, refusal) => {
                let advice = if refusal.game.word_list().is_none() {
                    text.external_game_other_rules()
                } else {
                    ""
                };
                sentences(&[
                    &text.external_game_unfit(&text.quoted(guess)),
                    &text.refusal(refusal),
                    advice,
                ])
            }
            Self::PlayedOn(turn) => text.external_game_played_on(*turn),
            Self::Settings(error) => text.field_error(error),
            Self::NoAnswer => text.external_game_no_answer().into(),
            Self::UnclearEnding => text.external_game_unclear_ending().into(),
            Self::Miscounted(said, found) => text.external_game_miscounted(*said, *found),
            Self::Doubtful => text.external_game_doubtful().into(),
        }
    }
}
