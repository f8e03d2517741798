//! The play screen, which is the same around every board. It draws a `PlayView`.

mod actions;
mod card;
mod clue_list;
mod coach;
mod coach_guess;
mod exercise;
mod instructions;
mod invitation;
mod panel;
mod prompt;
mod screen;
mod sheet;
mod status;
mod tally;
mod title;
