//! What every screen has in common.

use super::address::Address;
use super::backup::Safekeeping;
use super::coach_client::CoachClient;
use super::cue::Cue;
use super::day::Day;
use super::device::{Device, Install};
use super::downloads::Downloads;
use super::effect::{Download, Effect};
use super::environment::Environment;
use crate::format::Route;
use crate::games::{Kind, Series};
use crate::play::Situation;
use crate::player::friends::filing::Filed;
use crate::player::games::saved_games::SavedGames;
use crate::player::games::{dailies, slots};
use crate::player::items::drills::Drill;
use crate::player::items::player::Player;
use crate::player::items::reminder::Reminder;
use crate::player::items::settings::{Choice, Setting, Settings};
use crate::player::store::Added;
use crate::player::store::backup::{Backup, BackupError};
use crate::text::Text;
use crate::words::{Language, USUAL_LENGTH};

/// With so many results, a player has something to lose.
const WORTH_KEEPING: usize = 3;

/// Text that was to be shared, for the player to select.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    /// The text.
    pub text: String,
    /// Whether it was copied too.
    pub is_copied: bool,
}

/// All of the page but its screen. A screen is given this with each action.
pub struct Page {
    /// The saves, the words, the clock and the random numbers.
    pub env: Environment,
    /// The player's preferences.
    pub settings: Settings,
    /// The game that the screen belongs to, or that the last one did.
    pub kind: Kind,
    /// Today.
    pub day: Day,
    /// The coach's answer to the screen's question.
    pub coach: CoachClient,
    /// The files that have come, and the waits for others.
    pub downloads: Downloads,
    /// What the browser has said of itself and of the site.
    pub device: Device,
    /// What the player is being told about keeping their games.
    pub safekeeping: Safekeeping,
    /// What was last shared from this screen.
    pub shared: Option<Shared>,
    /// Whether the screen asks the player for a name, as they had none to sign a link with.
    pub is_asking_name: bool,
    /// Who the player is to their friends.
    pub(super) player: Player,
    /// What came of some links, until the screen that they lead to has it.
    pub(super) filed: Option<Filed>,
    /// What a transfer added, until Today has it.
    pub(super) transferred: Option<Added>,
    pub(super) address: Address,
    /// The drills that have been skipped since the page opened.
    pub(super) skipped_drills: Vec<Situation>,
    /// The drill that the player has asked for in a review, until it is on the board.
    pub(super) chosen_drill: Option<Drill>,
    /// What the next rated exercise in practice is set from, once the coach has been asked for it.
    pub(super) exercise_seed: Option<u64>,
    /// What the action in hand has asked of the browser so far.
    pub(super) effects: Vec<Effect>,
}

impl Page {
    /// Returns a page that is opening at an address.
    pub(super) fn new(mut env: Environment, hash: String) -> Self {
        let mut coach = CoachClient::default();
        coach.learn(USUAL_LENGTH.into(), env.usual_words.clone());
        Self {
            settings: Settings::load(&mut env.storage),
            player: Player::load(&mut env.storage),
            kind: Kind::ALL[0],
            day: Day::load(&mut env),
            coach,
            downloads: Downloads::new(&env.usual_words),
            device: Device::default(),
            safekeeping: Safekeeping::default(),
            shared: None,
            is_asking_name: false,
            filed: None,
            transferred: None,
            address: Address { hash, previous: None },
            skipped_drills: Vec::new(),
            chosen_drill: None,
            exercise_seed: None,
            effects: Vec::new(),
            env,
        }
    }

    /// Returns the language that the page speaks.
    pub fn text(&self) -> Text {
        Text::new(self.downloads.catalogue, self.downloads.spellings)
    }

    /// Returns the game that the screen belongs to, in the language of the player's words.
    pub fn series(&self) -> Series {
        self.settings.series(self.kind)
    }

    /// Names the language of a series of daily puzzles, unless there can be no doubt of it.
    pub fn streak_language(&self, series: Series) -> &'static str {
        let is_one_of_several = self.day.has_several_languages && series.kind.has_words();
        if is_one_of_several { series.language.name() } else { self.text().other_language(series) }
    }

    /// Returns the language that the page should speak, if its catalogue has failed to come.
    pub fn failed_language(&self) -> Option<Language> {
        let wanted = self.settings.language(Setting::PageLanguage);
        self.downloads.has_failed(Download::Catalogue(wanted)).then_some(wanted)
    }

    /// Gives the screen another address in place of its own.
    pub(super) fn replace_address(&mut self, route: &Route) {
        self.address.hash = route.hash();
        self.effects.push(Effect::ReplaceAddress(route.hash()));
    }

    /// Takes in the settings and the results that are now stored.
    pub(super) fn reload(&mut self) {
        self.settings = Settings::load(&mut self.env.storage);
        self.player = Player::load(&mut self.env.storage);
        self.day.recount(&mut self.env);
    }

    /// Merges a backup, and returns what came of it.
    pub(super) fn import(&mut self, backup: Backup) -> Result<Added, BackupError> {
        let added = self.safekeeping.import(&mut self.env.storage, backup)?;
        self.effects.extend(self.safekeeping.ask_to_persist());
        self.reload();
        Ok(added)
    }

    /// Tells whether the player should now be told that the browser may erase their games, and if so,
    /// notes that they have been.
    pub(super) fn take_reminder(&mut self) -> bool {
        let (storage, today) = (&mut self.env.storage, self.day.date);
        let is_at_risk = self.safekeeping.may_be_erased && self.device.install != Install::Needless;
        if !is_at_risk || !Reminder::is_due(storage, today) {
            return false;
        }
        if self.settings.get(Setting::Safekeeping) == Choice::Open {
            let results = Kind::ALL.map(|kind| SavedGames::load(storage, kind).results.len());
            if results.iter().sum::<usize>() < WORTH_KEEPING {
                return false;
            }
            self.choose(Setting::Safekeeping, Choice::Closed);
        }
        Reminder::note_shown(&mut self.env.storage, today);
        true
    }

    /// Changes a setting, and lets the player hear or feel what it does.
    pub(super) fn choose(&mut self, setting: Setting, choice: Choice) {
        self.settings = Settings::choose(&mut self.env.storage, setting, choice);
        let is_language = matches!(setting, Setting::PageLanguage | Setting::WordsLanguage);
        self.effects.extend(is_language.then_some(Effect::CheckOfflineCopy));
        match setting {
            Setting::WordsLanguage | Setting::InDay(_) => self.day.recount(&mut self.env),
            Setting::Sound | Setting::Vibration if choice == Choice::On => self.signal(Cue::Key),
            _ => {}
        }
    }

    /// Puts the liar's daily puzzle in the place of the one that the player has outgrown.
    pub(super) fn take_on_the_liar(&mut self) {
        let Some(outgrown) = dailies::outgrown(&mut self.env.storage) else { return };
        self.choose(Setting::in_day(Series { has_liar: true, ..outgrown }), Choice::On);
        self.choose(Setting::in_day(outgrown), Choice::Off);
        self.choose(Setting::LiarOffer, Choice::Closed);
    }

    /// Returns what an empty address stands for: the first game's daily puzzle until that is
    /// finished, unless its free game is in progress.
    pub(super) fn first_route(&mut self) -> Route {
        let (series, storage) = (self.settings.series(Kind::ALL[0]), &mut self.env.storage);
        let is_due = !SavedGames::has_daily_result(storage, series, self.day.date)
            && !slots::is_free_game_in_progress(storage, series.kind);
        if is_due { Route::Daily(series, None) } else { Route::Free(series.kind) }
    }

    /// Answers a move with a sound and a vibration, if the player wants those.
    pub(super) fn signal(&mut self, cue: Cue) {
        self.effects.extend(self.settings.is_on(Setting::Sound).then_some(Effect::Sound(cue)));
        let vibration = self.settings.is_on(Setting::Vibration).then_some(Effect::Vibrate(cue));
        self.effects.extend(vibration);
    }
}
