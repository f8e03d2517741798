//! The fields of the new-game sheet.

use super::typed::Typed;
use crate::format::{LIMIT_KEY, ParseError, playable};
use crate::games::{Game, Kind, Options, Parameter, Preset, Strictness, Values};
use crate::play::{Level, Mode, Setup, TURN_LIMITS};

/// A change to one field of the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Picks a mode.
    Mode(Mode),
    /// Picks a riddle's level.
    Level(Level),
    /// Picks a value for one of the game's parameters.
    Pick(&'static Parameter, u32),
    /// Types in the field that has a key: a parameter's, or `LIMIT_KEY`.
    Type(&'static str, Typed),
    /// Fills in a named size.
    Preset(Preset<Game>),
}

/// The state of the new-game sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// The game that it sets up.
    pub kind: Kind,
    /// The values that are picked, or that stand until something is typed.
    pub options: Options,
    /// The mode that is picked.
    pub mode: Mode,
    /// Why the last attempt to start failed.
    pub error: Option<ParseError>,
    /// How many attempts have failed, so that the same failure twice can be told apart.
    pub failures: u32,
    /// What has been typed, by each field's key.
    typed: Vec<(&'static str, Typed)>,
    any_word: bool,
}

impl Form {
    /// Returns a form filled in with some settings.
    pub fn new(setup: &Setup) -> Self {
        let own_limit = setup.limit.filter(|_| setup.limit != setup.mode.usual_limit(&setup.game));
        Self {
            kind: setup.game.kind(),
            options: setup.game.options(),
            mode: setup.mode,
            error: None,
            failures: 0,
            typed: Vec::from_iter(own_limit.map(|it| (LIMIT_KEY, Typed::Text(it.to_string())))),
            any_word: setup.any_word,
        }
    }

    /// Changes a field.
    pub fn change(&mut self, change: Change) {
        self.error = None;
        match change {
            Change::Mode(mode) => {
                // Each mode has a turn limit of its own, and a rule's refusals would solve a
                // riddle.
                self.mode = mode;
                self.typed.retain(|field| field.0 != LIMIT_KEY);
                if mode.is_riddle() {
                    let is_rule = |it: &Parameter| matches!(it.values, Values::Strictness(_));
                    self.options.set(is_rule, Strictness::Normal as u32);
                }
            }
            Change::Level(level) => self.mode = Mode::Riddle(level),
            Change::Pick(parameter, value) => self.options.set(|it| it == parameter, value),
            Change::Type(key, typed) => {
                self.typed.retain(|field| field.0 != key);
                self.typed.push((key, typed));
            }
            Change::Preset(preset) => *self = Self::new(&self.preset_setup(preset)),
        }
    }

    /// Returns what has been typed in a field, if anything has.
    pub fn typed(&self, key: &str) -> Option<&Typed> {
        self.typed.iter().find(|field| field.0 == key).map(|field| &field.1)
    }

    /// Returns the key of the field that made the last attempt to start fail, if one did.
    pub fn wrong_field(&self) -> Option<&'static str> {
        match self.error {
            Some(ParseError::NotInRange { key, .. }) => Some(key),
            _ => None,
        }
    }

    /// Returns the turn limit that the other fields imply.
    pub fn usual_limit(&self) -> Option<u32> {
        self.mode.usual_limit(&self.game().unwrap_or(self.kind.usual()))
    }

    /// Tells whether the fields are those of a named size.
    pub fn matches(&self, preset: Preset<Game>) -> bool {
        self.setup() == Ok(self.preset_setup(preset))
    }

    /// Returns the settings of a named size, in the mode that is picked.
    fn preset_setup(&self, preset: Preset<Game>) -> Setup {
        let setup = Setup::new(preset.game, self.mode);
        if self.mode == Mode::Classic {
            Setup { limit: Some(preset.turns), ..setup }
        } else {
            setup
        }
    }

    /// Returns the game that the fields describe.
    fn game(&self) -> Result<Game, ParseError> {
        let mut options = self.options.clone();
        for (Parameter { key, values }, value) in &mut options.0 {
            if let (Values::Number(range), Some(typed)) = (values, self.typed(key)) {
                *value = typed.number(key, range.clone())?;
            }
        }
        playable(self.kind.with(&options))
    }

    /// Returns the settings that the fields describe.
    pub fn setup(&self) -> Result<Setup, ParseError> {
        let (game, mode) = (self.game()?, self.mode);
        let limit = match (self.typed(LIMIT_KEY), mode.usual_limit(&game)) {
            (None, usual) => usual,
            (Some(Typed::Text(text)), None) if text.is_empty() => None,
            (Some(typed), _) => Some(typed.number(LIMIT_KEY, TURN_LIMITS)?),
        };
        Ok(Setup { game, mode, limit, any_word: self.any_word && mode == Mode::Classic })
    }

    /// Returns the settings if they can be played, and otherwise shows why not.
    pub(super) fn submit(&mut self) -> Option<Setup> {
        let setup = self.setup();
        self.failures += u32::from(setup.is_err());
        setup.map_err(|error| self.error = Some(error)).ok()
    }
}
