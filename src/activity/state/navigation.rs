//! Moving from screen to screen, and keeping up with the clock.

use super::State;
use crate::activity::board::{Activity, Board, Note};
use crate::activity::effect::{Download, Effect};
use crate::activity::opening::screen_at;
use crate::activity::screen::{Bookmark, Problem, Screen};
use crate::format::{Origin, Record, Route};
use crate::play::Status;
use crate::player::saves;

/// An hour, in milliseconds.
const HOUR: u64 = 3_600_000;

impl State {
    /// Goes to an address. A list, a calendar or a form is as it was left if the player
    /// `is_returning` to it with Back or Forward, or comes from one of its own games.
    pub(super) fn navigate(&mut self, hash: String, is_returning: bool) {
        let (left, route) = (Route::parse(&self.hash), Route::parse(&hash));
        if let Some((left, bookmark)) = left.as_ref().ok().zip(self.screen.bookmark()) {
            self.keep_bookmark(left.clone(), bookmark);
            self.effects.push(Effect::KeepPlace(left.hash()));
        }
        self.fill_in_form();
        let is_from_entry =
            matches!(left, Ok(Route::Past(..) | Route::Review(_) | Route::Daily(_, Some(_))));
        self.put_early_aside();
        self.previous_hash = Some(std::mem::replace(&mut self.hash, hash));
        self.take_early_up();
        self.reopen();

        let kept = self.bookmarks.iter().find(|kept| Ok(&kept.0) == route.as_ref());
        if let Some((route, bookmark)) =
            kept.filter(|_| is_returning || is_from_entry || left == route)
        {
            self.screen.turn_to(bookmark.clone(), &self.env.storage);
            self.effects.push(Effect::ResumePlace(route.hash()));
            self.fetch_words_to_review();
        }
    }

    /// Notes what a screen is to show when the player comes back to it.
    pub(super) fn keep_bookmark(&mut self, route: Route, bookmark: Bookmark) {
        self.bookmarks.retain(|kept| kept.0 != route);
        self.bookmarks.push((route, bookmark));
    }

    /// Opens the screen at the address afresh.
    pub(super) fn reopen(&mut self) {
        let route = Route::parse(&self.hash);
        self.kind = route.as_ref().ok().and_then(Route::kind).unwrap_or(self.kind);
        self.today = self.env.clock.today();
        let screen = screen_at(route, &mut self.env);
        self.show(screen);
    }

    /// Puts a screen in place of the last one.
    pub(super) fn show(&mut self, screen: Screen) {
        (self.screen, self.sheet, self.waiting) = (screen, None, None);
        // The new screen may ask what the last one did, and must still hear the answer.
        self.coach.forget();
        self.effects.extend([Effect::Arrive, Effect::ShowActiveRow]);
        self.link_review_back();
        self.fetch_for_screen();
    }

    /// Sends for what a screen that is not a board has yet to learn.
    pub(super) fn fetch_for_screen(&mut self) {
        match self.screen {
            Screen::Settings(_) => self.effects.push(Effect::CheckOfflineCopy),
            Screen::Credits(Err(_)) => self.effects.push(Effect::Fetch(Download::Credits)),
            _ => self.fetch_words_to_review(),
        }
    }

    /// Shows an activity that was not reached by a link, and gives it an address.
    pub(super) fn go(&mut self, activity: Activity, note: Option<Note>, route: &Route) {
        if self.hash != route.hash() {
            self.previous_hash = Some(std::mem::replace(&mut self.hash, route.hash()));
        }
        self.effects.push(Effect::PushAddress(self.hash.clone()));
        let board = Board { note, ..Board::new(activity, &mut self.env) };
        self.show(Screen::Board(Box::new(board)));
    }

    /// Goes to a screen as a link to it would.
    pub(super) fn visit(&mut self, route: &Route) {
        self.effects.push(Effect::PushAddress(route.hash()));
        self.navigate(route.hash(), false);
    }

    /// Goes to an address in place of the present one.
    pub(super) fn redirect(&mut self, hash: String) {
        self.effects.push(Effect::ReplaceAddress(hash.clone()));
        self.navigate(hash, true);
        self.previous_hash = None;
    }

    /// Goes back to yesterday's puzzle, if midnight came while the player was at it and a reload
    /// has opened today's.
    pub(super) fn keep_last_nights_daily(&mut self) {
        let is_untouched = self.board().is_some_and(|board| {
            board.activity.status() == Status::Started && board.activity.row().draft.is_blank()
        });
        if !is_untouched || Route::parse(&self.hash) != Ok(Route::Daily(self.kind, None)) {
            return;
        }
        let (today, now) = (self.today.index(), self.env.clock.now());
        let was_at_it = |game: &Record| {
            game.is_on_time() && game.day.index() + 1 == today && now < game.at.saturating_add(HOUR)
        };
        let open = saves::open(&mut self.env.storage, self.kind, "&daily=");
        if let Some(game) = open.into_iter().find(was_at_it) {
            self.redirect(Route::Daily(self.kind, Some(game.day)).hash());
        }
    }

    /// Follows the clock.
    pub(super) fn follow_clock(&mut self) {
        let yesterday = std::mem::replace(&mut self.today, self.env.clock.today());
        self.minutes_to_midnight = self.env.clock.minutes_to_midnight();
        // A friend who is a day ahead may have sent the puzzle that has now come.
        if yesterday != self.today && matches!(self.screen, Screen::Problem(Problem::NoPuzzle(_))) {
            return self.reopen();
        }
        let Screen::Board(board) = &mut self.screen else { return };
        if yesterday != self.today {
            board.look_around(&mut self.env);
        }
        // After midnight the open puzzle is no longer today's, so it takes its own date's address.
        if let Some(Origin::Daily(date)) = board.activity.origin()
            && date != self.today
            && Route::parse(&self.hash) == Ok(Route::Daily(self.kind, None))
        {
            self.hash = Route::Daily(self.kind, Some(date)).hash();
            self.effects.push(Effect::ReplaceAddress(self.hash.clone()));
        }
    }
}
