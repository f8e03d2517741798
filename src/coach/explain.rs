//! The coach's findings, in words that a casual player follows.

use super::field::{Field, sample};
use crate::code::Code;
use crate::games::Game;
use crate::games::pegs::colour_of;
use crate::scoring::Turn;
use crate::wording::{capital, counted, listed, ordinal};

/// Figures are whole ten-thousandths of a guess, so that a review adds up exactly.
pub const GUESS: i64 = 10_000;

/// Returns the expected guesses that a total stands for.
pub fn average(total: u32, secrets: usize) -> i64 {
    (i64::from(total) * GUESS + secrets as i64 / 2) / secrets as i64
}

/// Writes a figure, rounded to some decimal places, at least one.
pub fn decimal(figure: i64, places: u32) -> String {
    let scale = 10i64.pow(places);
    let rounded = (figure.abs() * scale + GUESS / 2) / GUESS;
    let sign = if figure < 0 && rounded > 0 { "-" } else { "" };
    format!("{sign}{}.{:02$}", rounded / scale, rounded % scale, places as usize)
}

/// Writes a cost, with enough places to show that it is not nothing.
pub fn cost(figure: i64) -> String {
    match figure {
        ..50 => "under 0.01".into(),
        50..950 => decimal(figure, 2),
        _ => decimal(figure, 1),
    }
}

/// Counts secrets in a game's own noun: "3 words".
pub fn secrets(game: &Game, count: usize) -> String {
    counted(count, game.kind().noun())
}

/// Names a letter or a colour.
fn symbol_name(game: &Game, symbol: u8) -> String {
    match game {
        Game::Pegs(pegs) => pegs.name(colour_of(symbol)),
        _ => capital(symbol).into(),
    }
}

/// Says what is worth testing, without naming a guess.
pub fn nudge(field: &Field) -> String {
    let (game, secrets) = (&field.game, sample(&field.secrets, 5000));
    if secrets.len() == 1 {
        return "Your clues are enough to work it out.".into();
    } else if let Game::Numbers(_) = game {
        return "Aim for the middle of what is left, so that either answer halves it.".into();
    }
    // The symbols that tell most are those that about half of the secrets have.
    let mut open: Vec<(usize, u8)> = (b'0'..=b'z')
        .map(|symbol| (secrets.iter().filter(|secret| secret.count(symbol) > 0).count(), symbol))
        .filter(|&(holders, _)| 0 < holders && holders < secrets.len())
        .map(|(holders, symbol)| (holders.abs_diff(secrets.len() - holders), symbol))
        .collect();
    open.sort_unstable();
    let names: Vec<String> =
        open.iter().take(3).map(|&(_, symbol)| symbol_name(game, symbol)).collect();
    let what = if let Game::Pegs(_) = game { "colours" } else { "letters" };
    match names[..] {
        [] => format!("You know which {what} it has. Now test where they go."),
        _ => format!("Worth testing: {}.", listed(&names)),
    }
}

/// Says how a guess splits the secrets.
pub fn splitting(field: &Field, guess: &Code) -> String {
    let (game, count, largest) =
        (&field.game, field.secrets.len(), field.most_left(guess) as usize);
    let chance = if field.is_possible(guess) {
        "It could be the answer, and"
    } else {
        "It is not the answer, but"
    };
    match (count, largest) {
        (1, _) => format!("It is the only {} that fits.", game.kind().noun()),
        (_, 1) => format!("{chance} its clue will tell you which {} it is.", game.kind().noun()),
        _ => format!("{chance} whatever the clue, it leaves at most {}.", secrets(game, largest)),
    }
}

/// Says what a guess leaves the adversary.
pub fn cornering(field: &Field, guess: &Code) -> String {
    let largest = field.most_left(guess) as usize;
    format!("The adversary can keep only {} against it.", secrets(&field.game, largest))
}

/// Names the plainest thing that was wrong with a guess, beside a better one.
pub fn flaw(field: &Field, earlier: &[Turn], guess: &Code, better: &Code) -> String {
    let (game, possible) = (&field.game, &field.secrets);
    if possible.len() == 1 {
        return format!("only one {} was left", game.kind().noun());
    } else if let Game::Numbers(_) = game {
        let flaw = if field.is_possible(guess) {
            "it was off the middle of the range"
        } else {
            "it was already ruled out"
        };
        return flaw.into();
    }
    let was_tried = |symbol: u8| earlier.iter().any(|turn| turn.guess.count(symbol) > 0);
    let is_absent = |symbol: u8| possible.iter().all(|secret| secret.count(symbol) == 0);
    let is_waste =
        |&&symbol: &&u8| was_tried(symbol) && is_absent(symbol) && better.count(symbol) == 0;
    if let Some(&symbol) = guess.symbols().iter().find(is_waste) {
        return format!("{} was already ruled out", symbol_name(game, symbol));
    }
    let was_here = |place: usize| {
        earlier.iter().any(|turn| turn.guess.symbols()[place] == guess.symbols()[place])
    };
    let is_misplaced = |&place: &usize| {
        let is_here = |code: &Code| code.symbols()[place] == guess.symbols()[place];
        was_here(place) && !is_here(better) && !possible.iter().any(is_here)
    };
    if let Some(place) = (0..guess.symbols().len()).find(is_misplaced) {
        return format!(
            "{} was already ruled out of {} place",
            symbol_name(game, guess.symbols()[place]),
            ordinal(place)
        );
    }
    let (ours, theirs) = (field.sizes(guess), field.sizes(better));
    let worst = [&ours, &theirs].map(|sizes| sizes.values().copied().max().unwrap_or(0) as usize);
    if ours.len() < theirs.len() {
        format!("it made {} where {} were on offer", counted(ours.len(), "group"), theirs.len())
    } else if field.is_possible(better) && !field.is_possible(guess) {
        "it could not be the answer".into()
    } else if worst[0] > worst[1] {
        format!("it risked leaving {}", secrets(game, worst[0]))
    } else {
        "the groups it makes are harder to finish".into()
    }
}
