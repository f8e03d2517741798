//! The command line.

use hunch::coach::engine::UNLIMITED;
use hunch::coach::protocol::Recommendation;
use hunch::coach::solve::autoplay::Pick;
use hunch::format::{ParseError, playable, read_kind, whole_number};
use hunch::games::{Game, Kind, Parameter, Strictness, Values};
use hunch::text::Text;
use lexopt::prelude::*;

/// What the command was asked to do.
pub struct Options {
    pub game: Game,
    /// The most guesses allowed, which may be `UNLIMITED`.
    pub turns: u32,
    /// The file of secrets, in place of the built-in ones.
    pub answers: Option<String>,
    /// The file of accepted guesses.
    pub guesses: Option<String>,
    pub opener: Option<String>,
    /// How many guesses to try in each position.
    pub width: Option<u32>,
    /// Whether to try every guess.
    pub prove: bool,
    /// Whether to play by the page's hints, in place of a search.
    pub hints: bool,
    /// Which guess of each hint is played.
    pub pick: Pick,
    /// The file of answers to play by the assistant's hints, in place of a search.
    pub assistant: Option<String>,
    /// The file of games on several boards to play by the page's hints, in place of a search.
    pub games: Option<String>,
    /// Whether `turns` was given.
    pub has_own_limit: bool,
    /// The file to write the plan to.
    pub tree: Option<String>,
}

/// An option that sets one of a game's parameters.
struct GameOption {
    name: String,
    parameter: &'static Parameter,
    /// The value that it sets, unless it is followed by one.
    value: Option<u32>,
}

/// Returns the options that change how a game is solved. A word list brings its own length.
fn game_options(kind: Kind) -> Vec<GameOption> {
    let option = |(parameter, usual): (&'static Parameter, u32)| {
        let (name, value) = match parameter.values {
            Values::Length(_) if kind.has_words() => return None,
            Values::Length(_) | Values::Number(_) => (parameter.key.into(), None),
            Values::Flag if usual == 1 => (format!("no-{}", parameter.key), Some(0)),
            Values::Strictness(offered) if offered.contains(&Strictness::Hard) => {
                (Strictness::Hard.name().into(), Some(Strictness::Hard as u32))
            }
            Values::Flag | Values::Language | Values::Strictness(_) => return None,
        };
        Some(GameOption { name, parameter, value })
    };
    kind.usual().options().0.into_iter().filter_map(option).collect()
}

/// Returns how the command is used.
pub fn usage() -> String {
    let line = |kind: Kind| {
        let lists = if kind.has_words() {
            " [--answers FILE --guesses FILE] [--assistant FILE] [--everyday]"
        } else {
            ""
        };
        let own = game_options(kind).into_iter().map(|option| match option.value {
            Some(_) => format!(" [--{}]", option.name),
            None => format!(" [--{} N]", option.name),
        });
        let games = if kind.boards().len() > 1 { " [--games FILE]" } else { "" };
        format!("solve {}{lists}{games}{}", kind.name(), own.collect::<String>())
    };
    let common = "--opener GUESS, --turns N, --prove, --width N, --tree FILE, --hints, --wasm";
    format!("Usage: {}\nOptions: {common}", Kind::ALL.map(line).join("\n       "))
}

/// Reads the command line. Returns nothing if it asks for help.
pub fn parse(arguments: Vec<String>) -> Result<Option<Options>, String> {
    let mut parser = lexopt::Parser::from_args(arguments);
    let mut read = || match parser.next()? {
        Some(Short('h') | Long("help")) => Ok(None),
        Some(Value(game)) => {
            let kind = read_kind(&game.string()?).map_err(explained)?;
            parse_options(kind, &mut parser)
        }
        _ => Err("Name a game.".into()),
    };
    read().map_err(|mistake| format!("{mistake}\n{}", usage()))
}

/// Reads the options that follow the name of a game. Returns nothing if they ask for help.
fn parse_options(
    kind: Kind,
    parser: &mut lexopt::Parser,
) -> Result<Option<Options>, lexopt::Error> {
    let (own, mut values) = (game_options(kind), kind.usual().options());
    let mut options = Options {
        game: kind.usual(),
        turns: if kind.has_words() { kind.usual_turns() } else { UNLIMITED },
        answers: None,
        guesses: None,
        opener: None,
        width: None,
        prove: false,
        hints: false,
        pick: Recommendation::sharpest,
        assistant: None,
        games: None,
        has_own_limit: false,
        tree: None,
    };
    let text = |parser: &mut lexopt::Parser| parser.value()?.string();
    let number =
        |parser: &mut _, key, range| whole_number(key, &text(parser)?, range).map_err(explained);
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(None),
            Long("answers") if kind.has_words() => options.answers = Some(text(parser)?),
            Long("guesses") if kind.has_words() => options.guesses = Some(text(parser)?),
            Long("assistant") if kind.has_words() => options.assistant = Some(text(parser)?),
            Long("opener") => options.opener = Some(text(parser)?),
            Long("games") if kind.boards().len() > 1 => options.games = Some(text(parser)?),
            Long("turns") => {
                options.turns = number(parser, "turns", 1..=UNLIMITED)?;
                options.has_own_limit = true;
            }
            Long("width") => options.width = Some(number(parser, "width", 1..=1_000_000)?),
            Long("prove") => options.prove = true,
            Long("hints") => options.hints = true,
            Long("everyday") if kind.has_words() => {
                options.hints = true;
                options.pick = |hint| hint.guess;
            }
            Long("tree") => options.tree = Some(text(parser)?),
            _ => {
                let Some(option) = own.iter().find(|option| argument == Long(&option.name)) else {
                    return Err(argument.unexpected());
                };
                let value = match &option.parameter.values {
                    Values::Length(range) | Values::Number(range) => {
                        number(parser, option.parameter.key, range.clone())?
                    }
                    _ => option.value.unwrap_or_default(),
                };
                values.set(|parameter| parameter == option.parameter, value);
            }
        }
    }
    options.game = playable(kind.with(&values)).map_err(explained)?;
    Ok(Some(options))
}

/// Puts an error into words.
fn explained(error: ParseError) -> lexopt::Error {
    Text::ENGLISH.parse_error(&error).into()
}
