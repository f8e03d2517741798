//! The screen that reviews a finished game.

use super::board::Shared;
use super::finished::Finished;
use crate::coach::protocol::Review;
use crate::format::{Route, Subject};
use crate::play::Situation;
use crate::player::items::drills::Drill;
use crate::player::items::review_cache::ReviewSummary;
use crate::player::store::storage::Storage;
use crate::scoring::Code;
use crate::words::Dictionary;

/// A game under review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewing {
    /// The game.
    pub finished: Finished,
    /// The address of the screen that the game came from.
    pub back: String,
    /// The link to the review, once the player has tried to copy it.
    pub shared: Option<Shared>,
}

impl Reviewing {
    /// Lays out a game that was reached by a link.
    pub(super) fn new(finished: Finished) -> Self {
        let back = match finished.subject {
            Subject::Saved(kind, locator) => Route::Past(kind, locator),
            _ if finished.game.has_external_secret => Route::ExternalGame(finished.subject.kind()),
            _ => Route::Free(finished.subject.kind()),
        };
        Self { finished, back: back.hash(), shared: None }
    }

    /// Returns the words of the game, its answer included, that our list lacks.
    pub fn unknown_words(&self, dictionary: &Dictionary) -> Vec<Code> {
        let (round, mut unknown) = (&self.finished.game.round, Vec::new());
        for word in round.guesses().chain(round.all_revealed()) {
            if round.game().is_unlisted(&word, dictionary) && !unknown.contains(&word) {
                unknown.push(word);
            }
        }
        unknown
    }

    /// Adds the game's faulted guesses to the player's drills.
    pub(super) fn add_drills(&self, review: &Review, storage: &mut Storage) {
        let game = Situation::of(&self.finished.game.round, self.finished.game.has_external_secret);
        let summary = review.summary().filter(|_| game.setup.is_studied());
        for slip in summary.iter().flat_map(ReviewSummary::drills) {
            Drill::of(&game, slip).keep(storage);
        }
    }
}
