//! Which screen an address opens, and how it keeps up with the clock and with other tabs.

use super::{Ledger, Model, Screen};
use crate::browser::{clock, page};
use crate::play::{Play, Purpose};
use hunch::daily;
use hunch::games::Kind;
use hunch::notebook::Notebook;
use hunch::player::record::{Origin, Record};
use hunch::player::settings::Settings;
use hunch::player::skill::Trend;
use hunch::player::stats::Filter;
use hunch::player::vault::Vault;
use hunch::player::{history, saves};
use hunch::puzzle::Setup;
use hunch::query::Fault;
use hunch::route::Route;
use hunch::table::Table;

/// How many more games of the history each request lists.
const HISTORY_STEP: usize = 12;

impl Model {
    /// Shows the screen at an address.
    pub fn open(&mut self, hash: String) {
        self.today = self.house.world.today();
        let screen = Route::parse(&hash).map_err(broken).and_then(|route| self.screen_at(route));
        self.show(screen.unwrap_or_else(|problem| problem), hash);
    }

    /// Puts a screen in place of the last one.
    pub(super) fn show(&mut self, screen: Screen, hash: String) {
        (self.screen, self.sheet, self.hash, self.arrived) = (screen, None, hash, true);
        self.waiting = None;
        // The new screen may ask what the last one did, and must still hear the answer.
        self.coach.follow(None);
    }

    /// Shows a board that was not reached by a link, and gives it an address.
    pub(super) fn go(&mut self, play: Play, route: &Route) {
        page::set_hash(&route.hash(), false);
        self.show(Screen::Play(Box::new(play)), route.hash());
    }

    /// Returns the screen that a route names, or the one that says why it cannot be opened.
    fn screen_at(&mut self, route: Route) -> Result<Screen, Screen> {
        self.kind = route.kind().unwrap_or(self.kind);
        let house = &mut self.house;
        let play = match route {
            Route::Free(kind) => Play::new(Table::free(house, kind), Purpose::Game),
            Route::Daily(kind, date) => {
                let date = date.unwrap_or(self.today);
                daily::check(date, self.today)
                    .map_err(|why| Screen::Problem("No puzzle that day", why))?;
                let puzzle = daily::puzzle(kind, date, &house.dictionary);
                let table = Table::fixed(house, Origin::Daily(date), puzzle);
                Play::new(table, Purpose::Game)
            }
            Route::Challenge(challenge) => {
                if house.dictionary.lacks(&challenge.puzzle.setup.game).is_none() {
                    challenge.check(&house.dictionary).map_err(broken)?;
                }
                let table = Table::fixed(house, Origin::Challenge, challenge.puzzle);
                Play { rival: challenge.rival, ..Play::new(table, Purpose::Game) }
            }
            Route::Compose(kind) => Play::composer(house, Setup::usual(kind)),
            Route::Assistant(kind) => {
                let notebook = Notebook::load(&mut house.vault, kind);
                Play::assistant(house, notebook)
            }
            Route::Past(kind, id) => match history::find(&mut house.vault, kind, id) {
                Some(game) if game.round.is_over() => Play::new(Table::new(game), Purpose::Past),
                Some(game) => Play::practice(house, game.round),
                None => return Err(broken("That game is not in this browser’s history.".into())),
            },
            Route::Calendar(kind) => {
                return Ok(Screen::Calendar(self.today, daily_games(&mut house.vault, kind)));
            }
            Route::Stats(kind) => {
                let games = history::all(&mut house.vault, kind);
                let trend = Trend::of(&games, kind, &house.vault);
                return Ok(Screen::Stats(Ledger {
                    games,
                    trend,
                    filter: Filter::default(),
                    listed: HISTORY_STEP,
                }));
            }
            Route::Settings => return Ok(Screen::Settings(None)),
        };
        Ok(Screen::Play(Box::new(play)))
    }

    /// Takes in what other tabs have saved.
    #[inline(never)]
    pub(super) fn sync(&mut self) {
        self.settings = Settings::load(&mut self.house.vault);
        match &mut self.screen {
            Screen::Play(play) => play.sync(&mut self.house),
            Screen::Stats(ledger) => ledger.games = history::all(&mut self.house.vault, self.kind),
            Screen::Calendar(_, games) => *games = daily_games(&mut self.house.vault, self.kind),
            _ => {}
        }
    }

    /// Follows the clock, and returns whether a minute has passed.
    pub(super) fn tick(&mut self) -> bool {
        let now = (self.house.world.today(), clock::minutes_to_midnight());
        let changed = now != (self.today, self.minutes_to_midnight);
        (self.today, self.minutes_to_midnight) = now;
        // After midnight the open puzzle is no longer today's, so it takes its own date's address.
        if let Some(Origin::Daily(date)) = self.play().map(|play| play.table.record.origin)
            && date != self.today
            && self.hash.ends_with("daily")
        {
            self.hash = Route::Daily(self.kind, Some(date)).hash();
            page::set_hash(&self.hash, true);
        }
        changed
    }
}

/// Returns a game's daily puzzles that are over, and after them, its games in progress.
#[inline(never)]
fn daily_games(vault: &mut Vault, kind: Kind) -> Vec<Record> {
    let mut games = history::matching(vault, kind, "&daily=");
    games.retain(|game| game.round.is_over());
    games.extend(saves::in_progress(vault).into_iter().filter(|game| game.kind() == kind));
    games
}

/// Returns the screen for a link that cannot be opened.
fn broken(fault: Fault) -> Screen {
    Screen::Problem("This link does not work", fault)
}
