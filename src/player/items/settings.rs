//! The player's preferences.

use crate::format::{Name, Unreadable, Version};
use crate::games::{Kind, Series, Strictness};
use crate::player::store::storage::Storage;
use crate::player::store::unreadable;
use crate::words::Language;

/// The key that holds the settings. The page's start-up script reads it too, for the theme and
/// the languages.
pub(crate) const KEY: &str = "settings";

/// One thing that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Light or dark.
    Theme,
    /// The colours of marks and pegs.
    Palette,
    /// The order of the on-screen letters.
    Keyboard,
    /// The side of the on-screen Enter key.
    Enter,
    /// Whether things move.
    Motion,
    /// Whether a game's instructions are open.
    Help(Kind),
    /// Whether the player has yet to be told that a hint marks a daily puzzle.
    HintWarning,
    /// The rule of a daily puzzle that has a choice of them.
    DailyRule,
    /// Whether the letters whose places are known show in the row that is being entered.
    KnownLetters,
    /// Whether a guess that cannot be the answer needs a second Enter.
    Caution,
    /// Whether moves make a sound.
    Sound,
    /// Whether moves make the device vibrate.
    Vibration,
    /// Whether the player has yet to be invited to install Hunch and keep a backup.
    Safekeeping,
    /// The language that the page speaks.
    PageLanguage,
    /// The language of the words in a new game.
    WordsLanguage,
}

/// A value that a setting can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`Setting::choices` says which setting each belongs to")]
pub enum Choice {
    System,
    Light,
    Dark,
    Standard,
    ColourBlind,
    Qwerty,
    Azerty,
    Qwertz,
    Dvorak,
    Colemak,
    Alphabetical,
    Left,
    Right,
    Reduced,
    Open,
    Closed,
    Off,
    On,
    Rule(Strictness),
    In(Language),
}

/// A choice for each language.
const LANGUAGES: [Choice; Language::ALL.len()] = {
    let (mut all, mut index) = ([Choice::System; Language::ALL.len()], 0);
    while index < all.len() {
        all[index] = Choice::In(Language::ALL[index]);
        index += 1;
    }
    all
};

impl Choice {
    /// Returns the value's name in the saved format.
    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Standard => "standard",
            Self::ColourBlind => "colour-blind",
            Self::Qwerty => "qwerty",
            Self::Azerty => "azerty",
            Self::Qwertz => "qwertz",
            Self::Dvorak => "dvorak",
            Self::Colemak => "colemak",
            Self::Alphabetical => "alphabetical",
            Self::Left => "left",
            Self::Right => "right",
            Self::Reduced => "reduced",
            Self::Open => "open",
            Self::Closed => "closed",
            Self::Off => "off",
            Self::On => "on",
            Self::Rule(rule) => rule.name(),
            Self::In(language) => language.code(),
        }
    }
}

impl Setting {
    /// Returns every setting, in the order in which they are saved.
    pub fn all() -> impl Iterator<Item = Self> {
        let general = [Self::Theme, Self::Palette, Self::Keyboard, Self::Enter, Self::Motion];
        let aids = [Self::HintWarning, Self::DailyRule, Self::KnownLetters, Self::Caution];
        let rest = [
            Self::Sound,
            Self::Vibration,
            Self::Safekeeping,
            Self::PageLanguage,
            Self::WordsLanguage,
        ];
        general.into_iter().chain(Kind::ALL.map(Self::Help)).chain(aids).chain(rest)
    }

    /// Returns the setting's name in the saved format.
    pub fn key(self) -> &'static str {
        match self {
            Self::Theme => "theme",
            Self::Palette => "palette",
            Self::Keyboard => "keyboard",
            Self::Enter => "enter",
            Self::Motion => "motion",
            Self::Help(kind) => kind.name(),
            Self::HintWarning => "warning",
            Self::DailyRule => "daily",
            Self::KnownLetters => "known",
            Self::Caution => "caution",
            Self::Sound => "sound",
            Self::Vibration => "vibration",
            Self::Safekeeping => "safekeeping",
            Self::PageLanguage => "language",
            Self::WordsLanguage => "words-in",
        }
    }

    /// Returns the values that the setting takes. The first is the default.
    pub fn choices(self) -> &'static [Choice] {
        use Choice::*;
        match self {
            Self::Theme => &[System, Light, Dark],
            Self::Palette => &[Standard, ColourBlind],
            Self::Keyboard => &[Standard, Qwerty, Azerty, Qwertz, Dvorak, Colemak, Alphabetical],
            Self::Enter => &[Left, Right],
            Self::Motion => &[System, Reduced],
            Self::Help(_) | Self::HintWarning | Self::Safekeeping => &[Open, Closed],
            Self::DailyRule => {
                &[Rule(Strictness::Normal), Rule(Strictness::Hard), Rule(Strictness::Strict)]
            }
            Self::KnownLetters | Self::Caution | Self::Sound | Self::Vibration => &[Off, On],
            Self::PageLanguage | Self::WordsLanguage => &LANGUAGES,
        }
    }
}

/// All that the player has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The choices that are not the default, in the order of `Setting::all`.
    choices: Vec<(Setting, Choice)>,
    /// What the player signs challenges with.
    pub name: Option<Name>,
}

impl Settings {
    /// Returns the settings in which each has the value that `choose` gives it.
    fn from_fn(name: Option<Name>, mut choose: impl FnMut(Setting) -> Choice) -> Self {
        let all = Setting::all().map(|setting| (setting, choose(setting)));
        let choices = all.filter(|(setting, choice)| *choice != setting.choices()[0]).collect();
        Self { choices, name }
    }

    /// Returns the stored settings, or the defaults.
    pub fn load(storage: &mut Storage) -> Self {
        unreadable::read(storage, KEY, Self::parse).unwrap_or_default()
    }

    /// Stores the settings.
    pub fn save(&self, storage: &mut Storage) {
        storage.set(KEY, Some(&self.line()));
    }

    /// Changes one setting, keeping what other tabs have changed, and returns them all.
    pub fn choose(storage: &mut Storage, setting: Setting, choice: Choice) -> Self {
        let stored = Self::load(storage);
        let choose = |other| if other == setting { choice } else { stored.get(other) };
        let settings = Self::from_fn(stored.name.clone(), choose);
        settings.save(storage);
        settings
    }

    /// Changes the player's name, keeping what other tabs have changed, and returns the settings.
    pub fn sign(storage: &mut Storage, name: Option<Name>) -> Self {
        let settings = Self { name, ..Self::load(storage) };
        settings.save(storage);
        settings
    }

    /// Reads what `line` wrote, in this release or an earlier one. A setting whose value is unknown
    /// takes its default.
    pub fn parse(line: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(line)?;
        let read = |setting: Setting| query.choice(setting.key(), setting.choices(), Choice::name);
        Ok(Self::from_fn(Name::read(&query), |setting| {
            read(setting).unwrap_or(setting.choices()[0])
        }))
    }

    /// Returns the lowest version of the format that holds the settings.
    pub fn version(&self) -> Version {
        Version::FIRST
    }

    /// Writes the settings as one line.
    pub fn line(&self) -> String {
        let mut query = self.version().begin();
        for (setting, choice) in &self.choices {
            query.put(setting.key(), &choice.name());
        }
        Name::write(self.name.as_ref(), &mut query);
        query.finish()
    }

    /// Returns the choice that was made for a setting, unless it has its default.
    fn chosen(&self, setting: Setting) -> Option<Choice> {
        self.choices.iter().find(|chosen| chosen.0 == setting).map(|chosen| chosen.1)
    }

    /// Returns a setting's value.
    pub fn get(&self, setting: Setting) -> Choice {
        self.chosen(setting).unwrap_or(setting.choices()[0])
    }

    /// Returns these settings, with any that are at their default taken from `other`.
    pub fn filled_from(&self, other: &Self) -> Self {
        let name = self.name.clone().or(other.name.clone());
        Self::from_fn(name, |setting| self.chosen(setting).unwrap_or(other.get(setting)))
    }

    /// Tells whether a setting that is off by default has been turned on.
    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == Choice::On
    }

    /// Returns the rule that a game's next daily puzzle is played under.
    pub fn daily_rule(&self, kind: Kind) -> Strictness {
        let is_chosen = |&rule: &Strictness| Choice::Rule(rule) == self.get(Setting::DailyRule);
        kind.daily_rules().iter().copied().find(is_chosen).unwrap_or_default()
    }

    /// Returns the value of a setting that is a language.
    pub fn language(&self, setting: Setting) -> Language {
        if let Choice::In(language) = self.get(setting) { language } else { Language::ENGLISH }
    }

    /// Returns a game in the language of the player's words.
    pub fn series(&self, kind: Kind) -> Series {
        Series::new(kind, self.language(Setting::WordsLanguage))
    }

    /// Gives a new player a language for the words, and for the page if that can speak it.
    pub fn begin_in(storage: &mut Storage, language: Language) {
        if language != Language::ENGLISH {
            Self::choose(storage, Setting::WordsLanguage, Choice::In(language));
            if language.is_translated() {
                Self::choose(storage, Setting::PageLanguage, Choice::In(language));
            }
        }
    }
}
