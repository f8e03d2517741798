//! The reasons for which a guess is not taken.

use crate::scoring::{Clue, Code, Turn};

/// What is wrong with a guess or a key. Each game words these in its own way, in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// The game has ended.
    GameOver,
    /// The guess is on the board already.
    AlreadyTried(Code),
    /// Some of the guess is missing, or all of it.
    Incomplete,
    /// The guess has no room for more.
    TooLong,
    /// The secret has a space in it.
    Gap,
    /// The guess has a symbol that means nothing in the game.
    Unreadable,
    /// The key types a character of some other script or layout.
    ForeignKey(char),
    /// The guess is well-shaped, but is not one that the game knows.
    Unlisted(Code),
    /// A symbol that may be used only once is used again.
    Repeated(u8),
    /// The number is not whole.
    Fraction,
    /// The number is outside the game's range.
    OutOfRange,
    /// The guess goes against the mark that a symbol had in an earlier guess.
    AgainstMark {
        /// The symbol.
        symbol: u8,
        /// What its mark asks for.
        demand: Demand,
        /// The earlier guess.
        shown_by: Code,
    },
    /// An earlier guess would have had another clue if this one were the secret.
    AgainstClue {
        /// Which turn that was, counting from 0.
        index: usize,
        /// The earlier guess, and the clue that it had.
        turn: Turn,
        /// The clue that it would have had.
        implied: Clue,
    },
}

/// What a mark asks of its symbol in later guesses. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// It must be in this place.
    Stay(usize),
    /// It cannot be in this place.
    Move(usize),
    /// There must be at least so many copies.
    AtLeast(usize),
    /// There must be at most so many copies.
    AtMost(usize),
}
