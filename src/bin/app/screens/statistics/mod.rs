//! A game's statistics and history.

mod history;
mod progress;
mod screen;

pub use progress::skill_chart;
