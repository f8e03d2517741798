//! A game's statistics and history.

mod history;
mod progress;
mod screen;
