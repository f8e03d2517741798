//! A game's settings in a query.

use super::error::ParseError;
use super::query::{Query, QueryWriter, whole_number};
use crate::games::{Game, Kind, Parameter, Strictness, Values};
use crate::play::{Level, Mode, Setup, TURN_LIMITS, Vocabulary};
use crate::words::Language;

/// The key of the turn limit.
pub const LIMIT_KEY: &str = "turns";

/// The key of the words' language.
pub const LANGUAGE_KEY: &str = "lang";
/// The key that lets the secret be any run of letters.
pub const OWN_KEY: &str = "own";

/// The key that has a secret for each of several boards.
pub const SECRETS_KEY: &str = "secrets";

/// Returns the language that a query names, or else English.
pub fn read_language(query: &Query) -> Result<Language, ParseError> {
    query.choice(LANGUAGE_KEY, &Language::ALL, Language::code)
}

/// Returns the game that has a name.
pub fn read_kind(name: &str) -> Result<Kind, ParseError> {
    Kind::named(name).ok_or_else(|| ParseError::UnknownGame(name.into()))
}

/// Refuses a game whose options do not go together.
pub fn playable(game: Game) -> Result<Game, ParseError> {
    if game.is_playable() { Ok(game) } else { Err(ParseError::Unplayable(game)) }
}

/// Returns the value that a query gives to one of a game's parameters, if it gives one.
fn read_option(
    kind: Kind,
    parameter: &Parameter,
    query: &Query,
) -> Result<Option<u32>, ParseError> {
    let key = parameter.key;
    match &parameter.values {
        Values::Length(range) if query.get(key).is_none() => {
            let alphabet = read_language(query).unwrap_or_default().alphabet();
            let secret = query.get("secret").or(query.list(SECRETS_KEY).first().copied());
            match secret.map(|secret| alphabet.fold(secret).chars().count() as u32) {
                Some(length) if !range.contains(&length) => {
                    Err(ParseError::SecretLength(kind, range.clone()))
                }
                implied => Ok(implied),
            }
        }
        Values::Length(range) | Values::Number(range) => query.number(key, range.clone()),
        Values::Flag => query.number(key, 0..=1),
        Values::Language => Ok(Some(read_language(query)?.index())),
        Values::Strictness(offered) => {
            Ok(Some(query.choice(key, offered, Strictness::name)? as u32))
        }
    }
}

/// Reads a game's options.
pub fn read_game(kind: Kind, query: &Query) -> Result<Game, ParseError> {
    let mut options = kind.usual().options();
    for (parameter, value) in &mut options.0 {
        *value = read_option(kind, parameter, query)?.unwrap_or(*value);
    }
    playable(kind.with(&options))
}

/// Reads how many boards there are, which is how many secrets.
fn read_boards(game: Game, mode: Mode, query: &Query) -> Result<u32, ParseError> {
    let (kind, boards) = (game.kind(), query.list(SECRETS_KEY).len() as u32);
    let is_plain = mode == Mode::Classic
        && game.strictness() == Strictness::Normal
        && query.get("secret").is_none()
        && !query.flag(OWN_KEY)?;
    match boards {
        0 => Ok(1),
        _ if boards == 1 || !kind.boards().contains(&boards) => Err(ParseError::BoardCount(kind)),
        _ if !is_plain => Err(ParseError::BoardsNotPlain),
        _ => Ok(boards),
    }
}

/// Reads a game's options, its mode and its turn limit.
pub fn read_setup(kind: Kind, query: &Query) -> Result<Setup, ParseError> {
    let game = read_game(kind, query)?;
    let mode = match query.choice("mode", &Mode::offered(kind), Mode::name)? {
        Mode::Riddle(_) => Mode::Riddle(query.choice("level", &Level::ALL, Level::name)?),
        mode => mode,
    };
    let usual = Setup::new(game, mode).on_boards(read_boards(game, mode, query)?);
    let limit = match (query.get(LIMIT_KEY), usual.limit) {
        (None, usual) | (Some(""), usual @ None) => usual,
        (Some(text), _) => Some(whole_number(LIMIT_KEY, text, TURN_LIMITS)?),
    };
    let vocabulary = match (query.flag(OWN_KEY)?, query.flag("any")?) {
        _ if mode != Mode::Classic => Vocabulary::Everyday,
        (true, _) if game.word_list().is_some() => Vocabulary::Own,
        (_, true) => Vocabulary::Accepted,
        _ => Vocabulary::Everyday,
    };
    match game.word_list().filter(|list| !list.exists() && vocabulary != Vocabulary::Own) {
        Some(list) => Err(ParseError::NoWordList(list)),
        None => Ok(Setup { limit, vocabulary, ..usual }),
    }
}

/// Adds the settings that are not the default to a query.
pub fn write_setup(setup: &Setup, query: &mut QueryWriter) {
    let (options, usual) = (setup.game.options(), setup.game.kind().usual().options());
    for &(parameter, value) in options.0.iter().filter(|option| !usual.0.contains(option)) {
        match parameter.values {
            Values::Strictness(_) => {
                query.put(parameter.key, &options.strictness(parameter).name())
            }
            Values::Language => query.put(parameter.key, &setup.game.language().code()),
            _ => query.put(parameter.key, &value),
        }
    }
    query.put_if(setup.mode != Mode::Classic, "mode", &setup.mode.name());
    if let Mode::Riddle(level) = setup.mode {
        query.put("level", &level.name());
    }
    if let Some(limit) = setup.limit {
        query.put_if(setup.limit != setup.usual_limit(), LIMIT_KEY, &limit);
    }
    query.put_flag("any", setup.vocabulary == Vocabulary::Accepted);
    query.put_flag(OWN_KEY, setup.is_own());
}
