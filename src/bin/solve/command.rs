//! Solves the game that the options describe.

use crate::machine;
use crate::options::Options;
use hunch::coach::candidates::Candidates;
use hunch::coach::engine::UNLIMITED;
use hunch::coach::engine::search::EVERY_GUESS;
use hunch::coach::strategy::Planner;
use hunch::games::Values;
use hunch::play::{Mode, Refusal, Setup, Situation};
use hunch::scoring::Code;
use hunch::text::Text;
use hunch::words::{Dictionary, ListError, Pool, read_words};
use std::rc::Rc;

/// Solves a whole game, and returns what to print, but for the time.
pub fn solve(options: &Options) -> Result<String, String> {
    let (start, turns) = (start(options)?, options.turns);
    let (game, count) = (start.game, start.secrets.len());
    let width = options.width.unwrap_or_else(|| game.search_width(count));
    let progress = |planned| machine::progress(&format!("{planned} secrets planned"));
    let mut planner = Planner::new(if options.prove { EVERY_GUESS } else { width }, &progress);
    let setup =
        Setup { limit: (turns != UNLIMITED).then_some(turns), ..Setup::new(game, Mode::Classic) };
    let mut report = String::new();
    let planned = if let Some(path) = &options.assistant {
        check_hints(options, "assistant")?;
        let answers = Candidates::new(
            game,
            list(path, game.word_list().map(|it| it.length))?.into(),
            Rc::default(),
        );
        let lost = planner
            .follow_hints(Situation { setup, is_elsewhere: true, turns: Vec::new() }, &answers);
        let words: Vec<&str> = lost.iter().map(Code::as_str).collect();
        report = format!(
            "solved={} of={} lost={}\n",
            planner.lines.len(),
            answers.secrets.len(),
            words.join(",")
        );
        Some(())
    } else if options.hints {
        check_hints(options, "hints")?;
        planner.follow_hints(Situation::new(setup, Vec::new()), &start).is_empty().then_some(())
    } else {
        let opener = options.opener.as_ref().map(|text| opener(&start, text)).transpose();
        planner.plan(&start, &[], opener.map_err(|why| format!("--opener: {why}"))?, turns)
    };
    planned.ok_or(format!("No strategy was found that always wins within {turns} guesses."))?;
    if let Some(path) = &options.tree {
        let line =
            |line: &Vec<Code>| line.iter().map(Code::as_str).collect::<Vec<_>>().join(" ") + "\n";
        let tree: String = planner.lines.iter().map(line).collect();
        machine::write(path, &tree).map_err(|why| format!("{path}: {why}"))?;
    }
    Ok(format!(
        "{report}total={} worst={} proven={}",
        planner.total(),
        planner.worst(),
        planner.is_proven
    ))
}

/// Returns the start of the game, with the lists that were given or else the built-in ones.
fn start(options: &Options) -> Result<Candidates, String> {
    match (&options.answers, &options.guesses) {
        (None, None) => Ok(Candidates::start(options.game, &Dictionary::default(), Pool::Secrets)),
        (Some(answers), Some(guesses)) => {
            let secrets = list(answers, None)?;
            let (length, mut values) = (secrets[0].symbols().len(), options.game.options());
            values.set(|parameter| matches!(parameter.values, Values::Length(_)), length as u32);
            let start =
                Candidates::new(options.game.kind().with(&values), Rc::new(secrets), Rc::default());
            Ok(start.limited_to(list(guesses, Some(length))?))
        }
        _ => Err("Give --answers and --guesses together.".into()),
    }
}

/// Reads a file of words, in the encoding that its byte-order mark names, or UTF-8.
fn list(path: &str, length: Option<usize>) -> Result<Vec<Code>, String> {
    let bytes = machine::read(path).map_err(|why| format!("{path}: {why}"))?;
    read_words(&encoding_rs::UTF_8.decode(&bytes).0, length).map_err(|error| match error {
        ListError::Empty => format!("{path}: it has no words."),
        ListError::NotAWord { line, text, length } => {
            let text = Text::ENGLISH.quoted(&text);
            format!("{path}: line {line}: {text} is not a word of {length} letters.")
        }
    })
}

/// Reads the guess that a game must open with.
fn opener(start: &Candidates, text: &str) -> Result<Code, String> {
    let game = start.game;
    let guess = game.read(text).map_err(|objection| Refusal { game, objection }.to_string())?;
    let listed = start.guesses.binary_search(&guess).map(|_| guess);
    listed.map_err(|_| format!("{} is not among the guesses.", Text::ENGLISH.quoted(text)))
}

/// Refuses the options that the page's hints, which `flag` asks for, cannot follow.
fn check_hints(options: &Options, flag: &str) -> Result<(), String> {
    let others = [
        ("answers", options.answers.is_some()),
        ("opener", options.opener.is_some()),
        ("prove", options.prove),
        ("width", options.width.is_some()),
    ];
    match others.iter().find(|(_, is_given)| *is_given) {
        Some((name, _)) => {
            Err(format!("--{flag} plays as the page does, so it takes no --{name}."))
        }
        None => Ok(()),
    }
}
