//! What entering clues asks of whoever makes the guesses.

use crate::coach::protocol::Request;
use crate::format::ExternalGame;
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::screens::play::action::Move;
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::panel::Asked;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::view::PlayView;
use crate::play::Setup;
use crate::player::store::storage::Storage;

/// A game whose clues the player gives.
pub trait ClueSource {
    /// Returns the whole game, once the secret is known and every clue fits it.
    fn solved(&self) -> Option<ExternalGame>;

    /// Makes a move on top of what other tabs have done, and saves it.
    fn make(&mut self, row: &mut ActiveRow, env: &mut Environment, made: Move) -> Outcome;

    /// Takes in what other tabs have done, and returns whether they have done anything.
    fn sync(&mut self, storage: &mut Storage) -> bool;

    /// Begins again, with some settings or the same. Returns whether any clue is lost by that.
    fn restart(&mut self, storage: &mut Storage, setup: Option<Setup>) -> bool;

    /// Saves this earlier state as the present one.
    fn restore(&mut self, storage: &mut Storage);

    /// Returns the question that the coach must answer, if any.
    fn question(&self, asked: Asked) -> Option<Request>;

    /// Fills in what is particular to it, in a view that has a board for its row.
    fn describe(&self, row: &ActiveRow, view: &mut PlayView, page: &Page);
}
