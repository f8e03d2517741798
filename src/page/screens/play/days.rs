//! Keeping the board in step with the date.

use super::screen::PlayScreen;
use crate::format::{Origin, Record, Route};
use crate::page::common::Page;
use crate::page::model::Next;
use crate::play::Status;
use crate::player::games::{GameQuery, slots};
use crate::player::store::SavedGame;

/// An hour, in milliseconds.
pub const HOUR: u64 = 3_600_000;

impl PlayScreen {
    /// Deals a fresh game in place of a free one that ended on an earlier day, and at least `age`
    /// milliseconds ago, or that is not in play and not in the player's language.
    pub(super) fn replace_stale_game(&self, age: u64, page: &mut Page) -> Next {
        let language = page.series().language;
        let is_old = |game: &&Record| {
            let since = page.env.clock.now().saturating_sub(game.at);
            (self.activity.status().is_over() && game.day < page.day.date && since >= age)
                || (!game.is_in_play() && game.series().language != language)
        };
        let free = self.activity.record().filter(|_| self.activity.is_free_game());
        let Some(game) = free.filter(is_old) else { return Next::Unchanged };
        // Back must not lead to another spelling of the same address.
        page.replace_address(&Route::Free(page.kind));
        Next::NewGame(game.round.setup().in_language(language))
    }

    /// Goes back to yesterday's puzzle, if midnight came while the player was at it and a reload
    /// has opened today's.
    pub(super) fn keep_last_nights_daily(&self, page: &mut Page) -> Next {
        let is_touched =
            self.activity.status() != Status::Started || !self.activity.row().draft.is_blank();
        let (Ok(Route::Daily(series, None)), false) = (page.address.route(), is_touched) else {
            return Next::Unchanged;
        };
        let (today, now) = (page.day.date.index(), page.env.clock.now());
        let was_at_it = |game: &SavedGame| {
            game.is_on_time() && game.day.index() + 1 == today && now < game.at.saturating_add(HOUR)
        };
        let open = slots::open(&mut page.env.storage, page.kind, GameQuery::Dailies(series));
        let last_night = open.into_iter().find(was_at_it);
        last_night
            .map_or(Next::Unchanged, |game| Next::Redirect(Route::Daily(series, Some(game.day))))
    }

    /// Gives a daily puzzle that is no longer today's the address of its own date.
    pub(super) fn follow_midnight(&self, page: &mut Page) {
        if let Some(Origin::Daily(date)) = self.activity.origin()
            && date != page.day.date
            && let Ok(Route::Daily(series, None)) = page.address.route()
        {
            page.replace_address(&Route::Daily(series, Some(date)));
        }
    }
}
