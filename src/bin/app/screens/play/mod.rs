//! The play screen, which is the same around every board.

mod assistant;
mod coach;
mod instructions;
mod panel;
mod props;
mod review;
mod screen;
mod sharing;
mod status;
mod toolbar;

pub use screen::{PlayScreen, main_classes};
