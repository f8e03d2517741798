//! The ways to play a game. Each changes only where the clues come from.

pub mod adversary;
pub mod liar;
pub mod riddle;

use crate::games::{Game, Kind};
use crate::query::{Fault, Query, put, put_if};
use riddle::Level;
use serde::{Deserialize, Serialize};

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
        let own = if kind == Kind::Numbers { Self::Liar } else { Self::Riddle(Level::Easy) };
        [Self::Classic, Self::Adversary, own]
    }

    /// Returns the mode's name in links and saves, its title, and a line that explains it.
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Classic => ["classic", "Classic", "Find a secret that was picked at random."],
            Self::Adversary => [
                "adversary",
                "Adversary",
                "No secret is picked: each clue dodges you until only one is left.",
            ],
            Self::Riddle(_) => [
                "riddle",
                "Riddle",
                "The clues are on the board, and only one answer fits them all.",
            ],
            Self::Liar => {
                ["liar", "Liar", "One answer may be a lie. Guess a number again to check it."]
            }
        }
    }

    /// Returns the mode's name in links and saves.
    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    /// Returns the mode's name for the player.
    pub fn title(self) -> &'static str {
        self.words()[1]
    }

    /// Explains the mode in a line.
    pub fn explanation(self) -> &'static str {
        self.words()[2]
    }

    /// Tells whether this is a riddle.
    pub fn is_riddle(self) -> bool {
        matches!(self, Self::Riddle(_))
    }

    /// Returns the turn limit that a link or a save means when it gives none.
    pub fn usual_limit(self, game: &Game) -> Option<u32> {
        match (self, game) {
            (Self::Adversary, _) => None,
            (Self::Riddle(_), _) => Some(1),
            (Self::Liar, Game::Numbers(numbers)) => Some(liar::turns_needed(numbers.max, 0)),
            _ => Some(game.kind().usual_turns()),
        }
    }

    /// Reads the mode from a query.
    pub fn read(kind: Kind, query: &Query) -> Result<Self, Fault> {
        if query.get("mode").is_none() {
            return Ok(Self::Classic);
        }
        let offered = Self::offered(kind);
        Ok(match offered[query.choice("mode", &offered.map(Self::name))?] {
            Self::Riddle(_) => Self::Riddle(Level::ALL[query.choice("level", &Level::NAMES)?]),
            mode => mode,
        })
    }

    /// Adds the mode to a query.
    pub fn write(self, query: &mut String) {
        put_if(self != Self::Classic, query, "mode", &self.name());
        if let Self::Riddle(level) = self {
            put(query, "level", &Level::NAMES[level as usize]);
        }
    }
}
