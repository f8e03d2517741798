//! The state of the whole page, and how each action changes it.

use crate::action::{Action, Move};
use crate::browser::{clock, files, host, page};
use crate::consultation::Consultation;
use crate::form::Form;
use crate::play::{Play, Purpose};
use crate::waiting::Waiting;
use hunch::coach::messages::{Finding, Request};
use hunch::daily;
use hunch::date::Date;
use hunch::dictionary::WordList;
use hunch::games::{Game, Kind};
use hunch::notebook::Notebook;
use hunch::player::backup::{self, Backup};
use hunch::player::history;
use hunch::player::record::{Origin, Record};
use hunch::player::settings::Settings;
use hunch::player::skill::Trend;
use hunch::player::stats::Filter;
use hunch::puzzle::Puzzle;
use hunch::puzzle::Setup;
use hunch::query::Fault;
use hunch::round::Status;
use hunch::route::Route;
use hunch::table::{House, Table};

/// How many more games of the history each request lists.
const HISTORY_STEP: usize = 12;

/// A game's history, and how much of it is on show.
pub struct Ledger {
    /// Every game, oldest first.
    pub games: Vec<Record>,
    /// Which games are counted.
    pub filter: Filter,
    /// What the guesses of recent games cost.
    pub trend: Trend,
    /// How many games are listed.
    pub listed: usize,
}

/// What fills the page between the header and the footer.
pub enum Screen {
    /// A board.
    Play(Box<Play>),
    /// Statistics and history.
    Stats(Ledger),
    /// A month of daily puzzles, and the daily games that have been played.
    Calendar(Date, Vec<Record>),
    /// The settings, with the outcome of the last import.
    Settings(Option<Result<String, Fault>>),
    /// A heading and the reason why the address cannot be opened.
    Problem(&'static str, Fault),
}

/// All that the page draws from.
pub struct Model {
    /// The saves, the words, the clock and the entropy.
    pub house: House,
    /// The player's preferences.
    pub settings: Settings,
    /// What is on the screen.
    pub screen: Screen,
    /// The game that the screen belongs to, or that the last one did.
    pub kind: Kind,
    /// The new-game sheet, while it is open.
    pub sheet: Option<Form>,
    /// What must arrive before the screen can be shown.
    pub waiting: Option<Waiting>,
    /// The talk with the coach.
    pub coach: Consultation,
    /// The local date.
    pub today: Date,
    /// The minutes until the next daily puzzle.
    pub minutes_to_midnight: u32,
    /// Whether a new version is waiting.
    pub update_ready: bool,
    /// Whether the screen is new, so that the focus should move to it.
    pub arrived: bool,
    /// The address that the screen was opened from.
    hash: String,
}

impl Model {
    /// Returns the state before any address is opened.
    pub fn new(mut house: House) -> Self {
        Self {
            settings: Settings::load(&mut house.vault),
            screen: Screen::Settings(None),
            kind: Kind::Words,
            sheet: None,
            waiting: None,
            coach: Consultation::default(),
            today: house.world.today(),
            minutes_to_midnight: 0,
            update_ready: false,
            arrived: false,
            hash: String::new(),
            house,
        }
    }

    /// Returns the board, if one is on the screen.
    pub fn play(&self) -> Option<&Play> {
        if let (Screen::Play(play), None) = (&self.screen, self.waiting) {
            Some(play)
        } else {
            None
        }
    }

    /// Returns the game that takes key presses, if any does.
    pub fn typing_into(&self) -> Option<Kind> {
        self.play().filter(|_| self.sheet.is_none()).map(Play::kind)
    }

    /// Carries out an action, and returns whether the page must be drawn again.
    pub fn update(&mut self, action: Action) -> bool {
        let changed = self.apply(action);
        if let Some(game) = self.play().map(|play| *play.round().game()) {
            self.await_words(&game, None);
        }
        self.coach.follow(match (self.waiting, &self.screen) {
            (Some(Waiting::Riddle(setup, seed)), _) => Some(Request::Riddle(setup, seed)),
            (None, Screen::Play(play)) => play.question(),
            (None, Screen::Stats(ledger)) => {
                ledger.trend.pending().and_then(|game| Request::review(&game.round))
            }
            _ => None,
        });
        changed
    }

    /// Changes the state as an action asks, and returns whether anything changed.
    fn apply(&mut self, action: Action) -> bool {
        let house = &mut self.house;
        match (action, &mut self.screen) {
            (Action::Play(action), Screen::Play(play)) => {
                if matches!(action, Move::Enter) && play.table.enter_starts_next() {
                    self.new_game(None);
                } else {
                    play.apply(house, &action);
                }
            }
            (Action::Navigate, _) if page::hash() != self.hash => self.open(page::hash()),
            (Action::Sync, _) => self.sync(),
            (Action::Tick, _) => return self.tick(),
            (Action::Heard(message), _) => self.hear(message),
            (Action::Words(length, packed), _) => self.take_words(length, packed),
            (Action::Retry, _) => {
                self.coach.follow(None);
                if let Some(Waiting::Words { length, has_failed, .. }) = &mut self.waiting {
                    *has_failed = false;
                    files::fetch_words(*length);
                }
            }
            (Action::UsualGame, _) => self.new_game(Some(Setup::usual(self.kind))),
            (Action::Replay(turns), Screen::Play(play)) => {
                let replay = Play::practice(house, play.round().rewound(turns));
                self.show(Screen::Play(Box::new(replay)), self.hash.clone());
            }
            (Action::Return, _) => self.open(page::hash()),
            (Action::NewGame, _) => self.new_game(None),
            (Action::Sheet(open), Screen::Play(play)) => {
                self.sheet = open.then(|| Form::new(&play.setup()));
            }
            (Action::Field("size", size), Screen::Stats(ledger)) => ledger.filter.size = size,
            (Action::Field(_, mode), Screen::Stats(ledger)) => ledger.filter.mode = mode,
            (Action::More, Screen::Stats(ledger)) => ledger.listed += ledger.listed.min(100),
            (
                action @ (Action::Field(..)
                | Action::Preset(_)
                | Action::Start
                | Action::Compose
                | Action::Assist),
                _,
            ) => {
                self.fill_sheet(action);
            }
            (Action::Choose(setting, value), _) if value != self.settings.value(setting) => {
                self.settings = Settings::choose(&mut house.vault, setting, &value);
            }
            (Action::Month(step), Screen::Calendar(month, _)) => {
                *month = month.month_after(step).unwrap_or(*month);
            }
            (Action::Export, _) => {
                let name = format!("hunch-{}.json", self.today);
                files::download(&name, &backup::export(&mut house.vault));
            }
            (Action::Import(file), Screen::Settings(outcome)) => {
                let backup = file.and_then(|bytes| Backup::parse(&bytes));
                *outcome = Some(backup.map(|backup| backup.merge_into(&mut house.vault)));
                self.settings = Settings::load(&mut house.vault);
            }
            (Action::Dismiss, _) => house.vault.report(None),
            (Action::UpdateReady, _) => self.update_ready = true,
            (Action::Update, _) => host::update(),
            _ => return false,
        }
        true
    }

    /// Takes a message from the worker, and puts a final answer where it belongs.
    #[inline(never)]
    fn hear(&mut self, message: Option<Vec<u8>>) {
        self.coach.hear(message);
        match (self.coach.finding().filter(|_| self.coach.percent() == 100), &mut self.screen) {
            (Some(Finding::Review(review)), Screen::Stats(ledger)) => {
                ledger.trend.learn(review.cost, &mut self.house.vault);
                // The next game may be the very same question.
                self.coach.follow(None);
            }
            (Some(Finding::Score(guesses)), Screen::Play(play)) => play.to_beat = Some(*guesses),
            (Some(Finding::Riddle(query)), _) => match Puzzle::parse(self.kind.name(), query) {
                Ok(riddle) => self.start(riddle),
                Err(_) => self.coach.has_failed = true,
            },
            _ => {}
        }
    }

    /// Sends for a game's words if they are not at hand, and returns whether it had to.
    fn await_words(&mut self, game: &Game, then: Option<Setup>) -> bool {
        let Some(length) = self.house.dictionary.lacks(game) else { return false };
        (self.waiting, self.sheet) =
            (Some(Waiting::Words { length, then, has_failed: false }), None);
        files::fetch_words(length);
        true
    }

    /// Takes a word list that was sent for, and carries on with what was waiting for it.
    #[inline(never)]
    fn take_words(&mut self, arrived: usize, packed: Option<String>) {
        let list = packed.as_ref().and_then(|packed| WordList::unpack(arrived, packed).ok());
        let list = list.filter(|list| !list.secrets.is_empty());
        let has_failed = list.is_none();
        if let Some((list, packed)) = list.zip(packed) {
            self.house.dictionary.insert(arrived, list);
            self.coach.learn(arrived, packed);
        }
        let Some(Waiting::Words { length, then, .. }) = self.waiting else { return };
        if length == arrived {
            self.waiting = has_failed.then_some(Waiting::Words { length, then, has_failed });
            match (then, self.play()) {
                (Some(_), _) if !has_failed => self.new_game(then),
                // A challenge's secret can be checked only now.
                (_, Some(play)) if play.purpose == Purpose::Game => self.open(page::hash()),
                _ => {}
            }
        }
    }

    /// Shows the screen at an address.
    pub fn open(&mut self, hash: String) {
        self.today = self.house.world.today();
        let screen = Route::parse(&hash).map_err(broken).and_then(|route| self.screen_at(route));
        self.show(screen.unwrap_or_else(|problem| problem), hash);
    }

    /// Puts a screen in place of the last one.
    fn show(&mut self, screen: Screen, hash: String) {
        (self.screen, self.sheet, self.hash, self.arrived) = (screen, None, hash, true);
        self.waiting = None;
    }

    /// Shows a board that was not reached by a link, and gives it an address.
    fn go(&mut self, play: Play, route: &Route) {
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
                let table = Table::fixed(house, Origin::Daily(date), daily::puzzle(kind, date));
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
                let games = history::matching(&mut house.vault, kind, "&daily=");
                return Ok(Screen::Calendar(self.today, games));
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
    fn sync(&mut self) {
        self.settings = Settings::load(&mut self.house.vault);
        match &mut self.screen {
            Screen::Play(play) => play.sync(&mut self.house),
            Screen::Stats(Ledger { games, .. }) | Screen::Calendar(_, games) => {
                *games = history::all(&mut self.house.vault, self.kind);
            }
            _ => {}
        }
    }

    /// Follows the clock, and returns whether a minute has passed.
    fn tick(&mut self) -> bool {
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

    /// Carries out an action in the new-game sheet.
    #[inline(never)]
    fn fill_sheet(&mut self, action: Action) {
        let Some(form) = &mut self.sheet else { return };
        match (action, form.setup()) {
            (Action::Field(key, value), _) => form.set(key, &value),
            (Action::Preset(query), _) => (form.query, form.fault) = (query, None),
            (_, Err(fault)) => form.fault = Some(fault),
            (Action::Compose, Ok(setup)) => {
                let play = Play::composer(&mut self.house, setup.classic());
                self.go(play, &Route::Compose(self.kind));
            }
            (Action::Assist, Ok(setup)) => {
                let setup = setup.classic();
                let stored = Notebook::load(&mut self.house.vault, self.kind);
                self.assist(if stored.setup == setup { stored } else { Notebook::new(setup) });
            }
            (_, Ok(setup)) => self.new_game(Some(setup)),
        }
    }

    /// Opens the assistant on some notes.
    #[inline(never)]
    fn assist(&mut self, notebook: Notebook) {
        notebook.save(&mut self.house.vault);
        let play = Play::assistant(&mut self.house, notebook);
        self.go(play, &Route::Assistant(self.kind));
    }

    /// Starts a free game, with the last one's settings unless others are given. From any other
    /// board, a free game that is in progress is resumed and not replaced.
    fn new_game(&mut self, chosen: Option<Setup>) {
        if let Some(play) =
            self.play().filter(|play| play.purpose == Purpose::Assist && chosen.is_none())
        {
            return self.assist(Notebook::new(play.setup()));
        }
        let was_free = self.play().is_some_and(Play::is_free);
        let free = Play::new(Table::free(&mut self.house, self.kind), Purpose::Game);
        let setup = chosen.unwrap_or(free.setup());
        if chosen.is_none() && !was_free && free.round().status() == Status::Playing {
            let note = Some("Back to your game in progress.");
            self.go(Play { note, ..free }, &Route::Free(self.kind));
        } else if self.await_words(&setup.game, Some(setup)) {
            self.arrived = true;
        } else if setup.mode.is_riddle() {
            let seed = self.house.world.random(u32::MAX);
            (self.waiting, self.sheet) = (Some(Waiting::Riddle(setup, seed)), None);
        } else {
            self.start(self.house.deal(setup));
        }
    }

    /// Makes a puzzle the free game, and shows it.
    fn start(&mut self, puzzle: Puzzle) {
        let mut table = Table::start(&mut self.house, puzzle);
        if let Screen::Play(earlier) = &self.screen {
            table.inherit_undo(&earlier.table);
        }
        self.go(Play::new(table, Purpose::Game), &Route::Free(self.kind));
    }
}

/// Returns the screen for a link that cannot be opened.
fn broken(fault: Fault) -> Screen {
    Screen::Problem("This link does not work", fault)
}
