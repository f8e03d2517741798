//! The screen of the day's puzzles.

mod card;
mod choice;
mod more;
mod screen;
