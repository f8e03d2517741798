//! What the player is doing, and how each action changes it.
//!
//! Nothing here touches the browser. `State::update` takes an `Action` and returns the `Effect`s
//! that the page must carry out, so a whole visit can be played in a native test.

mod action;
mod board;
mod catalogue;
mod coach_client;
mod cue;
mod effect;
mod environment;
mod external_game;
mod finished;
mod form;
mod offline;
mod opening;
mod practice;
mod reviewing;
mod screen;
mod set_maker;
mod set_progress;
mod state;
mod statistics;
mod today;
mod typed;
mod wait;

pub use action::{Action, Early, Input, Move, PaintedBoard, Pick};
pub use board::{
    ActiveRow, Activity, Answering, Asked, Assisting, BoardView, Composing, Drilling, Fate, Friend,
    Guessing, Invitation, Note, NumberLine, Pane, Panel, Passing, PegNotesEditor, PlayScreen,
    Playing, Recalling, Replaying, Shared, Stage, Tally,
};
pub use catalogue::Catalogue;
pub use coach_client::{CoachClient, CoachReply};
pub use cue::Cue;
pub use effect::{Download, Effect};
pub use environment::{Clock, Environment};
pub use external_game::{ExternalGameError, ExternalGameForm, LONGEST_PASTE};
pub use finished::Finished;
pub use form::{Change, Complaint, Form, Purpose};
pub use offline::{NewVersion, OfflineCopy};
pub use practice::Practice;
pub use reviewing::Reviewing;
pub use screen::{Calendar, Problem, Screen};
pub use set_maker::{LARGEST_LIST, SetChange, SetError, SetMaker};
pub use set_progress::SetProgress;
pub use state::{State, Waiting};
pub use statistics::Statistics;
pub use today::{DailyCard, Today};
pub use typed::Typed;
pub use wait::{PATIENCE, Wait};
