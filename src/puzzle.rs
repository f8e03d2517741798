//! What is to be played: the settings, and the secret.

use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::games::{Game, Kind};
use crate::modes::{Mode, riddle};
use crate::query::{Fault, Query, put_if, put_list};
use crate::rules::Rule;
use crate::scoring::Turn;
use crate::wording::quoted;
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// The turn limits that may be chosen.
pub const TURN_LIMITS: RangeInclusive<u32> = 1..=100;

/// All that a player knows about a puzzle before the first guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The game and its size.
    pub game: Game,
    /// Where the clues come from.
    pub mode: Mode,
    /// The most guesses allowed, if there is a limit.
    pub limit: Option<u32>,
    /// Whether the secret may be any accepted word. The coach is told, so that it counts them all.
    pub any_word: bool,
}

impl Setup {
    /// Returns a game's default settings.
    pub fn usual(kind: Kind) -> Self {
        Self {
            game: kind.usual(),
            mode: Mode::Classic,
            limit: Some(kind.usual_turns()),
            any_word: false,
        }
    }

    /// Reads the settings from a query.
    pub fn read(kind: Kind, query: &Query) -> Result<Self, Fault> {
        let (game, mode) = (Game::read(kind, query)?, Mode::read(kind, query)?);
        let limit = match (query.get("turns"), mode.usual_limit(&game)) {
            (None, usual) | (Some(""), usual @ None) => usual,
            _ => Some(query.number("turns", TURN_LIMITS, 0)?),
        };
        let any_word = query.flag("any", false)? && mode == Mode::Classic;
        Ok(Self { game, mode, limit, any_word })
    }

    /// Adds the settings that are not the default to a query.
    pub fn write(&self, query: &mut String) {
        self.game.rules().write(query);
        self.mode.write(query);
        put_if(
            self.limit != self.mode.usual_limit(&self.game),
            query,
            "turns",
            &self.limit.unwrap_or(0),
        );
        put_if(self.any_word, query, "any", &1u32);
    }

    /// Reads a code from outside. `role` says what it is, for the message if it does not fit.
    pub fn read_code(&self, role: &str, text: &str) -> Result<Code, Fault> {
        let code = self.game.rules().read(text);
        code.map_err(|cause| Fault(format!("The {role} {} does not fit. {cause}", quoted(text))))
    }

    /// Returns the same game in the classic mode, which is the only one that a player can set a
    /// secret for or ask the assistant about.
    pub fn classic(self) -> Self {
        match self.mode {
            Mode::Classic => self,
            _ => Self { game: self.game, ..Self::usual(self.game.kind()) },
        }
    }

    /// Names the settings in a few words: "5 letters · hard".
    pub fn title(&self) -> String {
        let mut title = self.game.rules().size();
        if self.mode != Mode::Classic {
            title = format!("{} · {title}", self.mode.title());
        }
        if let Mode::Riddle(level) = self.mode {
            title += " · ";
            title += riddle::Level::NAMES[level as usize];
        } else if self.game.rule() != Rule::Normal {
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
    /// Against the adversary, this is the witness, which is empty before the first guess.
    #[doc(hidden)]
    pub secret: Code,
    /// The clues that a riddle starts with.
    #[doc(hidden)]
    pub given: Vec<Turn>,
    /// The turn on which the liar lies, counting from 1, or 0 for none.
    #[doc(hidden)]
    pub lie: u32,
}

impl Puzzle {
    /// Reads a puzzle of the named game from a query such as `secret=those&rule=hard`.
    pub fn parse(game: &str, query: &str) -> Result<Self, Fault> {
        Self::read(Kind::parse(game)?, &Query::new(query).unambiguous()?)
    }

    /// Returns the puzzle that has the given settings and secret.
    #[doc(hidden)]
    pub fn new(setup: Setup, secret: Code) -> Self {
        Self { setup, secret, given: Vec::new(), lie: 0 }
    }

    /// Returns the puzzle with a secret that a player chose, which may be an uncommon word.
    #[doc(hidden)]
    pub fn chosen(setup: Setup, secret: Code, dictionary: &Dictionary) -> Self {
        let any_word = matches!(setup.game, Game::Words(words) if !dictionary.words(words.length).has_secret(&secret));
        Self::new(Setup { any_word, ..setup }, secret)
    }

    /// Deals a puzzle in any mode but a riddle, which a `Setter` sets. `random` must return a
    /// number below the one that it is given.
    #[doc(hidden)]
    pub fn deal(setup: Setup, dictionary: &Dictionary, random: &dyn Fn(u32) -> u32) -> Self {
        let (rules, setup) = (setup.game.rules(), Setup { any_word: false, ..setup });
        let count = rules.secret_count(dictionary);
        let puzzle = Self::new(setup, rules.secret(random(count), dictionary));
        match setup.mode {
            Mode::Adversary => Self { secret: Code::default(), ..puzzle },
            // The lie falls on one of the guesses that halving takes, or on none.
            Mode::Liar => Self { lie: random(count.ilog2() + 2), ..puzzle },
            _ => puzzle,
        }
    }

    /// Reads a puzzle from a query.
    pub(crate) fn read(kind: Kind, query: &Query) -> Result<Self, Fault> {
        let setup = Setup::read(kind, query)?;
        let secret = match (query.get("secret"), setup.mode) {
            (None, Mode::Adversary) => Code::default(),
            (_, Mode::Adversary) => return Err("The adversary takes no secret.".into()),
            (None, _) => return Err("It has no secret.".into()),
            (Some(text), _) => setup.read_code("secret", text)?,
        };
        let mut puzzle = Self::new(setup, secret);
        if setup.mode == Mode::Liar {
            puzzle.lie = query.number("lie", 0..=*TURN_LIMITS.end(), 0)?;
        } else if setup.mode.is_riddle() {
            for text in query.list("given") {
                let guess = setup.read_code("clue", text)?;
                puzzle.given.push(Turn { guess, clue: setup.game.rules().score(&guess, &secret) });
            }
            let is_spoilt = puzzle.given.iter().any(|turn| turn.guess == secret);
            if is_spoilt || !(1..=riddle::MOST_CLUES).contains(&puzzle.given.len()) {
                return Err("A riddle needs 1 to 8 clues, none of them its secret.".into());
            }
        }
        Ok(puzzle)
    }

    /// Adds the puzzle to a query.
    pub(crate) fn write(&self, query: &mut String) {
        put_if(self.setup.mode != Mode::Adversary, query, "secret", &self.secret);
        self.setup.write(query);
        put_if(self.lie > 0, query, "lie", &self.lie);
        put_list(query, "given", &mut self.given.iter().map(|turn| &turn.guess as &dyn Display));
    }
}
