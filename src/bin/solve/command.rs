//! Solves the game that the options describe.

use crate::files::{list, write_tree};
use crate::options::Options;
use crate::{games, machine};
use hunch::coach::engine::UNLIMITED;
use hunch::coach::engine::search::EVERY_GUESS;
use hunch::coach::evaluate::candidates::Candidates;
use hunch::coach::solve::strategy::Planner;
use hunch::games::{Strictness, Values};
use hunch::play::{Mode, Refusal, Setup, Situation};
use hunch::scoring::Code;
use hunch::text::Text;
use hunch::words::{Dictionary, Pool};
use std::rc::Rc;

/// Solves a whole game, and returns what to print, but for the time.
pub fn solve(options: &Options) -> Result<String, String> {
    let (start, turns) = (start(options)?, options.turns);
    if let Some(path) = &options.games {
        check_hints(options, "games")?;
        return games::play(path, &start, options);
    }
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
        let lost =
            planner.follow_hints(Situation::external(setup, Vec::new()), &answers, options.pick);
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
        planner
            .follow_hints(Situation::new(setup, Vec::new()), &start, options.pick)
            .is_empty()
            .then_some(())
    } else {
        let opener = options.opener.as_ref().map(|text| opener(&start, text)).transpose();
        planner.plan(&start, &[], opener.map_err(|why| format!("--opener: {why}"))?, turns)
    };
    planned.ok_or(format!("No strategy was found that always wins within {turns} guesses."))?;
    write_tree(options.tree.as_deref(), &planner.lines)?;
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
        ("answers", options.answers.is_some() && options.games.is_none()),
        ("assistant", options.assistant.is_some() && options.games.is_some()),
        ("hard", options.game.strictness() != Strictness::Normal && options.games.is_some()),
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
