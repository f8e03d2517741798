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
//! What this tour uses is the library's stable interface, with the types that it hands out.
//! `tests/interface.rs` pins them. The rest is public only so that the crate's own binaries and
//! tests can reach it, and may change in any release.

pub use play::{Puzzle, Round, Status};
pub use words::Dictionary;

// The layers. `docs/architecture.md` gives their order.
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod player;
pub mod scoring;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod words;
