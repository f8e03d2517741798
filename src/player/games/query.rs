//! The questions that can be asked of the saved games.

use crate::format::{GameSummary, Identity, Origin};
use crate::games::Series;
use crate::play::Date;
use crate::scoring::Code;
use crate::words::Language;

/// Which saved games are wanted. Each takes in every copy of a game, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameQuery {
    /// Every game.
    All,
    /// Those of a date, or with an id. A daily puzzle has an id too.
    Game(Identity),
    /// The daily puzzles of one series.
    Dailies(Series),
    /// The daily puzzles of this date and later.
    DailiesFrom(Date),
    /// The daily puzzles in any language but this.
    DailiesNotIn(Language),
    /// Those that came from a link.
    Challenges,
    /// Those whose first secret is this one, or with `None`, those against the adversary.
    Secret(Option<Code>),
    /// Those whose secret need not be in any word list.
    OwnWords,
}

impl GameQuery {
    /// Tells whether a game is one of those wanted.
    pub fn admits(&self, game: &GameSummary) -> bool {
        match *self {
            Self::All => true,
            Self::Game(Identity::Id(id)) => game.id == id,
            Self::Game(Identity::Daily(date)) => game.origin == Origin::Daily(date),
            Self::Dailies(series) => {
                matches!(game.origin, Origin::Daily(_)) && game.series == series
            }
            Self::DailiesFrom(first) => matches!(game.origin, Origin::Daily(date) if date >= first),
            Self::DailiesNotIn(language) => {
                matches!(game.origin, Origin::Daily(_)) && game.series.language != language
            }
            Self::Challenges => matches!(game.origin, Origin::Challenge(_)),
            Self::Secret(secret) => game.secret == secret,
            Self::OwnWords => game.setup.is_own(),
        }
    }
}
