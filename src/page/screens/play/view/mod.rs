//! The view model of the play screen: what is on show, in words. Markup draws this, and never asks
//! what the player is doing.

mod board;
mod card;
mod exercise;
mod number_line;
mod parts;
mod tally;

pub use board::{BoardView, RowView};
pub use card::{Card, NextStep, Scores};
pub use exercise::{ExerciseView, Verdict};
pub use number_line::NumberLine;
pub use parts::{
    Actions, ClueList, ClueRow, Contest, Duel, Dwindling, Message, PanelView, PlayView, Prompt,
    Scoreboard, Title,
};
pub use tally::{Tally, TallyChart};
