//! The player's preferences.

use super::record::{VERSION, versioned};
use super::saves;
use super::vault::{Trouble, Vault};
use crate::games::Kind;
use crate::query::put_if;

/// The key that holds the settings. The page's start-up script reads it too, to paint the theme.
pub const KEY: &str = "settings";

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
}

impl Setting {
    /// Every setting.
    pub const ALL: [Self; 5 + Kind::ALL.len()] = [
        Self::Theme,
        Self::Palette,
        Self::Keyboard,
        Self::Enter,
        Self::Motion,
        Self::Help(Kind::Words),
        Self::Help(Kind::Pegs),
        Self::Help(Kind::Numbers),
    ];

    /// Returns the setting's name in the saved format.
    pub fn key(self) -> &'static str {
        match self {
            Self::Theme => "theme",
            Self::Palette => "palette",
            Self::Keyboard => "keyboard",
            Self::Enter => "enter",
            Self::Motion => "motion",
            Self::Help(kind) => kind.name(),
        }
    }

    /// Returns the values that the setting takes. The first is the default.
    pub fn values(self) -> &'static [&'static str] {
        match self {
            Self::Theme => &["system", "light", "dark"],
            Self::Palette => &["standard", "colour-blind"],
            Self::Keyboard => &["qwerty", "azerty", "qwertz", "dvorak", "colemak", "alphabetical"],
            Self::Enter => &["left", "right"],
            Self::Motion => &["system", "reduced"],
            Self::Help(_) => &["open", "closed"],
        }
    }

    /// Returns the setting's place in `ALL`.
    fn index(self) -> usize {
        Self::ALL.iter().position(|&setting| setting == self).unwrap_or(0)
    }
}

/// The letter rows of each keyboard layout, in the order of `Setting::Keyboard`'s values.
const LAYOUTS: [[&str; 3]; 6] = [
    ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    ["azertyuiop", "qsdfghjklm", "wxcvbn"],
    ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
    ["pyfgcrl", "aoeuidhtns", "qjkxbmwvz"],
    ["qwfpgjluy", "arstdhneio", "zxcvbkm"],
    ["abcdefghij", "klmnopqrs", "tuvwxyz"],
];

/// The choice made for each setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings([usize; Setting::ALL.len()]);

impl Settings {
    /// Returns the stored settings, or the defaults.
    pub fn load(vault: &mut Vault) -> Self {
        saves::read(vault, KEY, &Self::parse).unwrap_or_default()
    }

    /// Changes one setting, keeping what other tabs have changed, and returns them all.
    #[inline(never)]
    pub fn choose(vault: &mut Vault, setting: Setting, value: &str) -> Self {
        let mut settings = Self::load(vault);
        let choice = setting.values().iter().position(|&offered| offered == value);
        settings.0[setting.index()] = choice.unwrap_or(0);
        vault.set(KEY, Some(&settings.line()));
        settings
    }

    /// Reads what `line` wrote.
    pub fn parse(line: &str) -> Result<Self, Trouble> {
        let query = versioned(line)?;
        let mut settings = Self::default();
        for (choice, setting) in settings.0.iter_mut().zip(Setting::ALL) {
            *choice =
                query.choice(setting.key(), setting.values()).map_err(|_| Trouble::Damaged)?;
        }
        Ok(settings)
    }

    /// Writes the settings as one line.
    pub fn line(&self) -> String {
        let mut line = format!("v={VERSION}");
        for setting in Setting::ALL {
            put_if(!self.is_default(setting), &mut line, setting.key(), &self.value(setting));
        }
        line
    }

    /// Returns a setting's value.
    pub fn value(&self, setting: Setting) -> &'static str {
        setting.values()[self.0[setting.index()]]
    }

    /// Tells whether a setting has its first value.
    pub fn is_default(&self, setting: Setting) -> bool {
        self.0[setting.index()] == 0
    }

    /// Returns these settings, with any that are at their default taken from `other`.
    pub fn filled_from(mut self, other: &Self) -> Self {
        for (choice, &theirs) in self.0.iter_mut().zip(&other.0) {
            if *choice == 0 {
                *choice = theirs;
            }
        }
        self
    }

    /// Returns the letter rows of the on-screen keyboard.
    pub fn letter_rows(&self) -> [&'static str; 3] {
        LAYOUTS[self.0[Setting::Keyboard.index()]]
    }
}
