//! The `solve` command, apart from its input and output, so that it runs natively and as wasm.

use super::engine::UNLIMITED;
use super::engine::search::EVERY_GUESS;
use super::field::Field;
use super::strategy::Planner;
use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::games::words::Words;
use crate::games::{Game, Kind};
use crate::puzzle::Setup;
use crate::query::{Fault, Query, put};
use crate::rules::Rule;
use crate::wording::quoted;
use std::rc::Rc;

const USAGE: &str = "Usage: solve words [--answers FILE --guesses FILE] [--hard]
       solve pegs --pegs N --colours N [--no-repeats]
       solve numbers --max N
Options: --opener GUESS, --turns N, --prove, --width N, --tree FILE, --hints, --wasm";

/// What the command needs from the machine that it runs on.
pub trait Machine {
    /// Returns a file's bytes, or why it cannot be read.
    fn read(&self, path: &str) -> Result<Vec<u8>, String>;
    /// Writes a file, or says why it cannot.
    fn write(&self, path: &str, text: &str) -> Result<(), String>;
    /// Reports progress.
    fn progress(&self, message: &str);
}

/// The options that were given, each with its value.
struct Options<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Options<'a> {
    /// Reads the options, and refuses any that a game does not take.
    fn parse(kind: Kind, mut arguments: &'a [String]) -> Result<Self, Fault> {
        let mut options = Vec::new();
        while let [option, rest @ ..] = arguments {
            let name = option.strip_prefix("--").unwrap_or_default();
            let takes_value = match (kind, name) {
                (_, "prove" | "hints") | (Kind::Words, "hard") | (Kind::Pegs, "no-repeats") => {
                    false
                }
                (_, "opener" | "turns" | "width" | "tree")
                | (Kind::Words, "answers" | "guesses")
                | (Kind::Pegs, "pegs" | "colours")
                | (Kind::Numbers, "max") => true,
                _ => {
                    return Err(Fault(format!(
                        "{} is not an option here.\n{USAGE}",
                        quoted(option)
                    )));
                }
            };
            let value = if takes_value { rest.first().map(String::as_str) } else { Some("") };
            options.push((name, value.ok_or_else(|| Fault(format!("{option} needs a value.")))?));
            arguments = &rest[usize::from(takes_value)..];
        }
        Ok(Self(options))
    }

    /// Returns an option's value.
    fn get(&self, name: &str) -> Option<&'a str> {
        self.0.iter().rev().find(|option| option.0 == name).map(|option| option.1)
    }

    /// Returns the options as a query, so that numbers are checked as they are in a link.
    fn query(&self) -> String {
        let mut query = String::new();
        for &(name, value) in self.0.iter().rev() {
            match name {
                "hard" => put(&mut query, "rule", &"hard"),
                "no-repeats" => put(&mut query, "repeats", &0),
                "turns" | "width" | "pegs" | "colours" | "max" => put(&mut query, name, &value),
                _ => {}
            }
        }
        query
    }
}

/// Reads a list of words, a line each, into order. All must have `length` letters, or the first's.
pub fn read_list(bytes: &[u8], mut length: Option<usize>) -> Result<Vec<Code>, Fault> {
    let mut words = Vec::new();
    for (index, line) in
        crate::text::decode(bytes).replace("\r\n", "\n").split(['\n', '\r']).enumerate()
    {
        for text in line.split_whitespace() {
            let length = *length.get_or_insert(text.len());
            let is_word =
                text.len() == length && text.bytes().all(|letter| letter.is_ascii_alphabetic());
            words.push(Code::parse(text).filter(|_| is_word).ok_or_else(|| {
                let length = length.min(crate::code::LONGEST);
                Fault(format!(
                    "line {}: {} is not a word of {length} letters.",
                    index + 1,
                    quoted(text)
                ))
            })?);
        }
    }
    words.sort_unstable();
    words.dedup();
    if words.is_empty() { Err("it has no words.".into()) } else { Ok(words) }
}

/// Returns the start of the game that the options describe.
fn start(game: Game, options: &Options, machine: &dyn Machine) -> Result<Field, Fault> {
    let list = |path: &str, length| {
        let bytes = machine.read(path).map_err(Fault);
        bytes
            .and_then(|bytes| read_list(&bytes, length))
            .map_err(|why| Fault(format!("{path}: {why}")))
    };
    match (options.get("answers"), options.get("guesses")) {
        (None, None) => Ok(Field::start(game, &Dictionary::default(), false)),
        (Some(answers), Some(guesses)) => {
            let secrets = list(answers, None)?;
            let length = secrets[0].symbols().len();
            let rule = if options.get("hard").is_some() { Rule::Hard } else { Rule::Normal };
            let field =
                Field::new(Game::Words(Words { length, rule }), Rc::new(secrets), Rc::default());
            Ok(field.limited_to(list(guesses, Some(length))?))
        }
        _ => Err("Give --answers and --guesses together.".into()),
    }
}

/// Solves a whole game, and returns the result line without its time.
pub fn solve(arguments: &[String], machine: &dyn Machine) -> Result<String, Fault> {
    let [game, arguments @ ..] = arguments else { return Err(USAGE.into()) };
    let kind = Kind::parse(game).map_err(|why| Fault(format!("{why}\n{USAGE}")))?;
    let options = Options::parse(kind, arguments)?;
    let query = options.query();
    let query = Query::new(&query);
    let field = start(Game::read(kind, &query)?, &options, machine)?;
    let turns =
        query.number("turns", 1..=UNLIMITED, if kind == Kind::Words { 6 } else { UNLIMITED })?;
    let width = match options.get("prove") {
        Some(_) => EVERY_GUESS,
        None => query.number("width", 1..=1_000_000, usual_width(&field))?,
    };
    let opener = options.get("opener").map(|text| {
        let guess =
            field.game.rules().read(text).map_err(|why| Fault(format!("--opener: {why}")))?;
        let listed = field.guesses.binary_search(&guess).map(|_| guess);
        listed.map_err(|_| Fault(format!("--opener: {} is not among the guesses.", quoted(text))))
    });

    let progress = |message: &str| machine.progress(message);
    let mut planner = Planner::new(width, &progress);
    let planned = if options.get("hints").is_some() {
        let clash = ["answers", "opener", "prove", "width"]
            .into_iter()
            .find(|name| options.get(name).is_some());
        if let Some(name) = clash {
            return Err(Fault(format!("--hints plays as the page does, so it takes no --{name}.")));
        }
        let limit = (turns != UNLIMITED).then_some(turns);
        planner.follow_hints(&Setup { game: field.game, limit, ..Setup::usual(kind) }, &field, &[])
    } else {
        planner.plan(&field, &[], opener.transpose()?, turns)
    };
    planned.ok_or_else(|| {
        Fault(format!("No strategy was found that always wins within {turns} guesses."))
    })?;
    if let Some(path) = options.get("tree") {
        let line =
            |line: &Vec<Code>| line.iter().map(Code::as_str).collect::<Vec<_>>().join(" ") + "\n";
        let tree: String = planner.lines.iter().map(line).collect();
        machine.write(path, &tree).map_err(|why| Fault(format!("{path}: {why}")))?;
    }
    Ok(format!("total={} worst={} proven={}", planner.total(), planner.worst(), planner.is_proven))
}

/// Returns the width that is a fair trade of time for total in a game.
fn usual_width(field: &Field) -> u32 {
    match field.game {
        Game::Pegs(_) if field.secrets.len() > 100_000 => 1,
        Game::Pegs(_) if field.secrets.len() > 10_000 => 3,
        Game::Words(words) if words.rule == Rule::Hard => 250,
        Game::Words(_) => 100,
        _ => 16,
    }
}
