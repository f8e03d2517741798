//! A game that is played again from some turn on, off the record.

use super::source::GuessSource;
use crate::format::Route;
use crate::page::common::Page;
use crate::page::finished::Finished;
use crate::page::model::Next;
use crate::page::screens::play::action::PlayAction;
use crate::page::screens::play::view::{PlayView, Title};
use crate::play::{Round, Setup};

/// A round that is never saved or counted.
#[derive(Clone)]
pub struct Replay {
    round: Round,
    /// The game that was really played.
    pub original: Finished,
    /// Whether the step before it in the browser's history is that game's review.
    is_from_review: bool,
}

impl Replay {
    /// Takes a game up again, as a round that has some of its turns.
    pub(super) fn new(original: Finished, round: Round, is_from_review: bool) -> Self {
        Self { round, original, is_from_review }
    }

    /// Goes back to the review of the game that was really played.
    pub(in crate::page::screens::play) fn leave(&self) -> Next {
        let review = Route::Review(self.original.subject.clone());
        if self.is_from_review { Next::Back } else { Next::Redirect(review) }
    }
}

impl GuessSource for Replay {
    fn setup(&self) -> Setup {
        *self.round.setup()
    }

    fn round(&self) -> Option<&Round> {
        Some(&self.round)
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        Some(&mut self.round)
    }

    fn has_external_secret(&self) -> bool {
        self.original.game.has_external_secret
    }

    fn describe(&self, view: &mut PlayView, page: &Page) {
        let text = page.text();
        view.title = Title::Leave(text.leave_replay(), PlayAction::LeaveReplay);
    }
}
