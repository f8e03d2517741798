//! What the game says to the player about a round.

use crate::games::{Game, Kind};
use crate::modes::Mode;
use crate::round::{Round, Status};
use crate::scoring::Turn;
use crate::wording::counted;

const PRAISE: [&str; 6] = ["Incredible", "Amazing", "Excellent", "Great", "Good", "Phew!"];

/// Returns the message that stands above the board.
pub fn headline(round: &Round) -> String {
    let (rules, kind, taken) = (round.rules(), round.game().kind(), round.turns().len());
    let secret = || rules.spell(&round.puzzle().secret);
    let guesses = counted(taken, "guess");
    let mode = round.setup().mode;
    let line = match (round.status(), kind, round.turns().last()) {
        (Status::Won, ..) if mode.is_riddle() => "Solved!".into(),
        (Status::Won, ..) if mode == Mode::Adversary => format!("Cornered in {guesses}!"),
        (Status::Won, Kind::Words, _) => praise(round).into(),
        (Status::Won, Kind::Pegs, _) => format!("Cracked in {guesses}!"),
        (Status::Won, Kind::Numbers, _) => format!("{} is correct! It took {guesses}.", secret()),
        (Status::Lost, ..) => {
            let cause = if round.is_given_up() { "Given up" } else { "Out of guesses" };
            let verb = if mode == Mode::Adversary { "could have been" } else { "was" };
            format!("{cause}. The {} {verb} {}.", kind.noun(), secret())
        }
        (.., None) if mode == Mode::Liar => format!("{} I may lie once.", rules.invitation()),
        (.., None) if mode == Mode::Adversary => {
            format!("Corner me: I will dodge until one {} is left.", kind.noun())
        }
        (.., None) if mode.is_riddle() => {
            format!("Only one {} fits these clues. {}.", kind.noun(), turns_left(round))
        }
        (.., None) => rules.invitation(),
        (_, Kind::Words, _) if round.turns_left().is_none() => format!("{guesses} so far"),
        (_, Kind::Words, _) => turns_left(round),
        (_, Kind::Pegs, Some(turn)) => format!("{}.", rules.describe(turn)),
        (_, Kind::Numbers, Some(turn)) => {
            let limit = round.setup().limit.map_or(String::new(), |limit| format!(" of {limit}"));
            let (guess, clue) = (rules.spell(&turn.guess), rules.describe(turn));
            format!("{guess} is {clue}. Guess {taken}{limit}.")
        }
    };
    match round.revealed_lie() {
        Some(index) => format!("{line} Answer {} was the lie.", index + 1),
        None if mode == Mode::Liar && round.is_over() => line + " I never lied.",
        None => line,
    }
}

/// Returns the praise for a win. "Phew!" is kept for the last turn, whatever the limit.
fn praise(round: &Round) -> &'static str {
    match round.turns().len() {
        taken if taken > 1 && round.turns_left() == Some(0) => PRAISE[5],
        taken => PRAISE[taken.clamp(1, 5) - 1],
    }
}

/// Says who did better at one puzzle: the player, or the friend who sent it.
pub fn contest(ours: &Round, theirs: &Round) -> String {
    let taken = |round: &Round| (round.status() == Status::Won).then_some(round.turns().len());
    let by = |ours: usize, theirs| counted(ours.abs_diff(theirs), "guess");
    match (taken(ours), taken(theirs)) {
        (Some(ours), Some(theirs)) if ours < theirs => format!("You win by {}.", by(ours, theirs)),
        (Some(ours), Some(theirs)) if ours > theirs => {
            format!("Your friend wins by {}.", by(ours, theirs))
        }
        (Some(_), None) => "You win.".into(),
        (None, Some(_)) => "Your friend wins.".into(),
        _ => "It is a draw.".into(),
    }
}

/// Says how many guesses remain.
pub fn turns_left(round: &Round) -> String {
    match round.turns_left() {
        Some(left) => format!("{} left", counted(left as usize, "guess")),
        None => "No turn limit".into(),
    }
}

/// Reads out a turn in full, for a player who cannot see the board.
pub fn read_out(game: &Game, turn: &Turn) -> String {
    format!("{}: {}.", game.rules().spell(&turn.guess), game.rules().describe(turn))
}
