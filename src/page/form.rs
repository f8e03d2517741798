//! The fields of the new-game sheet. Each holds the player's choice, which no other field undoes.

use super::typed::Typed;
use crate::format::{LIMIT_KEY, ParseError, playable};
use crate::games::{Game, Kind, Options, Parameter, Preset, Strictness, Values};
use crate::play::{Level, Mode, Setup, TURN_LIMITS};
use crate::words::Language;

/// A change to one field of the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Picks a mode.
    Mode(Mode),
    /// Picks how many boards a classic game has.
    Boards(u32),
    /// Picks a riddle's level.
    Level(Level),
    /// Picks how many tries a riddle gives.
    Tries(u32),
    /// Picks a value for one of the game's parameters.
    Pick(&'static Parameter, u32),
    /// Types in the field that has a key: a parameter's, or `LIMIT_KEY`.
    Type(&'static str, Typed),
    /// Fills in a named size.
    Preset(Preset<Game>),
    /// Shows or hides the fields beyond the mode and the preset.
    Unfold(bool),
}

/// What the settings are wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A free game.
    Play,
    /// A secret for a friend.
    Compose,
    /// A game that is played elsewhere.
    Assist,
    /// Two players who pass the phone.
    PassThePhone,
    /// A secret of the player's that the coach guesses.
    CoachGuesses,
}

/// Why the sheet's settings cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    /// A field is wrong.
    Field(ParseError),
    /// The mode has no secret that a player could choose.
    NoSecretToSet(Mode),
    /// The assistant cannot follow the mode.
    NotAssisted(Mode),
}

/// The state of the new-game sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// The game that it sets up.
    pub kind: Kind,
    /// The values that are picked, or that stand until something is typed.
    pub options: Options,
    /// How many tries a riddle gives.
    pub tries: u32,
    /// Why the last attempt to start failed.
    pub complaint: Option<Complaint>,
    /// How many attempts have failed, so that the same failure twice can be told apart.
    pub failures: u32,
    /// Whether the fields beyond the mode and the preset are on show.
    pub is_unfolded: bool,
    /// Whether it sets up a game for two players, which is classic and has one board.
    pub is_for_two: bool,
    mode: Mode,
    boards: u32,
    level: Level,
    /// What has been typed, by each field's key.
    typed: Vec<(&'static str, Typed)>,
}

impl Form {
    /// Returns a form filled in with some settings.
    pub fn new(setup: &Setup) -> Self {
        let Setup { game, mode, limit, boards, .. } = *setup;
        let own_limit = limit.filter(|_| !mode.is_riddle() && limit != setup.suggested_limit());
        let mut presets = game.kind().presets().into_iter();
        let is_preset = presets.any(|preset| preset.game.in_language(game.language()) == game);
        Self {
            kind: game.kind(),
            options: game.options(),
            tries: limit.filter(|_| mode.is_riddle()).unwrap_or(1),
            complaint: None,
            failures: 0,
            is_unfolded: !is_preset || own_limit.is_some(),
            is_for_two: false,
            mode,
            boards,
            level: if let Mode::Riddle(level) = mode { level } else { Level::Easy },
            typed: Vec::from_iter(own_limit.map(|it| (LIMIT_KEY, Typed::Text(it.to_string())))),
        }
    }

    /// Returns a form filled in with the settings of a game for two players.
    pub(super) fn for_two(setup: &Setup) -> Self {
        Self { is_for_two: true, ..Self::new(setup) }
    }

    /// Changes a field.
    pub fn change(&mut self, change: Change) {
        self.complaint.take_if(|_| !matches!(change, Change::Unfold(_)));
        match change {
            Change::Unfold(is_unfolded) => self.is_unfolded = is_unfolded,
            Change::Mode(mode) => self.mode = mode,
            Change::Boards(boards) => self.boards = boards,
            Change::Level(level) => self.level = level,
            Change::Tries(tries) => self.tries = tries,
            Change::Pick(parameter, value) => self.options.set(|it| it == parameter, value),
            Change::Type(key, typed) => {
                self.typed.retain(|field| field.0 != key);
                self.typed.push((key, typed));
            }
            Change::Preset(preset) => {
                self.typed.retain(|field| field.0 == LIMIT_KEY);
                self.options = self.options_of(preset);
            }
        }
    }

    /// Returns the mode that is picked.
    pub fn mode(&self) -> Mode {
        if self.mode.is_riddle() { Mode::Riddle(self.level) } else { self.mode }
    }

    /// Returns how many boards are picked. Only a classic game can have several.
    pub fn boards(&self) -> u32 {
        if self.mode == Mode::Classic { self.boards } else { 1 }
    }

    /// Tells whether a rule can be picked. A rule's refusals would solve a riddle, and no guess can
    /// follow the clues of several boards.
    pub fn takes_rule(&self) -> bool {
        !self.mode.is_riddle() && self.boards() == 1
    }

    /// Returns what has been typed in a field, if anything has.
    pub fn typed(&self, key: &str) -> Option<&Typed> {
        self.typed.iter().find(|field| field.0 == key).map(|field| &field.1)
    }

    /// Returns the key of the field that made the last attempt to start fail, if one did.
    pub fn wrong_field(&self) -> Option<&'static str> {
        match self.complaint {
            Some(Complaint::Field(ParseError::NotInRange { key, .. })) => Some(key),
            _ => None,
        }
    }

    /// Returns the turn limit that suits the other fields.
    pub fn suggested_limit(&self) -> Option<u32> {
        let game = self.game().unwrap_or(self.kind.with(&self.options));
        Setup::new(game, self.mode).on_boards(self.boards()).suggested_limit()
    }

    /// Returns the turns that best play needs to be sure of a win, if the limit is lower.
    pub fn turns_wanting(&self) -> Option<u32> {
        let Setup { game, mode, limit, boards, .. } = self.setup().ok()?;
        let needed = mode.sure_limit(&game).unwrap_or(boards);
        limit.is_some_and(|limit| limit < needed).then_some(needed)
    }

    /// Tells whether the fields are those of a named size.
    pub fn matches(&self, preset: Preset<Game>) -> bool {
        self.game().is_ok_and(|game| game.options() == self.options_of(preset))
    }

    /// Returns the language that is picked.
    pub fn language(&self) -> Language {
        self.kind.with(&self.options).language()
    }

    /// Tells whether the game can be played at a length, in the language that is picked.
    pub fn offers_length(&self, length: usize) -> bool {
        !self.kind.with(&self.options).at_length(length).lacks_list()
    }

    /// Returns the options of a named size, under the rule and in the language that are picked.
    fn options_of(&self, preset: Preset<Game>) -> Options {
        let picked = self.kind.with(&self.options);
        preset.game.under(picked.strictness()).in_language(picked.language()).options()
    }

    /// Returns the game that the fields describe.
    fn game(&self) -> Result<Game, ParseError> {
        let mut options = self.options.clone();
        for (Parameter { key, values }, value) in &mut options.0 {
            if let (Values::Number(range), Some(typed)) = (values, self.typed(key)) {
                *value = typed.number(key, range.clone())?;
            }
        }
        playable(self.kind.with(&options).in_language(self.language()))
    }

    /// Returns the settings that the fields describe.
    pub fn setup(&self) -> Result<Setup, ParseError> {
        let game = self.game()?;
        let game = if self.takes_rule() { game } else { game.under(Strictness::Normal) };
        let limit = match self.typed(LIMIT_KEY).filter(|typed| !typed.is_blank()) {
            _ if self.mode.is_riddle() => Some(self.tries),
            Some(typed) => Some(typed.number(LIMIT_KEY, TURN_LIMITS)?),
            None => self.suggested_limit(),
        };
        Ok(Setup { limit, boards: self.boards(), ..Setup::new(game, self.mode()) })
    }

    /// Returns the settings if they suit a purpose, and otherwise shows why not.
    pub(super) fn submit(&mut self, purpose: Purpose) -> Option<Setup> {
        let mode = self.mode();
        let setup = match purpose {
            Purpose::Compose if !mode.takes_secret() => Err(Complaint::NoSecretToSet(mode)),
            Purpose::Assist if mode != Mode::Classic => Err(Complaint::NotAssisted(mode)),
            Purpose::Play => self.setup().map_err(Complaint::Field),
            _ => self.setup().map(|setup| setup.on_boards(1)).map_err(Complaint::Field),
        };
        self.failures += u32::from(setup.is_err());
        self.is_unfolded |= matches!(setup, Err(Complaint::Field(_)));
        setup.map_err(|complaint| self.complaint = Some(complaint)).ok()
    }
}
