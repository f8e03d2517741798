//! The play screen, which is the same around every board.

mod answering;
mod assistant;
mod coach;
mod drill;
mod instructions;
mod panel;
mod passing;
mod props;
mod question;
mod result;
mod screen;
mod standing;
mod status;
mod toolbar;

pub use screen::{PlayScreen, main_classes};
