//! A result to show to others, with nothing in it that gives the secret away.

use crate::challenge::Challenge;
use crate::games::Game;
use crate::player::record::{Origin, Record};
use crate::round::{Round, Status};
use crate::route::Route;
use crate::scoring::Clue;

/// Returns the score of a finished round: "4/6", or "X/6" for a loss.
pub fn score(round: &Round) -> String {
    let taken =
        if round.status() == Status::Won { round.turns().len().to_string() } else { "X".into() };
    format!("{taken}/{}", round.setup().limit.map_or("∞".into(), |limit| limit.to_string()))
}

/// Draws a clue in text.
fn symbols(game: &Game, clue: Clue) -> String {
    match (clue, game) {
        (Clue::Letters(marks), _) => {
            marks.iter().map(|mark| ["○", "◎", "●"][mark as usize]).collect::<Vec<_>>().join(" ")
                + "\n"
        }
        (Clue::Pegs { black, white }, Game::Pegs(game)) => {
            let symbol = |hole| {
                ["●", "○", "·"][usize::from(hole >= black) + usize::from(hole >= black + white)]
            };
            (0..game.pegs as u8).map(symbol).collect::<Vec<_>>().join(" ") + "\n"
        }
        (Clue::Low, _) => "▲ ".into(),
        (Clue::High, _) => "▼ ".into(),
        _ => "● ".into(),
    }
}

/// Returns the text that shares a finished game. `address` is the page's public address, if any.
pub fn result(record: &Record, address: Option<&str>) -> String {
    let (round, kind) = (&record.round, record.kind());
    let (label, route) = match record.origin {
        Origin::Daily(date) => (format!("daily {date}"), Route::Daily(kind, Some(date))),
        _ => (round.setup().title(), Route::Free(kind)),
    };
    let hinted = if record.hinted { " · with hints" } else { "" };
    let mut text = format!("Hunch {} · {label} · {}{hinted}\n", kind.title(), score(round));
    for turn in round.turns() {
        text += &symbols(round.game(), turn.clue);
    }
    let text = text.trim_ascii_end();
    address.map_or(text.into(), |address| format!("{text}\n{address}{}", route.hash()))
}

/// Returns the link that challenges a friend to a round's puzzle, with or without its guesses.
pub fn challenge(round: &Round, with_guesses: bool, address: &str) -> String {
    let rival = with_guesses.then(|| round.clone());
    let challenge = Challenge { puzzle: round.puzzle().clone(), rival };
    format!("{address}{}", Route::Challenge(Box::new(challenge)).hash())
}
