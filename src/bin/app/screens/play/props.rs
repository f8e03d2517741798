//! What the play screen and its parts are drawn from.

use crate::drawing::Drawing;
use hunch::games::Series;
use hunch::page::screens::play::PlayScreen;
use hunch::page::{Action, CoachReply};
use hunch::play::Date;
use hunch::player::items::settings::Settings;
use hunch::scoring::Code;
use hunch::text::Text;
use hunch::words::Sense;
use yew::prelude::*;

pub struct PlayProps<'a> {
    pub drawing: &'a Drawing<'a>,
    pub board: &'a PlayScreen,
    pub coach: CoachReply,
    pub settings: Settings,
    /// How many secrets the game has.
    pub secret_count: u32,
    /// The assistant's newest guess, if our list lacks it.
    pub unlisted: Option<Code>,
    /// What the secret of a finished game means.
    pub meaning: Vec<Sense>,
    /// The game whose daily puzzle follows the finished one on the board.
    pub next_daily: Option<Series>,
    /// Whether all of today's puzzles are done.
    pub is_day_done: bool,
    pub notices: Html,
    /// Whether key presses are for the board, as opposed to a dialog above it.
    pub takes_keys: bool,
    /// Rises each time that the active row should be brought into view.
    pub reveals: u32,
    /// The element that holds the focus while no control needs it.
    pub main: NodeRef,
    pub today: Date,
    pub minutes_to_midnight: u32,
    pub text: Text,
    pub on_action: Callback<Action>,
}
