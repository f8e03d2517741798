//! The player's preferences.

use crate::format::{Name, Unreadable, Version};
use crate::games::{Kind, Series, Strictness};
use crate::player::store::storage::Storage;
use crate::player::store::{Stored, Urgency};
use crate::words::Language;
use std::borrow::Cow;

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
    /// Whether the player has yet to be told that the browser may erase their games.
    Safekeeping,
    /// The language that the page speaks.
    PageLanguage,
    /// The language of the words in a new game.
    WordsLanguage,
    /// Whether a daily puzzle, in any language, is one of those that make the player's day.
    InDay(Series),
    /// Whether the player has yet to answer the offer of the liar's daily puzzle.
    LiarOffer,
    /// The size of the on-screen keys.
    KeySize,
    /// Whether a player who runs out of guesses may guess on before the answer shows.
    ExtraGuesses,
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
    Large,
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
            Self::Large => "large",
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
            Self::LiarOffer,
            Self::KeySize,
            Self::ExtraGuesses,
        ];
        let (help, day) = (Kind::ALL.map(Self::Help), Series::all(Language::ENGLISH));
        general.into_iter().chain(help).chain(aids).chain(rest).chain(day.map(Self::InDay))
    }

    /// Returns the setting that says whether a daily puzzle is part of the player's day.
    pub fn in_day(series: Series) -> Self {
        Self::InDay(series.in_language(Language::ENGLISH))
    }

    /// Returns the setting's name in the saved format.
    pub fn key(self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Self::InDay(series) => return format!("day-{}", series.name('-')).into(),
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
            Self::LiarOffer => "liar-offer",
            Self::KeySize => "keys",
            Self::ExtraGuesses => "extra-guesses",
        })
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
            Self::Help(_) | Self::HintWarning | Self::Safekeeping | Self::LiarOffer => {
                &[Open, Closed]
            }
            Self::DailyRule => {
                &[Rule(Strictness::Normal), Rule(Strictness::Hard), Rule(Strictness::Strict)]
            }
            Self::KeySize => &[Standard, Large],
            Self::InDay(series) if series.is_plain() => &[On, Off],
            Self::InDay(_)
            | Self::KnownLetters
            | Self::Caution
            | Self::ExtraGuesses
            | Self::Sound
            | Self::Vibration => &[Off, On],
            Self::PageLanguage | Self::WordsLanguage => &LANGUAGES,
        }
    }
}

/// Why a setting has its value. A later cause outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// Nothing has set it.
    Default,
    /// It was taken from the browser.
    Detected,
    /// The player chose it.
    Chosen,
}

/// The key of the stored settings that lists those which were detected.
const DETECTED: &str = "detected";

/// The player's preferences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The settings that have been chosen or detected, in the order of `Setting::all`.
    values: Vec<(Setting, Choice, Cause)>,
    /// What the player signs links with.
    pub name: Option<Name>,
}

impl Settings {
    /// Returns the settings in which each has the value that `value` gives it.
    fn from_fn(name: Option<Name>, value: &dyn Fn(Setting) -> (Choice, Cause)) -> Self {
        let mut values = Vec::new();
        for setting in Setting::all() {
            let (choice, cause) = value(setting);
            values.extend((cause != Cause::Default).then_some((setting, choice, cause)));
        }
        Self { values, name }
    }

    /// Returns the stored settings, or the defaults.
    pub fn load(storage: &mut Storage) -> Self {
        Self::named(storage, "").unwrap_or_default()
    }

    /// Changes one setting, keeping what other tabs have changed, and returns them all.
    fn set(storage: &mut Storage, setting: Setting, value: (Choice, Cause)) -> Self {
        let stored = Self::load(storage);
        let values = |other| if other == setting { value } else { stored.value(other) };
        let settings = Self::from_fn(stored.name.clone(), &values);
        settings.save(storage);
        settings
    }

    /// Stores the player's choice for one setting, and returns them all.
    pub fn choose(storage: &mut Storage, setting: Setting, choice: Choice) -> Self {
        Self::set(storage, setting, (choice, Cause::Chosen))
    }

    /// Changes the player's name, keeping what other tabs have changed, and returns the settings.
    pub fn sign(storage: &mut Storage, name: Option<Name>) -> Self {
        let settings = Self { name, ..Self::load(storage) };
        settings.save(storage);
        settings
    }

    /// Returns a setting's value, and why it has it.
    pub fn value(&self, setting: Setting) -> (Choice, Cause) {
        let set = self.values.iter().find(|value| value.0 == setting);
        set.map_or((setting.choices()[0], Cause::Default), |value| (value.1, value.2))
    }

    /// Returns a setting's value.
    pub fn get(&self, setting: Setting) -> Choice {
        self.value(setting).0
    }

    /// Tells whether a choice is news: it has another value, or confirms one that was detected.
    pub fn is_changed_by(&self, setting: Setting, choice: Choice) -> bool {
        let (current, cause) = self.value(setting);
        current != choice || cause == Cause::Detected
    }

    /// Tells whether a setting is on.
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

    /// Names the language of a series, unless that is the language of the player's words.
    pub fn unusual_language(&self, series: Series) -> &'static str {
        let is_usual = series.language == self.series(series.kind).language;
        if is_usual { "" } else { series.language.name() }
    }

    /// Returns the daily puzzles that make the player's day, in the language of their words. Two
    /// devices may have left none between them, and then it has the usual ones.
    pub fn dailies(&self) -> Vec<Series> {
        let all = || Series::all(self.language(Setting::WordsLanguage));
        let chosen: Vec<Series> = all().filter(|&it| self.is_on(Setting::in_day(it))).collect();
        if chosen.is_empty() { all().filter(|it| it.is_plain()).collect() } else { chosen }
    }

    /// Gives a new player a language for the words, and for the page if that can speak it.
    pub fn begin_in(storage: &mut Storage, language: Language) {
        if language != Language::ENGLISH {
            let detected = (Choice::In(language), Cause::Detected);
            Self::set(storage, Setting::WordsLanguage, detected);
            if language.is_translated() {
                Self::set(storage, Setting::PageLanguage, detected);
            }
        }
    }
}

/// The page's start-up script reads this key too, for the theme and the languages.
impl Stored for Settings {
    const PREFIX: &str = "settings";
    const BACKUP_PART: Option<&str> = Some("settings");
    const URGENCY: Option<Urgency> = Some(Urgency::Essential);

    fn name(&self) -> String {
        String::new()
    }

    /// A setting whose value is unknown takes its default.
    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(text)?;
        let detected = query.list(DETECTED);
        Ok(Self::from_fn(Name::read(&query), &|setting| {
            let key = setting.key();
            let stored = query.get(&key);
            match setting.choices().iter().find(|choice| stored == Some(choice.name())) {
                Some(&choice) if detected.contains(&&*key) => (choice, Cause::Detected),
                Some(&choice) => (choice, Cause::Chosen),
                None => (setting.choices()[0], Cause::Default),
            }
        }))
    }

    fn write(&self) -> String {
        let mut query = Version::FIRST.begin();
        for (setting, choice, _) in &self.values {
            query.put(&setting.key(), &choice.name());
        }
        let detected = self.values.iter().filter(|value| value.2 == Cause::Detected);
        query.put_list(DETECTED, detected.map(|value| value.0.key()));
        Name::write(self.name.as_ref(), &mut query);
        query.finish()
    }

    /// Of two choices, the late one stands, as its tab is showing it.
    fn merge(self, late: Self) -> Self {
        late.merge_imported(self)
    }

    /// A value is taken only if it has a better cause than the one here.
    fn merge_imported(self, imported: Self) -> Self {
        Self::from_fn(self.name.clone().or(imported.name.clone()), &|setting| {
            let (ours, theirs) = (self.value(setting), imported.value(setting));
            if theirs.1 > ours.1 { theirs } else { ours }
        })
    }

    fn is_worth_moving(&self) -> bool {
        *self != Self::default()
    }

    /// Every backup has this part.
    fn export(storage: &mut Storage) -> Vec<String> {
        vec![Self::load(storage).write()]
    }
}
