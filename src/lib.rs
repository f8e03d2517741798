//! The rules of Hunch. Every game is a secret from a known set, a guess and a clue.
//!
//! The library has no browser, clock or entropy of its own, so it runs natively too.
//!
//! ```
//! use hunch::{Dictionary, Puzzle, Round, Status};
//!
//! // A puzzle is written as it is in a challenge link.
//! let puzzle = Puzzle::parse("words", "secret=those&rule=hard")?;
//! let dictionary = Dictionary::default();
//! let mut round = Round::new(puzzle);
//!
//! let clue = round.play("geese", &dictionary)?;
//! assert_eq!(clue.to_string(), "00022");
//!
//! // A refusal gives its reason and costs no turn.
//! let refusal = round.play("crane", &dictionary).unwrap_err();
//! assert_eq!(refusal.to_string(), "The 4th letter must be S, as GEESE showed.");
//!
//! round.play("those", &dictionary)?;
//! assert_eq!((round.status(), round.turns().len()), (Status::Won, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What this tour uses is the library's stable interface. The modules are public only so that the
//! crate's own binaries and tests can reach them, and may change in any release.

pub use dictionary::Dictionary;
pub use puzzle::Puzzle;
pub use round::{Round, Status};

#[doc(hidden)]
pub mod challenge;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod code;
#[doc(hidden)]
pub mod commentary;
#[doc(hidden)]
pub mod daily;
#[doc(hidden)]
pub mod date;
#[doc(hidden)]
pub mod dice;
#[doc(hidden)]
pub mod dictionary;
#[doc(hidden)]
pub mod draft;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod modes;
#[doc(hidden)]
pub mod notebook;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod query;
#[doc(hidden)]
pub mod refusal;
#[doc(hidden)]
pub mod round;
#[doc(hidden)]
pub mod route;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod scoring;
#[doc(hidden)]
pub mod share;
#[doc(hidden)]
pub mod table;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod wording;
