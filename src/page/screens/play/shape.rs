//! What the play screen asks of whatever the player is doing at the board.

use super::action::Move;
use super::outcome::Outcome;
use super::panel::Asked;
use super::row::ActiveRow;
use super::view::PlayView;
use crate::coach::protocol::Request;
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::finished::Finished;
use crate::page::form::Purpose;
use crate::play::{Setup, Status};

/// One of the two shapes of activity.
pub trait Shape {
    /// Returns the settings that the board stands for.
    fn setup(&self) -> Setup;

    /// Returns what the sheet's settings are wanted for, by a player who carries on.
    fn purpose(&self) -> Purpose;

    /// Returns the row that is being entered.
    fn row(&self) -> &ActiveRow;

    /// Returns the row that is being entered, to change it.
    fn row_mut(&mut self) -> &mut ActiveRow;

    /// Returns how far the game has come. One that has no end of its own stays at the start.
    fn status(&self) -> Status;

    /// Returns the game, once it is over and can be reviewed.
    fn finished(&self) -> Option<Finished>;

    /// Makes a move, on top of whatever other tabs have done, and saves it.
    fn make(&mut self, env: &mut Environment, made: Move) -> Outcome;

    /// Takes in what other tabs have done to the game.
    fn sync(&mut self, env: &mut Environment) -> Outcome;

    /// Begins again in place, with some settings or the same. Returns whether the player has lost
    /// anything by that.
    fn restart(&mut self, env: &mut Environment, setup: Option<Setup>) -> bool;

    /// Saves this earlier state as the present one.
    fn restore(&mut self, env: &mut Environment);

    /// Returns the question that the coach must answer, if any.
    fn question(&self, asked: Asked) -> Option<Request>;

    /// Takes the coach's reply to that question.
    fn hear(&mut self, page: &mut Page);

    /// Tells whether a change to the row may change anything else that is on show.
    fn depends_on_row(&self) -> bool;

    /// Fills in its parts of the view.
    fn describe(&self, view: &mut PlayView, page: &Page);
}
