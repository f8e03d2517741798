//! The ways to play a game. Each has its own source of clues, and its own turn limit.

use super::liar;
use crate::games::{Game, Kind};
use crate::scoring::Scoring;
use crate::words::Dictionary;
use serde::{Deserialize, Serialize};

/// The most clues that a riddle has.
pub const MOST_CLUES: usize = 8;

/// How hard a riddle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// One clue does most of the work.
    Easy,
    /// The best clue does about half.
    Medium,
    /// No clue says much by itself.
    Hard,
}

impl Level {
    /// Every level, the default first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Returns the level's name in links and saves.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// A way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// A secret is drawn at random, and every clue is true.
    #[default]
    Classic,
    /// There is no secret: each clue is the one that keeps the most secrets possible.
    Adversary,
    /// The board starts with clues that leave exactly one secret.
    Riddle(Level),
    /// One clue may be a lie.
    Liar,
}

impl Mode {
    /// Returns the modes that a game has, the default first.
    pub fn offered(kind: Kind) -> [Self; 3] {
        // Only "too low" and "too high" have an opposite, and they make a dull riddle.
        let is_order = kind.usual().scoring().is_order();
        let own = if is_order { Self::Liar } else { Self::Riddle(Level::Easy) };
        [Self::Classic, Self::Adversary, own]
    }

    /// Returns the mode's name in links and saves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adversary => "adversary",
            Self::Riddle(_) => "riddle",
            Self::Liar => "liar",
        }
    }

    /// Returns the mode as `offered` lists it, whatever its level.
    pub fn as_offered(self) -> Self {
        if self.is_riddle() { Self::Riddle(Level::Easy) } else { self }
    }

    /// Tells whether this is a riddle.
    pub fn is_riddle(self) -> bool {
        matches!(self, Self::Riddle(_))
    }

    /// Tells whether a player can choose the secret.
    pub fn takes_secret(self) -> bool {
        matches!(self, Self::Classic | Self::Liar)
    }

    /// Returns the turns in which best play is sure to win, where that is known without a search.
    pub fn sure_limit(self, game: &Game) -> Option<u32> {
        match (self, game.scoring()) {
            (Self::Liar, Scoring::Order { max }) => Some(liar::turns_needed(max, 0)),
            (_, Scoring::Order { max }) => Some(max.ilog2() + 1),
            _ => None,
        }
    }

    /// Returns the turn limit that suits a size, for a player who has not chosen one.
    pub fn suggested_limit(self, game: &Game) -> Option<u32> {
        let preset = game.kind().presets().into_iter().find(|it| it.game.size() == game.size());
        let needed = match game.scoring() {
            // Four guesses for each five bits gives the presets' limits, where it is over ten.
            Scoring::Counts { .. } if self == Self::Classic => {
                let codes = u64::from(game.secret_count(&Dictionary::empty()));
                // A form may hold a size that has no codes, until it is refused.
                (2 * codes.pow(2).checked_ilog2().unwrap_or(0)).div_ceil(5)
            }
            _ => self.sure_limit(game).unwrap_or(0),
        };
        match preset.filter(|_| self == Self::Classic) {
            Some(preset) => Some(preset.turns),
            None => Some(self.usual_limit(game)?.max(needed)),
        }
    }

    /// Returns the turn limit that a link or a save means when it gives none.
    pub fn usual_limit(self, game: &Game) -> Option<u32> {
        match (self, game.scoring()) {
            (Self::Adversary, _) => None,
            (Self::Riddle(_), _) => Some(1),
            (Self::Liar, Scoring::Order { max }) => Some(liar::turns_needed(max, 0)),
            _ => Some(game.kind().usual_turns()),
        }
    }
}
