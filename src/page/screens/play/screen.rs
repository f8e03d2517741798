//! An activity, and what is open around it.

use super::activity::Activity;
use super::panel::{Asked, Panel};
use super::undo::Undo;
use super::view::Tally;
use crate::format::{Origin, Record, Route};
use crate::games::{Kind, Series};
use crate::page::common::Page;
use crate::page::environment::Moment;
use crate::page::form::{Form, Purpose};
use crate::page::screens::set_overview::SetProgress;
use crate::play::{Date, halving};
use crate::player::friends::rivals::{Rival, rivals};
use crate::player::games::saved_games::SavedGames;
use crate::player::games::{dailies, slots};

/// A passing message that stands in for the headline until the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// A replay has begun.
    ReplayBegun,
    /// The end of another game led back to a game in progress.
    GameResumed,
    /// The game's daily puzzle is done, so its tab has led to a free game.
    DailyDone,
    /// A new game has taken the board from a daily puzzle in progress.
    DailyLeft,
    /// The game in progress has stayed, though the language of the words has changed.
    GameKept,
    /// The player has asked what is known, so many times in a row.
    Summary(u32),
}

/// An activity, and what is open around it.
pub struct PlayScreen {
    /// What the player is doing.
    pub activity: Activity,
    /// What they were doing before, while that can be brought back.
    pub undo: Option<Undo>,
    /// What is open beside the board.
    pub panel: Panel,
    /// The new-game sheet, while it is open.
    pub sheet: Option<Form>,
    /// A passing message.
    pub note: Option<Note>,
    /// Whether the free game is in progress, on another board than this.
    pub is_free_game_waiting: bool,
    /// Whether the daily puzzle on the board has just given way to one that is still to be played.
    pub is_new_day: bool,
    /// Whether the liar's daily puzzle is on offer, in place of the one that has just been finished.
    pub offers_liar: bool,
    /// How the result on the board stands among the player's others, if it counts.
    pub tally: Option<Tally>,
    /// Everyone else's go at the game on the board, the best first.
    pub rivals: Vec<Rival>,
    /// Whether the result card says that the browser may erase the player's games.
    pub is_reminding: bool,
    /// The set that the word on the board is from, and its place there.
    pub set: Option<(SetProgress, usize)>,
    /// When the row was last given a warning.
    pub(super) warned_at: Option<Moment>,
    opened_on: Date,
}

impl PlayScreen {
    /// Shows an activity with nothing open around it, but for the assistant's advice.
    pub(super) fn new(activity: Activity, page: &mut Page) -> Self {
        let is_assistant = activity.purpose() == Purpose::Assist;
        let mut screen = Self {
            activity,
            undo: None,
            panel: Panel::asking(if is_assistant { Asked::NUDGE } else { Asked::Nothing }),
            sheet: None,
            note: None,
            is_free_game_waiting: false,
            is_new_day: false,
            offers_liar: false,
            tally: None,
            rivals: Vec::new(),
            is_reminding: false,
            set: None,
            warned_at: None,
            opened_on: page.day.date,
        };
        screen.look_around(page);
        screen
    }

    /// Learns how the player stands, and what else they have to play, so that the ways on are named
    /// truly.
    pub(super) fn look_around(&mut self, page: &mut Page) {
        let (storage, today) = (&mut page.env.storage, page.day.date);
        self.is_free_game_waiting =
            !self.activity.is_free_game() && slots::is_free_game_in_progress(storage, self.kind());
        let saved = self.activity.saved();
        self.rivals = saved.map(|it| rivals(storage, &it.record)).unwrap_or_default();
        let result = saved.filter(|it| it.provenance().is_score() && it.record.round.is_over());
        self.tally = result.map(|it| Tally::of(&it.record, storage, today));
        let is_overtaken = |game: &Record| {
            game.is_on_time()
                && game.day < today
                && (self.opened_on == game.day || today.index() - game.day.index() == 1)
        };
        self.is_new_day = self.is_at_daily()
            && self.activity.record().is_some_and(is_overtaken)
            && !SavedGames::has_daily_result(storage, self.series(), today);
        self.offers_liar = self.is_at_daily()
            && self.activity.round().is_some_and(halving::is_perfect)
            && dailies::outgrown(storage).is_some();
        if let Some((progress, _)) = &mut self.set {
            progress.reload(storage);
        }
    }

    /// Has the result card say that the browser may erase the player's games, if that is due.
    pub(super) fn remind(&mut self, page: &mut Page) {
        self.is_reminding |= self.tally.is_some() && self.set.is_none() && page.take_reminder();
    }

    /// Returns which game is on the board.
    pub fn kind(&self) -> Kind {
        self.activity.row().game.kind()
    }

    /// Returns the series whose daily puzzles are most like the game on the board.
    pub(super) fn series(&self) -> Series {
        self.activity.setup().daily_series()
    }

    /// Returns where the tab of the game on the board leads, if that is to this very board.
    pub fn own_route(&self, page: &Page) -> Option<Route> {
        let is_own = self.activity.is_free_game() || self.is_at_daily();
        page.address.route().ok().filter(|_| is_own && !self.activity.status().is_over())
    }

    /// Tells whether a daily puzzle is being played, or has just been.
    pub(super) fn is_at_daily(&self) -> bool {
        matches!(self.activity.origin(), Some(Origin::Daily(_)))
    }

    /// Returns where a finished game leads on to, if it is one of several: the next word of its set
    /// or the set's overview, or the next of today's puzzles or Today.
    pub fn onward(&self, page: &Page) -> Option<Route> {
        match &self.set {
            Some((progress, index)) => Some(progress.route(progress.unfinished_from(index + 1))),
            None if self.is_at_daily() => {
                let next = page.day.dailies.unfinished().next();
                Some(next.map_or(Route::Today, |series| Route::Daily(series, None)))
            }
            None => None,
        }
    }
}
