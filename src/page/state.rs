//! The state of the whole page. It routes, downloads and carries messages, and leaves the rest to
//! the screen.

use super::action::Action;
use super::common::{Page, Shared};
use super::early::PaintedBoard;
use super::effect::{Download, Effect};
use super::environment::Environment;
use super::model::{Arrival, Event, Needs, Next};
use super::router::Router;
use super::screens::Screen;
use super::screens::play::PlayScreen;
use super::screens::play::view::RowView;
use super::waiting::{PendingGame, Waiting};
use crate::format::{Name, Route};
use crate::play::Setup;
use crate::player::items::settings::Setting;
use crate::player::store::retry;

/// How much of the page an action has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    /// Nothing that is on show.
    Nothing,
    /// Only the row that is being entered.
    Row,
    /// Any of it.
    Page,
}

/// What the browser must do after an action.
#[derive(Debug, PartialEq, Eq)]
pub struct Update {
    /// What it must carry out.
    pub effects: Vec<Effect>,
    /// What it must draw again.
    pub redraw: Redraw,
}

/// All that the page draws from.
pub struct State {
    /// What every screen has in common.
    pub page: Page,
    /// What must arrive before the screen can be shown.
    pub waiting: Option<Waiting>,
    router: Router,
    pending_game: Option<PendingGame>,
}

impl State {
    /// Returns the state of a page that opens at an address, and what the page must do first.
    pub fn open(env: Environment, hash: String) -> (Self, Vec<Effect>) {
        let mut page = Page::new(env, hash);
        let router = Router::open(&mut page);
        let mut state = Self { page, waiting: None, router, pending_game: None };
        let next = state.notify(Event::Opened);
        state.settle(next);
        let effects = std::mem::take(&mut state.page.effects);
        (state, effects)
    }

    /// Opens the page at an address, and plays what was entered on each painted board, whether the
    /// player is still at it or has moved on.
    pub fn take_over(
        mut env: Environment,
        hash: String,
        painted: Vec<PaintedBoard>,
    ) -> (Self, Vec<Effect>) {
        let (mut entered_here, mut unplayed) = (Vec::new(), Vec::new());
        for mut board in painted.into_iter().filter(|board| !board.entered.is_empty()) {
            if board.hash == hash {
                entered_here.append(&mut board.entered);
            } else {
                let (mut other, _) = Self::open(env, board.hash);
                other.update(Action::CatchUp(board.entered));
                other.router.early.put_aside(&other.page.address.hash);
                unplayed.append(&mut other.router.early.elsewhere);
                env = other.page.env;
            }
        }
        let (mut state, mut effects) = Self::open(env, hash);
        state.router.early.elsewhere = unplayed;
        if !entered_here.is_empty() {
            effects.append(&mut state.update(Action::CatchUp(entered_here)).effects);
        }
        (state, effects)
    }

    /// Returns the screen, even while something is awaited in its place.
    pub fn screen(&self) -> &Screen {
        &self.router.screen
    }

    /// Returns the play screen, if it is on show.
    pub fn play_screen(&self) -> Option<&PlayScreen> {
        self.screen().as_play().filter(|_| self.waiting.is_none())
    }

    /// Returns the row that is being entered, if a board is on show.
    pub fn row_view(&self) -> Option<RowView> {
        Some(self.play_screen()?.row_view(&self.page))
    }

    /// Tells whether what is awaited is the list of the free game itself, which leaves no board to
    /// go back to.
    pub fn is_free_game_stranded(&self) -> bool {
        self.waiting.is_some()
            && self.pending_game.is_none()
            && self.screen().as_play().is_some_and(|screen| screen.activity.is_free_game())
    }

    /// Carries out an action, and returns what the browser must do about it.
    pub fn update(&mut self, action: Action) -> Update {
        let (problem, mut redraw) = (self.page.env.storage.problem(), Redraw::Nothing);
        if retry(&mut self.page.env.storage) {
            let next = self.sync();
            redraw = self.settle(next);
        }
        let next = self.apply(action);
        redraw = redraw.max(self.settle(next));
        if self.page.env.storage.problem() != problem {
            redraw = Redraw::Page;
        }
        Update { effects: std::mem::take(&mut self.page.effects), redraw }
    }

    /// Changes the state as an action asks.
    fn apply(&mut self, action: Action) -> Next {
        let page = &mut self.page;
        match action {
            Action::Screen(action) => return self.router.screen.update(action, page),
            Action::Navigate(hash) => return self.navigate(hash, Arrival::Link),
            Action::Return(hash) => return self.navigate(hash, Arrival::Return),
            Action::Reloaded => return self.notify(Event::Reloaded),
            Action::Sync => return self.sync(),
            Action::Tick => return self.tick(),
            Action::Start(setup) => return Next::NewGame(setup),
            Action::Heard(message) => return self.hear(message),
            Action::Cancel => return self.cancel(),
            Action::CatchUp(mut early) => self.router.early.here.append(&mut early),
            Action::Fetched(file, text) => {
                page.downloads.take(file, text, &mut page.env.dictionary, &mut page.coach);
            }
            Action::Retry => {
                page.coach.forget();
                page.downloads.retry(|_| true);
                self.notify(Event::Retry);
            }
            Action::Choose(setting, choice) if !page.settings.is_changed_by(setting, choice) => {
                return Next::Unchanged;
            }
            Action::Choose(setting, choice) => {
                page.choose(setting, choice);
                if matches!(setting, Setting::DailyRule | Setting::InDay(_) | Setting::LiarOffer) {
                    self.notify(Event::SavesChanged);
                }
            }
            Action::TakeOnTheLiar => {
                page.take_on_the_liar();
                self.notify(Event::SavesChanged);
            }
            Action::Sign(name) => page.sign(Name::new(&name)),
            Action::Share(text) => page.effects.push(Effect::Share(text)),
            Action::Copy(text) => page.effects.push(Effect::Copy(text)),
            Action::Shared(text, is_copied) => page.shared = Some(Shared { text, is_copied }),
            Action::Export => {
                page.ensure_id();
                page.effects.push(page.safekeeping.export(&mut page.env.storage, page.day.date));
            }
            Action::RemoveOldGames => {
                page.safekeeping.remove_old_games(&mut page.env.storage);
                self.sync();
            }
            Action::Dismiss => page.safekeeping.dismiss(&mut page.env.storage),
            Action::OwnStorage => page.safekeeping.note_own_storage(&mut page.env.storage),
            Action::Persisted(true) => return Next::Unchanged,
            Action::Persisted(false) => {
                page.safekeeping.may_be_erased = true;
                return self.notify(Event::SavesAtRisk);
            }
            Action::Install => page.effects.push(Effect::Install),
            Action::Installable(install) => page.device.install = install,
            Action::Offline(copy) => {
                page.device.offline_copy = copy;
                // The copy is checked when the network returns, so a failed download may now work.
                page.downloads.retry_meanings();
            }
            Action::NewVersion(found) => {
                page.device.new_version = page.device.new_version.max(found)
            }
            Action::SwitchVersion => page.effects.push(Effect::SwitchVersion),
        }
        Next::Changed
    }

    /// Tells the screen of an event.
    fn notify(&mut self, event: Event) -> Next {
        self.router.screen.model_mut().notice(event, &mut self.page)
    }

    /// Goes to an address that the browser has gone to, unless the page is there already.
    fn navigate(&mut self, hash: String, arrival: Arrival) -> Next {
        if hash == self.page.address.hash {
            return Next::Unchanged;
        }
        self.stop_waiting();
        self.router.navigate(hash, arrival, &mut self.page).or_changed(true)
    }

    /// Takes in what other tabs have saved.
    fn sync(&mut self) -> Next {
        let before = (self.page.settings.clone(), self.page.day.clone());
        self.page.reload();
        self.page.downloads.retry_meanings();
        let has_changed = self.page.settings != before.0 || self.page.day != before.1;
        self.notify(Event::SavesChanged).or_changed(has_changed)
    }

    /// Lets a second pass.
    fn tick(&mut self) -> Next {
        let page = &mut self.page;
        page.env.storage.tick();
        let minutes = page.day.minutes_left;
        let is_new_day = page.day.follow_clock(&mut page.env);
        if page.day.minutes_left != minutes {
            page.downloads.retry_meanings();
        }
        let has_changed =
            page.coach.tick() | page.downloads.tick() | (page.day.minutes_left != minutes);
        self.notify(if is_new_day { Event::NewDay } else { Event::Second })
            .or_changed(has_changed || is_new_day)
    }

    /// Takes a message from the coach's worker.
    fn hear(&mut self, message: Option<Vec<u8>>) -> Next {
        self.page.effects.extend(self.page.coach.hear(message));
        match self.waiting {
            // The coach works ahead in many small steps, and a key must not wait for each to be drawn.
            _ if self.page.coach.is_working_ahead() => Next::Unchanged,
            Some(_) => Next::Changed,
            None => self.notify(Event::CoachReplied).or_changed(true),
        }
    }

    /// Stops waiting, and goes back to where the player was, or else to a game that needs no list.
    fn cancel(&mut self) -> Next {
        let (is_stranded, was_starting) =
            (self.is_free_game_stranded(), self.pending_game.is_some());
        if self.waiting.is_none() {
            return Next::Unchanged;
        }
        self.stop_waiting();
        if !is_stranded && !was_starting {
            let back = self.page.address.previous.take();
            let back = back.unwrap_or_else(|| Route::Free(self.page.kind).hash());
            return self.router.redirect(back, &mut self.page).or_changed(true);
        }
        // What was typed during the wait was for the game that did not begin.
        self.router.early.here.clear();
        self.page.effects.extend([Effect::Arrive, Effect::ShowActiveRow]);
        if is_stranded { Next::NewGame(Setup::usual(self.page.kind)) } else { Next::Changed }
    }

    /// Gives up whatever is awaited.
    fn stop_waiting(&mut self) {
        (self.waiting, self.pending_game) = (None, None);
    }

    /// Does what the screen asks for, and what follows from that, until the page is at rest. Then
    /// sends for what it needs, and returns how much of it has changed.
    fn settle(&mut self, next: Next) -> Redraw {
        if matches!(next, Next::RowChanged) {
            return Redraw::Row;
        }
        let mut redraw = Redraw::Nothing;
        let mut step = Some(next);
        while let Some(next) = step {
            if !matches!(next, Next::Unchanged) {
                redraw = Redraw::Page;
            }
            step = match next {
                Next::Unchanged | Next::RowChanged | Next::Changed => self.proceed(),
                next => Some(self.go(next)),
            };
        }
        self.send_for_needs();
        redraw
    }

    /// Makes a move from one screen to another, and returns what the new one asks for.
    fn go(&mut self, next: Next) -> Next {
        self.stop_waiting();
        let (router, page) = (&mut self.router, &mut self.page);
        match next {
            Next::Unchanged | Next::RowChanged | Next::Changed => next,
            Next::Reopen => router.reopen(page),
            Next::Visit(route) => router.visit(&route, page),
            Next::Redirect(route) => router.redirect(route.hash(), page),
            Next::Back => router.back(page),
            Next::Become(route) => router.renew(&route, page),
            Next::Exercise(it) => router.show(PlayScreen::exercise(*it, page).into(), page),
            Next::NewGame(setup) => {
                page.kind = setup.game.kind();
                page.coach.forget();
                page.effects
                    .extend(setup.game.missing_words(&page.env.dictionary).map(|_| Effect::Arrive));
                self.pending_game = Some(PendingGame::new(setup, page));
                Next::Changed
            }
        }
    }

    /// Carries on with whatever was waiting and can now go ahead, if anything can.
    fn proceed(&mut self) -> Option<Next> {
        let missing =
            self.needs().words.and_then(|game| game.missing_words(&self.page.env.dictionary));
        let was_waiting =
            std::mem::replace(&mut self.waiting, missing.map(Waiting::Words)).is_some();
        let (router, page) = (&mut self.router, &mut self.page);
        if missing.is_some() {
            None
        } else if let Some(game) = self.pending_game {
            let Some(puzzle) = game.puzzle(page) else {
                self.waiting = Some(Waiting::Riddle);
                return None;
            };
            self.pending_game = None;
            let screen = PlayScreen::start(puzzle, router.screen.as_play(), page);
            Some(router.show_at(screen.into(), &Route::Free(page.kind), page).or_changed(true))
        } else if was_waiting {
            Some(self.notify(Event::WordsArrived).or_changed(true))
        } else {
            router.screen.catch_up(&mut router.early.here, page)
        }
    }

    /// Returns what the screen needs, or the game that is to take its place.
    fn needs(&self) -> Needs {
        self.pending_game
            .map_or_else(|| self.screen().model().needs(&self.page), PendingGame::needs)
    }

    /// Sends for the files that are needed, and asks the coach the screen's question.
    fn send_for_needs(&mut self) {
        let Needs { mut files, mut question, spellings, .. } = self.needs();
        if let Some(Waiting::Words(list)) = self.waiting {
            (files, question) = (vec![Download::Words(list)], None);
        }
        let Page { downloads, coach, env, settings, effects, .. } = &mut self.page;
        let language = settings.language(Setting::PageLanguage);
        files.extend(language.is_translated().then_some(Download::Catalogue(language)));
        downloads.speak(language);
        downloads.spellings = downloads.spellings.with_own(&spellings);
        downloads.follow(&files, &env.dictionary, effects);
        coach.follow(question, effects);
    }
}
