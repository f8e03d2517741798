//! The player's preferences.

use super::salvage;
use super::storage::Storage;
use crate::format::{Unreadable, Version};
use crate::games::Kind;

/// The key that holds the settings. The page's start-up script reads it too, to paint the theme.
pub(super) const KEY: &str = "settings";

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
}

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
        }
    }
}

impl Setting {
    /// Returns every setting, in the order in which they are saved.
    pub fn all() -> impl Iterator<Item = Self> {
        let general = [Self::Theme, Self::Palette, Self::Keyboard, Self::Enter, Self::Motion];
        general.into_iter().chain(Kind::ALL.map(Self::Help)).chain([Self::HintWarning])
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
        }
    }

    /// Returns the values that the setting takes. The first is the default.
    pub fn choices(self) -> &'static [Choice] {
        use Choice::*;
        match self {
            Self::Theme => &[System, Light, Dark],
            Self::Palette => &[Standard, ColourBlind],
            Self::Keyboard => &[Qwerty, Azerty, Qwertz, Dvorak, Colemak, Alphabetical],
            Self::Enter => &[Left, Right],
            Self::Motion => &[System, Reduced],
            Self::Help(_) | Self::HintWarning => &[Open, Closed],
        }
    }
}

/// The choices that are not the default, in the order of `Setting::all`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<(Setting, Choice)>);

impl Settings {
    /// Returns the settings in which each has the value that `choose` gives it.
    fn from_fn(mut choose: impl FnMut(Setting) -> Choice) -> Self {
        let all = Setting::all().map(|setting| (setting, choose(setting)));
        Self(all.filter(|(setting, choice)| *choice != setting.choices()[0]).collect())
    }

    /// Returns the stored settings, or the defaults.
    pub fn load(storage: &mut Storage) -> Self {
        salvage::read(storage, KEY, Self::parse).unwrap_or_default()
    }

    /// Stores the settings.
    pub fn save(&self, storage: &mut Storage) {
        storage.set(KEY, Some(&self.line()));
    }

    /// Changes one setting, keeping what other tabs have changed, and returns them all.
    pub fn choose(storage: &mut Storage, setting: Setting, choice: Choice) -> Self {
        let stored = Self::load(storage);
        let settings =
            Self::from_fn(|other| if other == setting { choice } else { stored.get(other) });
        settings.save(storage);
        settings
    }

    /// Reads what `line` wrote, in this release or an earlier one. A setting whose value is unknown
    /// takes its default.
    pub fn parse(line: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(line)?;
        let read = |setting: Setting| query.choice(setting.key(), setting.choices(), Choice::name);
        Ok(Self::from_fn(|setting| read(setting).unwrap_or(setting.choices()[0])))
    }

    /// Returns the lowest version of the format that holds the settings.
    pub fn version(&self) -> Version {
        Version::FIRST
    }

    /// Writes the settings as one line.
    pub fn line(&self) -> String {
        let mut query = self.version().begin();
        for (setting, choice) in &self.0 {
            query.put(setting.key(), &choice.name());
        }
        query.finish()
    }

    /// Returns the choice that was made for a setting, unless it has its default.
    fn chosen(&self, setting: Setting) -> Option<Choice> {
        self.0.iter().find(|chosen| chosen.0 == setting).map(|chosen| chosen.1)
    }

    /// Returns a setting's value.
    pub fn get(&self, setting: Setting) -> Choice {
        self.chosen(setting).unwrap_or(setting.choices()[0])
    }

    /// Returns these settings, with any that are at their default taken from `other`.
    pub fn filled_from(&self, other: &Self) -> Self {
        Self::from_fn(|setting| self.chosen(setting).unwrap_or(other.get(setting)))
    }

    /// Returns the letter rows of the on-screen keyboard.
    pub fn letter_rows(&self) -> &'static [&'static str] {
        match self.get(Setting::Keyboard) {
            Choice::Azerty => &["azertyuiop", "qsdfghjklm", "wxcvbn"],
            Choice::Qwertz => &["qwertzuiop", "asdfghjkl", "yxcvbnm"],
            Choice::Dvorak => &["pyfgcrl", "aoeuidhtns", "qjkxbmwvz"],
            Choice::Colemak => &["qwfpgjluy", "arstdhneio", "zxcvbkm"],
            Choice::Alphabetical => &["abcdefghij", "klmnopqrs", "tuvwxyz"],
            _ => &["qwertyuiop", "asdfghjkl", "zxcvbnm"],
        }
    }
}
