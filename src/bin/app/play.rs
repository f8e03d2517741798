//! The state of the play screen, and how the player's moves change it.

use crate::action::Move;
use crate::browser::{host, share};
use hunch::games::Kind;
use hunch::player::record::Origin;
use hunch::puzzle::{Puzzle, Setup};
use hunch::round::Round;
use hunch::table::{House, Table};

/// Why a board is on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To be played.
    Game,
    /// To show a game from the history.
    Past,
    /// To take a secret for a friend, who will play with these settings.
    Compose(Setup),
}

/// A board and what is open around it.
pub struct Play {
    /// The game and the guess being entered.
    pub table: Table,
    /// Why the board is on the screen.
    pub purpose: Purpose,
    /// The game of whoever sent this challenge.
    pub rival: Option<Round>,
    /// A passing message that stands in for the headline until the next move.
    pub note: Option<&'static str>,
    /// The link on offer to a friend, and whether it carries the player's guesses.
    pub invitation: Option<(String, bool)>,
    /// Text for the player to select, and whether it was copied too.
    pub shared: Option<(String, bool)>,
}

impl Play {
    /// Shows a table with nothing open around it.
    pub fn new(table: Table, purpose: Purpose) -> Self {
        Self { table, purpose, rival: None, note: None, invitation: None, shared: None }
    }

    /// Returns the round on the board.
    pub fn round(&self) -> &Round {
        self.table.round()
    }

    /// Returns which game is on the board.
    pub fn kind(&self) -> Kind {
        self.table.record.kind()
    }

    /// Tells whether the board holds the free game.
    pub fn is_free(&self) -> bool {
        self.purpose == Purpose::Game && self.table.record.origin == Origin::Free
    }

    /// Takes in what other tabs have done to the game.
    pub fn sync(&mut self, house: &mut House) {
        if self.purpose == Purpose::Game {
            self.closing_stale_panels(house, &|play, house| play.table.sync(house));
        }
    }

    /// Makes a move.
    pub fn apply(&mut self, house: &mut House, action: &Move) {
        self.note = None;
        self.closing_stale_panels(house, &|play, house| play.make(house, action));
    }

    /// Makes a change, and closes the panels if the position that they spoke of has gone.
    fn closing_stale_panels(&mut self, house: &mut House, change: &dyn Fn(&mut Self, &mut House)) {
        let before = self.round().clone();
        change(self, house);
        if *self.round() != before {
            (self.invitation, self.shared) = (None, None);
        }
    }

    /// Does what a move asks.
    fn make(&mut self, house: &mut House, action: &Move) {
        match action {
            Move::Edit(edit) => self.table.edit(house, edit),
            Move::Enter | Move::Submit => match self.purpose {
                Purpose::Game => self.table.submit(house),
                Purpose::Compose(setup) => self.compose(house, setup),
                Purpose::Past => {}
            },
            Move::Repeat => self.table.repeat_last(house),
            Move::Undo => self.table.undo(house),
            Move::Challenge(with_guesses) => self.invite(&self.round().clone(), *with_guesses),
            Move::Share(text) => share::share(text.clone()),
            Move::Copy(text) => share::copy(text.clone()),
            Move::Shared(text, copied) => self.shared = Some((text.clone(), *copied)),
        }
    }

    /// Turns the entered row into a challenge link.
    fn compose(&mut self, house: &House, setup: Setup) {
        if let Some(secret) = self.table.checked_guess(house) {
            self.invite(&Round::new(Puzzle::new(setup, secret)), false);
        }
    }

    /// Offers the link to a round's puzzle.
    fn invite(&mut self, round: &Round, with_guesses: bool) {
        let link =
            host::public_address().map(|at| hunch::share::challenge(round, with_guesses, &at));
        (self.invitation, self.shared) = (Some((link.unwrap_or_default(), with_guesses)), None);
    }
}
