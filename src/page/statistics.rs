//! The statistics screen.

use crate::games::{Kind, Series};
use crate::play::{Date, Setup};
use crate::player::games::saved_games::SavedGames;
use crate::player::items::drills::{self, Drill};
use crate::player::items::settings::Settings;
use crate::player::stats::openers::Opener;
use crate::player::stats::skill::Recent;
use crate::player::stats::statistics::{Filter, Streak, daily_streak};
use crate::player::store::storage::Storage;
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
    /// The game in the language of the player's words.
    pub(super) own_series: Series,
    /// Its saved games.
    pub games: Rc<SavedGames>,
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
        let mut games = SavedGames::load(storage, kind);
        games.unfinished.retain(|game| game.guesses > 0);
        let (games, drills) = (games.into(), drills::stored(storage, kind).into());
        let (recent, openers) = Default::default();
        let (own_series, listed) = (Settings::load(storage).series(kind), FIRST_LISTED);
        let mut page = Self { kind, own_series, games, drills, filter, recent, openers, listed };
        page.narrow(filter, storage);
        page
    }

    /// Counts only the games that a filter admits.
    pub(super) fn narrow(&mut self, filter: Filter, storage: &mut Storage) {
        self.filter = filter;
        self.recent = Recent::of(&self.games.results, &|game| filter.admits(game), storage);
        self.openers = Opener::favourites(self.games.counted(), &filter);
    }

    /// Returns the series whose daily puzzles are spoken of: that of the games which are counted,
    /// or else the player's own.
    pub fn series(&self) -> Series {
        let language = self.filter.size.map_or(self.own_series.language, |size| size.language);
        Setup::usual(Series::new(self.kind, language))
            .on_boards(self.filter.boards())
            .daily_series()
    }

    /// Returns the run of days in that series.
    pub fn daily_streak(&self, today: Date) -> Streak {
        let series = self.series();
        daily_streak(self.games.counted().filter(|game| game.series == series), today)
    }

    /// Lists more games.
    pub(super) fn show_more(&mut self) {
        self.listed += self.listed.min(MOST_ADDED);
    }
}
