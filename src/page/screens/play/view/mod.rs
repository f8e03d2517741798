//! The view model of the play screen: what is on show, in words. Markup draws this, and never asks
//! what the player is doing.

mod board;
mod card;
mod number_line;
mod parts;
mod tally;

pub use board::{BoardView, RowView};
pub use card::{Card, Scores};
pub use number_line::NumberLine;
pub use parts::{
    ClueList, ClueRow, Contest, DrillView, Duel, Dwindling, Lead, Message, PanelView, PlayView,
    Prompt, Scoreboard, Toolbar,
};
pub use tally::{Tally, TallyChart};
