//! The state of the page, and how each action changes it.
//!
//! Nothing here touches the browser. `State::update` takes an `Action` and returns the `Effect`s
//! that the page must carry out, so a whole visit can be played in a native test.

mod action;
mod address;
mod backup;
mod coach_client;
mod common;
mod corrections;
mod cue;
mod day;
mod device;
mod downloads;
mod early;
mod effect;
mod environment;
mod exercise;
mod finished;
mod first_clues;
mod form;
mod links;
mod model;
mod recent_reviews;
mod router;
pub mod screens;
mod state;
mod typed;
mod wait;
mod waiting;

pub use action::Action;
pub use coach_client::{CoachClient, CoachReply};
pub use common::{Page, Shared};
pub use cue::Cue;
pub use device::{Device, Install, NewVersion, OfflineCopy, first_weekday};
pub use early::{Early, PaintedBoard};
pub use effect::{Download, Effect};
pub use environment::{Clock, Environment};
pub use exercise::{Counted, Course, Exercise};
pub use finished::Finished;
pub use first_clues::first_clues;
pub use form::{Change, Complaint, Form, Purpose};
pub use screens::Screen;
pub use state::{Redraw, State, Update};
pub use typed::Typed;
pub use wait::PATIENCE;
pub use waiting::Waiting;
