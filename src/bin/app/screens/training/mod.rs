//! Training: the waits for an exercise, the results of a workout and a run, and the player's progress.

mod line_chart;
mod parts;
mod practice;
mod progress;
mod run;
mod workout;

pub use parts::{course_progress, workout_card};
