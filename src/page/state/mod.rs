//! The state of the whole page, and how each action changes it.

mod backup;
mod catching_up;
mod coaching;
mod days;
mod downloads;
mod languages;
mod moves;
mod navigation;
mod review;
mod starting;

use super::action::{Action, Early, PaintedBoard};
use super::board::{Activity, PlayScreen};
use super::catalogue::Catalogue;
use super::coach_client::CoachClient;
use super::effect::Effect;
use super::environment::Environment;
use super::form::Form;
use super::offline::{NewVersion, OfflineCopy};
use super::opening::screen_at;
use super::screen::{Bookmark, Problem, Screen};
use super::wait::Wait;
use crate::format::{Name, Route, Subject};
use crate::games::Kind;
use crate::play::{Date, Mode, Setup, Situation};
use crate::player::games::dailies::Done;
use crate::player::games::making_room::OldGames;
use crate::player::items::settings::Settings;
use crate::player::store::retry;
use crate::words::{Language, ListId, Meanings, Spellings};

/// Something that must arrive before a board can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// A word list.
    WordList {
        /// Which.
        list: ListId,
        /// The game to start once it is here. With none, the board that is open carries on.
        then: Option<Setup>,
        /// How the attempt to load it stands.
        wait: Wait,
    },
    /// A riddle, which the coach sets from a seed.
    Riddle(Setup, u32),
}

/// All that the page draws from.
pub struct State {
    /// The saves, the words, the clock and the random numbers.
    pub env: Environment,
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
    pub coach: CoachClient,
    /// The local date.
    pub today: Date,
    /// Which of today's puzzles are done.
    pub done: Done,
    /// What the secrets mean, as far as that has been downloaded.
    pub meanings: Meanings,
    /// The real spellings of the words at hand.
    pub spellings: Spellings,
    /// The messages that the page speaks in.
    pub catalogue: Catalogue,
    /// The language that is to take their place, and how the wait for it stands.
    pub awaited_language: Option<(Language, Wait)>,
    /// The minutes until the next daily puzzle.
    pub minutes_to_midnight: u32,
    /// What is known of a newer version.
    pub new_version: NewVersion,
    /// Whether Hunch would open with no network.
    pub offline_copy: OfflineCopy,
    /// Whether this is an installed app that has none of the games which the browser may have.
    pub is_empty_install: bool,
    /// The games that could make room, once a backup has them.
    pub old_games: Option<OldGames>,
    /// The catalogues at hand.
    catalogues: Vec<Catalogue>,
    has_asked_to_persist: bool,
    /// The address that the screen was opened from.
    hash: String,
    /// The address before that.
    previous_hash: Option<String>,
    /// What was on show on each list, calendar and form when it was left.
    bookmarks: Vec<(Route, Bookmark)>,
    /// The game that Review was last pressed for, and the address at which it was.
    reviewed_from: Option<(Subject, String)>,
    /// The drills that have been skipped since the page opened.
    skipped_drills: Vec<Situation>,
    /// What has been entered and awaits a board.
    early: Vec<Early>,
    /// What was entered at other addresses, which were left before their words had come.
    unplayed: Vec<PaintedBoard>,
    /// What the action in hand has asked of the page so far.
    effects: Vec<Effect>,
}

impl State {
    /// Returns the state of a page that opens at an address, and what the page must do first.
    pub fn open(mut env: Environment, hash: String) -> (Self, Vec<Effect>) {
        let route = Route::parse(&hash);
        let mut state = Self {
            settings: Settings::load(&mut env.storage),
            kind: route.as_ref().ok().and_then(Route::kind).unwrap_or(Kind::ALL[0]),
            screen: screen_at(route, &mut env),
            sheet: None,
            waiting: None,
            coach: CoachClient::default(),
            today: env.clock.today(),
            done: Done::load(&mut env.storage, env.clock.today()),
            meanings: Meanings::default(),
            spellings: Spellings::built_in(),
            catalogue: Catalogue::ENGLISH,
            catalogues: vec![Catalogue::ENGLISH],
            awaited_language: None,
            minutes_to_midnight: env.clock.minutes_to_midnight(),
            new_version: NewVersion::default(),
            offline_copy: OfflineCopy::default(),
            is_empty_install: false,
            has_asked_to_persist: false,
            old_games: None,
            hash,
            previous_hash: None,
            bookmarks: Vec::new(),
            reviewed_from: None,
            skipped_drills: Vec::new(),
            early: Vec::new(),
            unplayed: Vec::new(),
            effects: Vec::new(),
            env,
        };
        state.greet();
        let effects = state.settle();
        (state, effects)
    }

    /// Returns the board, if one is on the screen.
    pub fn board(&self) -> Option<&PlayScreen> {
        match (&self.screen, self.waiting) {
            (Screen::Play(board), None) => Some(board),
            _ => None,
        }
    }

    /// Carries out an action, and returns what the page must do about it.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        if retry(&mut self.env.storage) {
            self.sync();
        }
        self.apply(action);
        self.settle()
    }

    /// Tells whether the passing of a second can change nothing on the screen but the time.
    pub fn is_at_rest(&mut self) -> bool {
        self.env.storage.is_saving()
            && !self.coach.is_busy()
            && self.download_wait().is_none()
            && self.awaited_language.is_none_or(|awaited| awaited.1.has_failed())
            && self.settling().is_none_or(|ticks| *ticks == 0)
    }

    /// Returns the ticks for which the assistant, if it is on the board, waits for a clue.
    fn settling(&mut self) -> Option<&mut u8> {
        let Screen::Play(board) = &mut self.screen else { return None };
        let Activity::Assisting(assisting) = &mut board.activity else { return None };
        Some(&mut assisting.settling)
    }

    /// Sends for whatever the screen now needs, and returns all that the page must do.
    fn settle(&mut self) -> Vec<Effect> {
        self.follow_page_language();
        self.open_own_drill();
        let game = match (self.waiting, &self.screen) {
            (None, Screen::Play(board)) => Some(board.activity.setup().game),
            (None, Screen::Problem(Problem::NoWordsYet(game))) => Some(*game),
            (None, Screen::Practice(page)) => Some(page.series.usual()),
            (None, Screen::Review(page)) => Some(*page.finished.game.round.game()),
            _ => None,
        };
        if let Some(game) = game {
            self.await_words(&game, None);
        }
        self.catch_up();
        let set = match &self.screen {
            Screen::Play(board) => board.set.as_ref().map(|(progress, _)| progress),
            Screen::Set(progress) => Some(progress),
            _ => None,
        };
        self.spellings = self.spellings.with_own(set.map_or(&[], |progress| &progress.set.words));
        self.coach.follow(self.question(), &mut self.effects);
        std::mem::take(&mut self.effects)
    }

    /// Changes the state as an action asks. One that is not for the screen does nothing.
    fn apply(&mut self, action: Action) {
        let storage = &mut self.env.storage;
        match (action, &mut self.screen) {
            (Action::Move(made), _) => self.make(made),
            (Action::CatchUp(early), _) => self.early.extend(early),
            (Action::Navigate(hash), _) if hash != self.hash => self.navigate(hash, false),
            (Action::Return(hash), _) if hash != self.hash => self.navigate(hash, true),
            (Action::Reloaded, _) => self.keep_last_nights_daily(),
            (Action::Sync, _) => self.sync(),
            (Action::Tick, _) => self.tick(),
            (Action::Heard(message), _) => self.hear(message),
            (Action::Fetched(download, text), _) => self.take_download(download, text),
            (Action::Retry, _) => self.retry(),
            (Action::Cancel, _) => self.cancel(),
            (Action::NewGame, _) => self.new_game(),
            (Action::PlayOn, _) => self.play_on(),
            (Action::TryMode(kind, mode), _) => self.try_out(kind, mode, 1),
            (Action::TryBoards(kind, boards), _) => self.try_out(kind, Mode::Classic, boards),
            (Action::Review, _) => self.review(),
            (Action::TellGuesses(text), Screen::ExternalGame(page)) => {
                (page.guesses, page.refusals) = (text, 0)
            }
            (Action::TellAnswer(text), Screen::ExternalGame(page)) => {
                (page.answer, page.refusals) = (text, 0)
            }
            (Action::Fill(change), Screen::ExternalGame(page)) => page.form.change(change),
            (Action::ReviewExternalGame(colours), _) => self.review_external_game(&colours),
            (Action::Practise(habit), _) => self.practise(habit),
            (Action::NextDrill, _) => self.next_drill(),
            (Action::Replay(turns), _) => self.replay(turns),
            (Action::LeaveReplay, _) => self.leave_replay(),
            (Action::DraftSet(change), Screen::MakeSet(page)) => page.change(change),
            (Action::OpenSheet, _) => self.open_sheet(),
            (Action::CloseSheet, _) => self.sheet = None,
            (Action::Fill(change), _) if let Some(form) = &mut self.sheet => form.change(change),
            (Action::Start, _) => self.submit_sheet(None),
            (Action::StartTo(purpose), _) => self.submit_sheet(Some(purpose)),
            (Action::Filter(filter), Screen::Statistics(page)) => {
                page.narrow(filter, storage);
                self.fetch_words_to_review();
            }
            (Action::ShowMore, Screen::Statistics(page)) => page.show_more(),
            (Action::TurnMonth(step), Screen::Calendar(page)) => {
                page.month = page.month.month_after(step).unwrap_or(page.month);
            }
            (Action::Choose(setting, choice), _)
                if self.settings.is_changed_by(setting, choice) =>
            {
                self.choose(setting, choice);
            }
            (Action::Sign(name), _) => self.settings = Settings::sign(storage, Name::new(&name)),
            (Action::Install, _) => self.effects.push(Effect::Install),
            (Action::Export, _) => self.export(),
            (Action::RemoveOldGames, _) => self.remove_old_games(),
            (Action::Import(file), _) => self.import(file),
            (Action::OwnStorage, _) => self.note_own_storage(),
            (Action::Offline(copy), _) => {
                self.offline_copy = copy;
                // The copy is checked when the network returns, so a failed download may now work.
                self.fetch_meanings();
            }
            (Action::Dismiss, screen) => {
                if let Screen::Today(page) = screen {
                    page.is_inviting = false;
                }
                storage.dismiss();
                self.old_games = None;
                self.is_empty_install = false;
            }
            (Action::NewVersion(found), _) => self.new_version = self.new_version.max(found),
            (Action::SwitchVersion, _) => self.effects.push(Effect::SwitchVersion),
            _ => {}
        }
    }

    /// Lets a second pass.
    fn tick(&mut self) {
        self.follow_clock();
        self.coach.tick();
        if let Some(ticks) = self.settling() {
            *ticks = ticks.saturating_sub(1);
        }
        if let Some(wait) = self.download_wait() {
            wait.tick();
        }
        if let Some((_, wait)) = &mut self.awaited_language {
            wait.tick();
        }
    }
}
