//! The statistics screen.

use crate::format::Record;
use crate::games::Kind;
use crate::player::drills::{self, Drill};
use crate::player::ledger::Ledger;
use crate::player::openers::Opener;
use crate::player::skill::Recent;
use crate::player::statistics::Filter;
use crate::player::storage::Storage;
use std::rc::Rc;

/// How many games of each list are shown at first.
const FIRST_LISTED: usize = 12;
/// The most games that one request adds to a list.
const MOST_ADDED: usize = 100;

/// A game's history, and how much of it is on show.
#[derive(Clone, PartialEq, Eq)]
pub struct Statistics {
    /// The game.
    pub kind: Kind,
    /// Its saved games.
    pub games: Rc<Ledger>,
    /// Its saved drills.
    pub drills: Rc<Vec<Drill>>,
    /// Which games are counted.
    pub filter: Filter,
    /// The latest of those, with their reviews.
    pub recent: Recent,
    /// Their most played first guesses.
    pub openers: Vec<Opener>,
    /// How many games of each list are shown.
    pub listed: usize,
}

impl Statistics {
    /// Returns a game's statistics under a filter, as storage now has them.
    pub(super) fn load(storage: &mut Storage, kind: Kind, filter: Filter) -> Self {
        let mut games = Ledger::load(storage, kind);
        games.unfinished.retain(Record::has_guesses);
        let (games, drills) = (games.into(), drills::stored(storage, kind).into());
        let (recent, openers) = Default::default();
        let mut page = Self { kind, games, drills, filter, recent, openers, listed: FIRST_LISTED };
        page.narrow(filter, storage);
        page
    }

    /// Counts only the games that a filter admits.
    pub(super) fn narrow(&mut self, filter: Filter, storage: &Storage) {
        self.filter = filter;
        self.recent = Recent::of(&self.games.results, &|game| filter.admits(game), storage);
        self.openers = Opener::favourites(&self.games.results, &filter);
    }

    /// Lists more games.
    pub(super) fn show_more(&mut self) {
        self.listed += self.listed.min(MOST_ADDED);
    }
}
