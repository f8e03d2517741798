//! Plays a file of games on several boards, by the page's hints.

use crate::files::{text, write_tree};
use crate::machine;
use crate::options::Options;
use hunch::coach::Coach;
use hunch::coach::evaluate::candidates::Candidates;
use hunch::coach::solve::autoplay::Autoplayer;
use hunch::play::{Mode, Puzzle, Setup, Status};
use hunch::scoring::Code;
use hunch::text::Text;
use hunch::words::WordList;

/// Progress is reported after each so many games.
const REPORTED: usize = 100;

/// Reads the secrets on one line of the file.
fn secrets(line: &str, start: &Candidates) -> Result<Vec<Code>, String> {
    let mut secrets = Vec::new();
    for word in line.split([' ', '\t', ',', ';']).map(str::trim).filter(|it| !it.is_empty()) {
        let quoted = Text::ENGLISH.quoted(word);
        match start.game.read(word).ok().filter(|it| start.is_possible(it)) {
            None => return Err(format!("{quoted} is not among the answers.")),
            Some(it) if secrets.contains(&it) => return Err(format!("{quoted} comes twice.")),
            Some(secret) => secrets.push(secret),
        }
    }
    let most = start.game.kind().boards().last().map_or(1, |&most| most as usize);
    if secrets.len() > most {
        return Err(format!("a game has at most {most} secrets."));
    }
    Ok(secrets)
}

/// Reads the secrets of each game in a file.
fn read(path: &str, start: &Candidates) -> Result<Vec<Vec<Code>>, String> {
    let mut games = Vec::new();
    for (number, line) in (1..).zip(text(path)?.lines().flat_map(|line| line.split('\r'))) {
        let game = secrets(line, start).map_err(|why| format!("{path}: line {number}: {why}"))?;
        games.extend((!game.is_empty()).then_some(game));
    }
    if games.is_empty() { Err(format!("{path}: it has no games.")) } else { Ok(games) }
}

/// Plays each game in a file from some start, and returns what to print, but for the time.
pub fn play(path: &str, start: &Candidates, options: &Options) -> Result<String, String> {
    let (games, mut coach) = (read(path, start)?, Coach::default());
    if let Some(list) = start.game.word_list() {
        let (accepted, secrets) = (start.guesses.to_vec(), start.secrets.to_vec());
        coach.learn(list, WordList { accepted, secrets, ..WordList::default() });
    }
    let (mut player, mut lines, mut lost) = (Autoplayer::new(coach, options.pick), Vec::new(), 0);
    for secrets in games {
        let setup = Setup::new(start.game, Mode::Classic).on_boards(secrets.len() as u32);
        let limit =
            if options.has_own_limit { Some(options.turns) } else { setup.suggested_limit() };
        let round = player.play(Puzzle::of_boards(Setup { limit, ..setup }, &secrets));
        lost += usize::from(round.status() != Status::Won);
        lines.push(round.guesses().collect::<Vec<_>>());
        if lines.len().is_multiple_of(REPORTED) {
            machine::progress(&format!("{} games played", lines.len()));
        }
    }
    write_tree(options.tree.as_deref(), &lines)?;
    let (total, worst) = (lines.concat().len(), lines.iter().map(Vec::len).max().unwrap_or(0));
    Ok(format!("games={} lost={lost}\ntotal={total} worst={worst} proven=false", lines.len()))
}
