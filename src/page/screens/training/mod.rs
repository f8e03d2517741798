//! Training: the ways to come to an exercise, and the screen that says what they have come to.

mod due_drills;
mod practice;
mod progress;
mod run;
mod workout;

pub use practice::Practice;
pub use progress::{GameProgress, TrainAction, TrainScreen};
pub use run::{RunAction, RunScreen};
pub use workout::WorkoutScreen;
