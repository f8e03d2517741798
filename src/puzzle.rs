//! What is to be played: the settings, and the secret.

use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::games::{Game, Kind};
use crate::query::{Fault, Query, put, put_if};
use crate::rules::Rule;
use crate::wording::quoted;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The turn limits that may be chosen.
pub const TURN_LIMITS: RangeInclusive<u32> = 1..=100;

/// All that a player knows about a puzzle before the first guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The game and its size.
    pub game: Game,
    /// The most guesses allowed, if there is a limit.
    pub limit: Option<u32>,
    /// Whether the secret may be any accepted word. The coach is told, so that it counts them all.
    pub any_word: bool,
}

impl Setup {
    /// Returns a game's default settings.
    pub fn usual(kind: Kind) -> Self {
        Self { game: kind.usual(), limit: Some(kind.usual_turns()), any_word: false }
    }

    /// Reads the settings from a query.
    pub fn read(kind: Kind, query: &Query) -> Result<Self, Fault> {
        query.choice("mode", &["classic"])?;
        let limit = Some(query.number("turns", TURN_LIMITS, kind.usual_turns())?);
        Ok(Self { game: Game::read(kind, query)?, limit, any_word: query.flag("any", false)? })
    }

    /// Adds the settings that are not the default to a query.
    pub fn write(&self, query: &mut String) {
        self.game.rules().write(query);
        let limit = self.limit.unwrap_or(0);
        put_if(limit != self.game.kind().usual_turns(), query, "turns", &limit);
        put_if(self.any_word, query, "any", &1u32);
    }

    /// Names the settings in a few words: "5 letters · hard".
    pub fn title(&self) -> String {
        let mut title = self.game.rules().size();
        if self.game.rule() != Rule::Normal {
            title += " · ";
            title += self.game.rule().name();
        }
        title
    }
}

/// One exact puzzle: the settings and the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    #[doc(hidden)]
    pub setup: Setup,
    #[doc(hidden)]
    pub secret: Code,
}

impl Puzzle {
    /// Reads a puzzle of the named game from a query such as `secret=those&rule=hard`.
    pub fn parse(game: &str, query: &str) -> Result<Self, Fault> {
        Self::read(Kind::parse(game)?, &Query::new(query).unambiguous()?)
    }

    /// Returns the puzzle that has the given settings and secret.
    #[doc(hidden)]
    pub fn new(setup: Setup, secret: Code) -> Self {
        Self { setup, secret }
    }

    /// Returns the puzzle with a secret that a player chose, which may be an uncommon word.
    #[doc(hidden)]
    pub fn chosen(setup: Setup, secret: Code, dictionary: &Dictionary) -> Self {
        let any_word = matches!(setup.game, Game::Words(words) if !dictionary.words(words.length).has_secret(&secret));
        Self::new(Setup { any_word, ..setup }, secret)
    }

    /// Deals a puzzle. `random` must return a number below the one that it is given.
    #[doc(hidden)]
    pub fn deal(setup: Setup, dictionary: &Dictionary, random: &dyn Fn(u32) -> u32) -> Self {
        let rules = setup.game.rules();
        Self::new(
            Setup { any_word: false, ..setup },
            rules.secret(random(rules.secret_count(dictionary)), dictionary),
        )
    }

    /// Reads a puzzle from a query.
    pub(crate) fn read(kind: Kind, query: &Query) -> Result<Self, Fault> {
        let text = query.get("secret").filter(|text| !text.is_empty());
        let unfit = |cause: &dyn std::fmt::Display| {
            Fault(format!("The secret {} does not fit. {cause}", quoted(text.unwrap_or_default())))
        };
        let setup = Setup::read(kind, query)?;
        let secret = setup.game.rules().read(text.ok_or("It has no secret.")?);
        Ok(Self::new(setup, secret.map_err(|refusal| unfit(&refusal))?))
    }

    /// Adds the puzzle to a query.
    pub(crate) fn write(&self, query: &mut String) {
        put(query, "secret", &self.secret);
        self.setup.write(query);
    }
}
