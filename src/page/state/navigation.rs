//! Moving from screen to screen.

use super::State;
use crate::format::Route;
use crate::page::board::{Activity, Note, PlayScreen};
use crate::page::effect::{Download, Effect};
use crate::page::opening::screen_at;
use crate::page::screen::{Bookmark, Screen};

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
            self.screen.turn_to(bookmark.clone(), &mut self.env.storage);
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
        self.turn_day();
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
        self.greet();
    }

    /// Does what a screen needs as it opens.
    pub(super) fn greet(&mut self) {
        if let Screen::Today(page) = &mut self.screen {
            page.invite(&mut self.env.storage, &mut self.settings);
        }
        // A word of a set takes its own address, so that a reload at its end stays on it.
        if let Some((progress, index)) = self.board().and_then(|board| board.set.as_ref()) {
            self.hash = progress.route(Some(*index)).hash();
            self.effects.push(Effect::ReplaceAddress(self.hash.clone()));
        }
        if !self.replace_stale_game(0) {
            self.fetch_for_screen();
        }
    }

    /// Sends for what a screen has yet to learn.
    pub(super) fn fetch_for_screen(&mut self) {
        match self.screen {
            Screen::Settings(_) => self.effects.push(Effect::CheckOfflineCopy),
            Screen::Credits(Err(_)) => self.effects.push(Effect::Fetch(Download::Credits)),
            Screen::Play(_) => self.fetch_meanings(),
            _ => self.fetch_words_to_review(),
        }
    }

    /// Shows an activity that was not reached by a link, and gives it an address.
    pub(super) fn go(&mut self, activity: Activity, note: Option<Note>, route: &Route) {
        if self.hash != route.hash() {
            self.previous_hash = Some(std::mem::replace(&mut self.hash, route.hash()));
        }
        self.effects.push(Effect::PushAddress(self.hash.clone()));
        let board = PlayScreen { note, ..PlayScreen::new(activity, &mut self.env) };
        self.show(Screen::Play(Box::new(board)));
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
}
