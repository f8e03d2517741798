//! Every address in the page, read and written in one place.

use super::challenge::Challenge;
use super::error::ParseError;
use super::setup::read_kind;
use crate::games::Kind;
use crate::play::Date;

/// A screen, as the part of the address after `#` names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The free game in progress, or a new one.
    Free(Kind),
    /// A day's puzzle, or today's.
    Daily(Kind, Option<Date>),
    /// One exact puzzle.
    Challenge(Box<Challenge>),
    /// The calendar of daily puzzles.
    Calendar(Kind),
    /// The form for a challenge with a secret of the player's choice.
    Compose(Kind),
    /// The coach, for a game that is played elsewhere.
    Assistant(Kind),
    /// A game from the history, by its id.
    Past(Kind, u64),
    /// A game's statistics and history.
    Stats(Kind),
    /// The settings and backups.
    Settings,
}

impl Route {
    /// Reads an address, with or without its `#`.
    pub fn parse(hash: &str) -> Result<Self, ParseError> {
        let path = hash.strip_prefix('#').unwrap_or(hash);
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        let unknown = || ParseError::UnknownPage(hash.into());
        Ok(match parts[..] {
            [] => Self::Free(Kind::ALL[0]),
            ["settings"] => Self::Settings,
            ["stats"] => Self::Stats(Kind::ALL[0]),
            ["stats", game] => Self::Stats(read_kind(game)?),
            [game, ref rest @ ..] => {
                let kind = read_kind(game)?;
                match *rest {
                    [] => Self::Free(kind),
                    ["daily"] => Self::Daily(kind, None),
                    ["daily", date] => {
                        let day =
                            Date::parse(date).ok_or_else(|| ParseError::NotADate(date.into()))?;
                        Self::Daily(kind, Some(day))
                    }
                    ["calendar"] => Self::Calendar(kind),
                    ["assistant"] => Self::Assistant(kind),
                    ["compose"] => Self::Compose(kind),
                    ["game", id] => {
                        Self::Past(kind, u64::from_str_radix(id, 16).map_err(|_| unknown())?)
                    }
                    ["challenge", ref token @ ..] => {
                        Self::Challenge(Box::new(Challenge::parse(kind, &token.join("/"))?))
                    }
                    _ => return Err(unknown()),
                }
            }
        })
    }

    /// Returns the game that the screen belongs to.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Free(kind)
            | Self::Daily(kind, _)
            | Self::Calendar(kind)
            | Self::Compose(kind)
            | Self::Assistant(kind)
            | Self::Past(kind, _)
            | Self::Stats(kind) => Some(*kind),
            Self::Challenge(challenge) => Some(challenge.puzzle.setup.game.kind()),
            Self::Settings => None,
        }
    }

    /// Writes the address, with its `#`.
    pub fn hash(&self) -> String {
        let game = self.kind().map_or("", Kind::name);
        let rest = match self {
            Self::Settings => return "#/settings".into(),
            Self::Stats(_) => return format!("#/stats/{game}"),
            Self::Free(_) => String::new(),
            Self::Daily(_, None) => "/daily".into(),
            Self::Daily(_, Some(date)) => format!("/daily/{date}"),
            Self::Challenge(challenge) => format!("/challenge/{}", challenge.token()),
            Self::Calendar(_) => "/calendar".into(),
            Self::Assistant(_) => "/assistant".into(),
            Self::Compose(_) => "/compose".into(),
            Self::Past(_, id) => format!("/game/{id:x}"),
        };
        format!("#/{game}{rest}")
    }
}
