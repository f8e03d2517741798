//! A puzzle, and the guesses made at it, in a query.

use super::error::{CodeRole, ParseError};
use super::query::{Query, QueryWriter};
use super::setup::{SECRETS_KEY, read_kind, read_setup, write_setup};
use crate::games::{Game, Kind};
use crate::play::{MOST_CLUES, Mode, Puzzle, Refusal, Round, Setup, TURN_LIMITS};
use crate::scoring::{Code, Turn};

/// Reads a code that has some role in a puzzle.
pub(super) fn read_code(game: Game, role: CodeRole, text: &str) -> Result<Code, ParseError> {
    game.read(text)
        .map_err(|objection| ParseError::UnfitCode(role, text.into(), Refusal { game, objection }))
}

/// Reads a puzzle of the named game from a query such as `secret=those&rule=hard`.
pub fn parse(game: &str, query: &str) -> Result<Puzzle, ParseError> {
    read(read_kind(game)?, &Query::new(query).unambiguous()?)
}

/// Reads the secrets of several boards.
fn read_secrets(setup: Setup, query: &Query) -> Result<Puzzle, ParseError> {
    let mut secrets = Vec::new();
    for text in query.list(SECRETS_KEY) {
        let secret = read_code(setup.game, CodeRole::Secret, text)?;
        if secrets.contains(&secret) {
            return Err(ParseError::SameSecrets);
        }
        secrets.push(secret);
    }
    Ok(Puzzle::of_boards(setup, &secrets))
}

/// Reads a puzzle.
pub fn read(kind: Kind, query: &Query) -> Result<Puzzle, ParseError> {
    let setup = read_setup(kind, query)?;
    let secret = match (query.get("secret"), setup.mode) {
        _ if setup.has_several_boards() => return read_secrets(setup, query),
        (None, Mode::Adversary) => return Ok(Puzzle::without_secret(setup)),
        (_, Mode::Adversary) => return Err(ParseError::NeedlessSecret),
        (None, _) => return Err(ParseError::NoSecret),
        (Some(text), _) => read_code(setup.game, CodeRole::Secret, text)?,
    };
    let mut puzzle = Puzzle::new(setup, secret);
    if setup.mode == Mode::Liar {
        // A query counts turns from 1, and may write 0 for no lie.
        let turn = query.number("lie", 0..=*TURN_LIMITS.end())?;
        puzzle.lie = turn.and_then(|turn| (turn as usize).checked_sub(1));
    } else if setup.mode.is_riddle() {
        for text in query.list("given") {
            let guess = read_code(setup.game, CodeRole::Clue, text)?;
            puzzle.given.push(Turn { guess, clue: setup.game.score(&guess, &secret) });
        }
        let is_spoilt = puzzle.given.iter().any(|turn| turn.guess == secret);
        if is_spoilt || !(1..=MOST_CLUES).contains(&puzzle.given.len()) {
            return Err(ParseError::RiddleClues);
        }
    }
    Ok(puzzle)
}

/// Returns the key that a puzzle's secret is written under.
fn secret_key(puzzle: &Puzzle) -> &'static str {
    if puzzle.setup.has_several_boards() { SECRETS_KEY } else { "secret" }
}

/// Adds a puzzle to a query.
pub fn write(puzzle: &Puzzle, query: &mut QueryWriter) {
    query.put_list(secret_key(puzzle), puzzle.secrets().iter());
    write_setup(&puzzle.setup, query);
    if let Some(turn) = puzzle.lie {
        query.put("lie", &(turn + 1));
    }
    query.put_list("given", puzzle.given.iter().map(|turn| turn.guess));
}

/// Reads the guesses that were made at a puzzle.
pub fn read_guesses(puzzle: Puzzle, query: &Query) -> Result<Round, ParseError> {
    let (game, guesses) = (puzzle.setup.game, query.list("guesses"));
    let start = if puzzle.secret.is_none() && !guesses.is_empty() {
        let witness = read_code(game, CodeRole::Witness, query.get("witness").unwrap_or_default())?;
        let dodges = query.list("left").iter().map_while(|left| left.parse().ok()).collect();
        Round::witnessed(puzzle, witness, dodges)
    } else {
        Round::new(puzzle)
    };
    start
        .replay(&guesses)
        .map_err(|objection| ParseError::UnfitGuesses(Refusal { game, objection }))
}

/// Adds a round's guesses to a query, with what it takes to give the adversary's clues again.
pub fn write_guesses(round: &Round, query: &mut QueryWriter) {
    query.put_list("guesses", round.guesses());
    if let Some(witness) = &round.witness() {
        query.put("witness", witness);
    }
    query.put_list("left", round.dodges().iter());
}
