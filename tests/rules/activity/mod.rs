//! What the player is doing: actions go into the state, and effects come out.

mod assisting;
mod early;
mod page;
mod playing;
mod replaying;
mod sheet;
mod waiting;
