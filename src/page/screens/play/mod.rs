//! The play screen. Whatever the player does at a board has one of two shapes: `guessing`, in which
//! they enter codes, and `clues`, in which they enter the clues.

mod action;
mod activity;
mod catching_up;
pub mod clues;
mod days;
mod describing;
mod events;
pub(super) mod free_game;
pub mod guessing;
mod moves;
pub(super) mod opening;
mod outcome;
mod panel;
mod row;
mod screen;
mod shape;
mod sharing;
mod starting;
mod undo;
pub mod view;

pub use action::{Input, Move, Pick, PlayAction, SUMMARY_KEY};
pub use activity::Activity;
pub use outcome::Outcome;
pub use panel::{Asked, Panel};
pub use row::ActiveRow;
pub use screen::{Note, PlayScreen};
pub use shape::Shape;
pub use undo::{News, Undo};
