//! The state of the whole page, and how each action changes it.

mod arrivals;
mod navigation;
mod starting;

use crate::action::{Action, Move};
use crate::browser::{files, host, page};
use crate::consultation::Consultation;
use crate::form::Form;
use crate::play::{Asked, Play};
use crate::waiting::Waiting;
use hunch::coach::messages::Request;
use hunch::date::Date;
use hunch::games::Kind;
use hunch::player::backup::{self, Backup};
use hunch::player::record::Record;
use hunch::player::settings::Settings;
use hunch::player::skill::Trend;
use hunch::player::stats::Filter;
use hunch::puzzle::Setup;
use hunch::query::Fault;
use hunch::table::House;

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
                if matches!(action, Move::Enter) && play.table.enter_starts_next(house) {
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
                let replay = Play { note: Some("Try again, off the record."), ..replay };
                self.show(Screen::Play(Box::new(replay)), self.hash.clone());
            }
            (Action::Return, _) => {
                self.open(page::hash());
                if let Screen::Play(play) = &mut self.screen
                    && play.round().is_over()
                {
                    play.asked = Asked::Review;
                }
            }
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
}
