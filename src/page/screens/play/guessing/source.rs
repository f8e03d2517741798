//! What guessing asks of whatever the guesses are for.

use crate::coach::protocol::Request;
use crate::format::ExternalGame;
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::finished::Finished;
use crate::page::screens::play::action::Input;
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::view::PlayView;
use crate::play::{Round, Setup};

/// What another tab has done to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Synced {
    /// Nothing.
    Unchanged,
    /// It has played on at the same puzzle.
    MovedOn,
    /// It has put another in its place.
    Replaced,
}

/// What the player's guesses are for. While it has a round, they are checked and scored there.
/// Without one, the source takes the row itself.
pub trait GuessSource {
    /// Returns the settings that the board stands for.
    fn setup(&self) -> Setup;

    /// Returns the round that guesses are played in.
    fn round(&self) -> Option<&Round> {
        None
    }

    /// Returns that round, to play in it.
    fn round_mut(&mut self) -> Option<&mut Round> {
        None
    }

    /// Tells whether another game chose the secret.
    fn has_external_secret(&self) -> bool {
        false
    }

    /// Changes the row, while there is no round.
    fn edit(&mut self, row: &mut ActiveRow, input: Input) -> Outcome {
        row.take(input, None)
    }

    /// Takes what has been entered in the row, while there is no round.
    fn submit(&mut self, _row: &mut ActiveRow, _env: &mut Environment) -> Outcome {
        Outcome::Ignored
    }

    /// Returns the question that the coach must answer, while there is no round.
    fn question(&self) -> Option<Request> {
        None
    }

    /// Keeps the game as it now is, if it is one that is kept.
    fn save(&self, _env: &mut Environment) {}

    /// Notes that a turn has just ended.
    fn end_turn(&mut self, _env: &mut Environment) {}

    /// Takes in what other tabs have done to the game.
    fn sync(&mut self, _env: &mut Environment) -> Synced {
        Synced::Unchanged
    }

    /// Returns the game, once it is over and can be reviewed.
    fn finished(&self) -> Option<Finished> {
        let round = self.round().filter(|round| round.is_over())?;
        Some(Finished::external(ExternalGame::new(round.clone(), self.has_external_secret())))
    }

    /// Fills in what is particular to it, in a view that has its board.
    fn describe(&self, view: &mut PlayView, page: &Page);
}
