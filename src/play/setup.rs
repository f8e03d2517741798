//! All that a player knows about a puzzle before the first guess.

use super::mode::Mode;
use crate::games::{Game, Series, Strictness};
use crate::words::Language;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The turn limits that may be chosen.
pub const TURN_LIMITS: RangeInclusive<u32> = 1..=100;

/// Which words a secret may be. The coach is told, so that it counts the right ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vocabulary {
    /// One of the game's own secrets.
    #[default]
    Everyday,
    /// Any accepted word.
    Accepted,
    /// Any run of letters, as may each guess.
    Own,
}

/// All that a player knows about a puzzle before the first guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The game and its size.
    pub game: Game,
    /// Where the clues come from.
    pub mode: Mode,
    /// The most guesses allowed, if there is a limit.
    pub limit: Option<u32>,
    /// Which words the secret may be.
    pub vocabulary: Vocabulary,
    /// How many boards each guess is played on.
    pub boards: u32,
}

impl Setup {
    /// Returns a game in a mode, with the usual turn limit.
    pub fn new(game: Game, mode: Mode) -> Self {
        let (limit, vocabulary) = (mode.usual_limit(&game), Vocabulary::Everyday);
        Self { game, mode, limit, vocabulary, boards: 1 }
    }

    /// Returns a game's default settings.
    pub fn usual(series: impl Into<Series>) -> Self {
        let series = series.into();
        let mode = if series.has_liar { Mode::Liar } else { Mode::Classic };
        Self::new(series.usual(), mode).on_boards(series.boards)
    }

    /// Returns the settings on another number of boards. Each board has a guess of the limit.
    pub fn on_boards(self, boards: u32) -> Self {
        let limit = self.limit.map(|limit| (limit + boards).saturating_sub(self.boards).max(1));
        Self { boards, limit, ..self }
    }

    /// Tells whether each guess is played on more boards than one.
    pub fn has_several_boards(&self) -> bool {
        self.boards > 1
    }

    /// Tells whether a player can choose the secret.
    pub fn takes_secret(&self) -> bool {
        self.mode.takes_secret() && !self.has_several_boards()
    }

    /// Returns the turn limit that a link or a save means when it gives none.
    pub fn usual_limit(&self) -> Option<u32> {
        Self::new(self.game, self.mode).on_boards(self.boards).limit
    }

    /// Returns the turn limit that suits the settings, for a player who has not chosen one.
    pub fn suggested_limit(&self) -> Option<u32> {
        self.mode.suggested_limit(&self.game).map(|limit| limit + self.boards - 1)
    }

    /// Returns the series that the settings belong to.
    pub fn series(&self) -> Series {
        Series { boards: self.boards, has_liar: self.mode == Mode::Liar, ..Series::of(&self.game) }
    }

    /// Returns the series whose daily puzzles are most like the settings.
    pub fn daily_series(&self) -> Series {
        let single = Series::of(&self.game);
        single.variants().find(|&variant| variant == self.series()).unwrap_or(single)
    }

    /// Returns the settings in another language.
    pub fn in_language(self, language: Language) -> Self {
        Self { game: self.game.in_language(language), ..self }
    }

    /// Returns the settings with the game's own secrets.
    pub fn everyday(self) -> Self {
        Self { vocabulary: Vocabulary::Everyday, ..self }
    }

    /// Tells whether the secret need not be in any word list.
    pub fn is_own(&self) -> bool {
        self.vocabulary == Vocabulary::Own
    }

    /// Tells whether a game gets scores for skill and luck.
    pub fn is_scored(&self) -> bool {
        self.mode == Mode::Classic && !self.is_own()
    }

    /// Tells whether a game's review goes into the player's skill, habits and drills.
    pub fn is_studied(&self) -> bool {
        self.is_scored() && !self.has_several_boards()
    }

    /// Returns how closely a guess must follow the clues. A riddle has no rule, whatever its link
    /// says, because each refusal would be a free try.
    pub fn strictness(&self) -> Strictness {
        if self.mode.is_riddle() { Strictness::Normal } else { self.game.strictness() }
    }
}
