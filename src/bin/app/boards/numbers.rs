//! The board of Numbers: an input, a number line and the guesses so far.

use super::Position;
use crate::action::{Action, Move};
use crate::markup::{El, button, el, late_button, text};
use hunch::code::Code;
use hunch::draft::Edit;
use hunch::games::numbers::Numbers;
use hunch::modes::Mode;
use hunch::modes::liar::Suspects;
use hunch::rules::Rules;
use hunch::scoring::Turn;
use hunch::wording::{grouped, listed};
use std::ops::RangeInclusive;

/// Adds the input and then the board to the table, so that a phone's keypad covers neither.
pub fn board(table: El, game: &Numbers, position: &Position) -> El {
    let mut history = el("ol", "history").named("", "Earlier guesses, newest first");
    for (index, turn) in position.turns.iter().enumerate().rev() {
        let row = position.scored(index).child(text("span", "turn", &format!("{} ", index + 1)));
        let lie = (position.lie == Some(index)).then(|| text("b", "lie", " a lie"));
        history.push(chip(row, game, &turn.guess, Some(turn)).maybe(lie));
    }
    let face = position.secret.map_or("?".into(), |secret| game.spell(&secret));
    let secret = position.uncovering(text("p", "mystery", &face)).attr_if(
        position.is_open(),
        "aria-hidden",
        "true",
    );
    let left = position.is_open().then(|| text("p", "turns-left", &position.turns_left_text));
    let board = el("div", "board").named("group", "Guesses").attr("tabindex", "0");
    let board = if position.mode == Mode::Liar && position.is_open() {
        let suspects = Suspects::after(game, &position.turns);
        let truthful = line(game, "If all was true", &[suspects.truthful]);
        board
            .child(truthful)
            .child(line(game, "If one was a lie", &suspects.lied_about).class_if(true, "doubtful"))
    } else {
        let settled =
            position.secret.filter(|_| position.mode == Mode::Liar).map(|secret| secret.number());
        let range = settled.map_or_else(|| game.range(&position.turns), |secret| secret..=secret);
        board.child(secret).child(line(game, "Possible", &[range]))
    };
    table.child(controls(game, position)).child(board.maybe(left).child(history))
}

/// Draws the input and its button.
fn controls(game: &Numbers, position: &Position) -> El {
    let input = el("input", "").attr("id", "entry").attr("type", "number").named("", "Your guess");
    let input =
        input.attr("inputmode", "numeric").attr("enterkeyhint", "go").attr("autocomplete", "off");
    let input =
        input.attr("min", "1").data("max", &game.max).attr("placeholder", "Enter a number...");
    let typed = position.draft.text();
    let input = input.attr_if(!position.is_open(), "disabled", "").value(typed);
    // Keys that came before the app may stop at a point or a sign, which the input cannot be given.
    let input = input.class_if(matches!(typed.as_bytes(), [.., b'.'] | [b'-']), "unfinished");
    // Each game has its own input, since text that the page cannot read it cannot clear either.
    let input = input.key(&position.id).on_value(Box::new(|text| Edit::Replace(text).into()));
    let submit = if position.is_open() {
        button("primary", "Guess", Action::Play(Move::Submit))
    } else {
        late_button("primary", "Restart", Action::NewGame)
    };
    position.shaking(el("div", "controls")).child(input).child(submit.keep_focus())
}

/// Draws the whole range as a line, with some parts of it lit.
fn line(game: &Numbers, label: &str, lit: &[RangeInclusive<u32>]) -> El {
    let (mut track, mut names) = (el("div", "track"), Vec::new());
    let thousandths = |number: u32| (number * 1000 / game.max) as usize;
    for part in lit.iter().filter(|part| !part.is_empty()) {
        let (least, most) = (*part.start(), *part.end());
        track.push(
            el("span", "lit").vars(&[("from", thousandths(least - 1)), ("to", thousandths(most))]),
        );
        names.push(if least == most {
            grouped(least)
        } else {
            format!("{} to {}", grouped(least), grouped(most))
        });
    }
    let range = if names.is_empty() { "nothing".into() } else { listed(&names) };
    let caption = el("p", "range")
        .child(text("span", "", "1").decorative())
        .child(text("span", "", &format!("{label}: ")).child(text("b", "", &range)))
        .child(text("span", "", &grouped(game.max)).decorative());
    el("div", "line").child(track).child(caption)
}

/// Adds a number to a row, and its clue if it has been scored.
pub fn chip(row: El, game: &Numbers, number: &Code, turn: Option<&Turn>) -> El {
    let clue = |turn: &Turn| {
        text("span", &format!("way {}", turn.clue), &format!(" {}", game.describe(turn)))
    };
    row.child(text("b", "number", &game.spell(number))).maybe(turn.map(clue))
}
