//! The screen of the day's puzzles.

mod card;
mod more;
mod screen;
