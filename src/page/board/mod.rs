//! A board: what the player is doing at it, and what is open around it.

mod activity;
mod answering;
mod assisting;
mod choosing;
mod composing;
mod drilling;
mod guessing;
mod notes_editor;
mod number_line;
mod panel;
mod passing;
mod play_screen;
mod playing;
mod recalling;
mod replaying;
mod row;
mod tally;
mod view;

pub use activity::Activity;
pub use answering::{Answering, Stage};
pub use assisting::Assisting;
pub use composing::Composing;
pub use drilling::Drilling;
pub use guessing::Guessing;
pub use notes_editor::PegNotesEditor;
pub use number_line::NumberLine;
pub use panel::{Asked, Invitation, Panel, Shared};
pub use passing::Passing;
pub use play_screen::{Note, PlayScreen};
pub use playing::{Fate, Friend, Playing};
pub use recalling::Recalling;
pub use replaying::Replaying;
pub use row::ActiveRow;
pub use tally::Tally;
pub use view::{BoardView, Pane};
