//! Moving from screen to screen. Each move returns what the new screen asks for, and never follows
//! that itself.

use super::common::Page;
use super::early::EarlyInput;
use super::effect::{Download, Effect};
use super::model::{Arrival, Event, Next};
use super::screens::Screen;
use crate::format::Route;

/// How many screens that have been left are remembered.
const MOST_REMEMBERED: usize = 24;

/// The screen on show, and those that the player may come back to.
pub struct Router {
    /// The screen on show.
    pub screen: Screen,
    /// What has been entered and awaits a board.
    pub early: EarlyInput,
    /// Lists, forms and reviews as they were left, the latest first.
    remembered: Vec<(Route, Screen)>,
}

impl Router {
    /// Opens the screen at the page's address.
    pub fn open(page: &mut Page) -> Self {
        let screen = Screen::open(page.address.route(), Arrival::Link, page);
        Self { screen, early: EarlyInput::default(), remembered: Vec::new() }
    }

    /// Goes to an address. A list, a form or a review is as it was left if the player comes back to
    /// it with Back or Forward, or from one of its own games.
    pub fn navigate(&mut self, hash: String, arrival: Arrival, page: &mut Page) -> Next {
        let (left, route) = (page.address.route().ok(), Route::parse(&hash));
        let place = left.as_ref().filter(|_| self.screen.model().is_remembered());
        page.effects.extend(place.map(|left| Effect::KeepPlace(left.hash())));
        self.early.put_aside(&page.address.hash);
        self.early.take_up(&hash);
        page.address.move_to(hash);
        page.day.follow_clock(&mut page.env);
        match route {
            Ok(route) if place == Some(&route) => self.resume(&route, page),
            Ok(route) if let Some(screen) = self.recall(&route, left.as_ref(), arrival) => {
                self.replace(screen, left);
                self.resume(&route, page)
            }
            route => {
                self.replace(Screen::open(route, arrival, page), left);
                self.arrive(page)
            }
        }
    }

    /// Returns the screen at a route as the player should find it again, unless they are to begin
    /// afresh.
    fn recall(&mut self, route: &Route, left: Option<&Route>, arrival: Arrival) -> Option<Screen> {
        let is_from_entry =
            matches!(left, Some(Route::Past(..) | Route::Review(_) | Route::Daily(_, Some(_))));
        let is_resumed = arrival == Arrival::Return || (arrival == Arrival::Link && is_from_entry);
        let index = self.remembered.iter().position(|remembered| remembered.0 == *route);
        let remembered = index.map(|index| self.remembered.remove(index).1);
        self.screen.leads_to(route).or(remembered.filter(|_| is_resumed))
    }

    /// Brings a screen that was left at a route up to date, and back to where it was scrolled.
    fn resume(&mut self, route: &Route, page: &mut Page) -> Next {
        page.kind = route.kind().unwrap_or(page.kind);
        self.screen.model_mut().notice(Event::SavesChanged, page);
        let next = self.arrive(page);
        page.effects.push(Effect::ResumePlace(route.hash()));
        next
    }

    /// Goes to an address, as a new step in the browser's history.
    pub fn visit(&mut self, route: &Route, page: &mut Page) -> Next {
        page.effects.push(Effect::PushAddress(route.hash()));
        self.navigate(route.hash(), Arrival::Button, page)
    }

    /// Goes to an address in place of the present one.
    pub fn redirect(&mut self, hash: String, page: &mut Page) -> Next {
        page.effects.push(Effect::ReplaceAddress(hash.clone()));
        let next = self.navigate(hash, Arrival::Return, page);
        page.address.previous = None;
        next
    }

    /// Goes back to the address before this one, if there is one.
    pub fn back(&mut self, page: &mut Page) -> Next {
        let Some(previous) = page.address.previous.clone() else { return Next::Unchanged };
        page.effects.push(Effect::GoBack);
        self.navigate(previous, Arrival::Return, page)
    }

    /// Opens the screen at the present address afresh.
    pub fn reopen(&mut self, page: &mut Page) -> Next {
        page.day.follow_clock(&mut page.env);
        self.screen = Screen::open(page.address.route(), Arrival::Link, page);
        self.arrive(page)
    }

    /// Puts a screen that no link opens in place of the last one, at the same address.
    pub fn show(&mut self, screen: Screen, page: &mut Page) -> Next {
        self.screen = screen;
        self.arrive(page)
    }

    /// Puts such a screen at an address of its own.
    pub fn show_at(&mut self, screen: Screen, route: &Route, page: &mut Page) -> Next {
        self.replace(screen, page.address.route().ok());
        self.renew(route, page)
    }

    /// Treats the screen as a new one, at an address.
    pub fn renew(&mut self, route: &Route, page: &mut Page) -> Next {
        page.address.move_to(route.hash());
        page.effects.push(Effect::PushAddress(route.hash()));
        self.arrive(page)
    }

    /// Puts another screen on show, and remembers the last under its route if it is to be.
    fn replace(&mut self, screen: Screen, left: Option<Route>) {
        let last = std::mem::replace(&mut self.screen, screen);
        if let Some(left) = left.filter(|_| last.model().is_remembered()) {
            self.remembered.insert(0, (left, last));
            self.remembered.truncate(MOST_REMEMBERED);
        }
    }

    /// Clears away what belonged to the last screen, and lets the new one begin.
    fn arrive(&mut self, page: &mut Page) -> Next {
        // The new screen may ask what the last one did, and must still hear the answer.
        page.coach.forget();
        page.downloads.retry(|file| !matches!(file, Download::Catalogue(_)));
        (page.shared, page.is_asking_name) = (None, false);
        page.day.find_free_games(&mut page.env);
        page.effects.extend([Effect::Arrive, Effect::ShowActiveRow]);
        self.screen.model_mut().notice(Event::Opened, page)
    }
}
