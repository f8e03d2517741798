//! The board of Pegs: the covered secret, the active row, then the earlier guesses.

use super::Position;
use crate::action::{Action, Move, send};
use crate::browser::page;
use crate::markup::{El, button, el, handled_button, text};
use hunch::code::Code;
use hunch::draft::Edit;
use hunch::games::pegs::{COLOURS, Pegs, colour_of};
use hunch::rules::Rules;
use hunch::scoring::{Clue, Turn};
use yew::virtual_dom::ListenerKind;

/// Adds the board to the table, with the colours and buttons beside it.
pub fn board(table: El, game: &Pegs, position: &Position) -> El {
    let mut history = el("ol", "history").named("", "Earlier guesses, newest first");
    for (index, turn) in position.turns.iter().enumerate().rev() {
        let pegs = row(el("span", "pegs-row").decorative(), game, &turn.guess, Some(turn));
        let own = index.checked_sub(position.given);
        let number = own.map_or("clue".into(), |own| (own + 1).to_string());
        let number = text("span", "turn", &number).attr_if(own.is_none(), "aria-hidden", "true");
        history
            .push(position.scored(index).child(number).child(pegs).child(position.read_out(index)));
    }
    let board =
        el("div", "board").vars(&[("columns", game.pegs)]).child(secret_row(game, position));
    let board = board.maybe(position.is_open().then(|| active_row(game, position)));
    let history = history.attr_if(!position.turns.is_empty(), "tabindex", "0");
    let rows = position.turns_left.filter(|_| position.is_open()).map_or(0, |left| left - 1);
    let to_come = el("div", "to-come").vars(&[("rows", rows as usize)]);
    table.child(board.child(history).child(to_come)).child(controls(game, position))
}

/// Draws the secret, covered until the end, and the turns left.
fn secret_row(game: &Pegs, position: &Position) -> El {
    let mut pegs = el("span", "pegs-row");
    let label = match &position.secret {
        Some(secret) => {
            pegs = row(pegs, game, secret, None);
            format!("The code: {}", game.spell(secret))
        }
        None => {
            (0..game.pegs).for_each(|_| pegs.push(text("span", "peg covered", "?")));
            "The code, covered".into()
        }
    };
    let left = position.is_open().then(|| text("span", "turns-left", &position.turns_left_text));
    position.uncovering(el("div", "code")).child(pegs.named("img", &label)).maybe(left)
}

/// Draws the row that is being entered.
fn active_row(game: &Pegs, position: &Position) -> El {
    let (mut holes, cursor) = (el("span", "pegs-row"), position.draft.cursor());
    for hole in 0..game.pegs {
        let colour = position.draft.colour(hole);
        let label =
            format!("Hole {}: {}", hole + 1, colour.map_or("empty".into(), |c| game.name(c)));
        let element = handled_button("hole", "", Box::new(move |event| cycle(event, hole)));
        let element =
            element.named("", &label).on(ListenerKind::onmousedown, Box::new(keep_typing));
        let element = element.sends(ListenerKind::onfocus, Edit::Select(hole).into());
        let element = element.class_if(hole == cursor, "cursor");
        // The row is one stop for Tab, or passing through it would move the cursor.
        let element = element.attr_if(hole != cursor.min(game.pegs - 1), "tabindex", "-1");
        holes.push(match colour {
            Some(colour) => coloured(element.class_if(true, "peg"), game, colour),
            None => element,
        });
    }
    let row = position.shaking(el("div", "guess active")).named("group", "Your guess");
    row.child(el("span", "turn arrow")).child(holes)
}

/// Gives a hole its next colour. The cursor stays on a hole that has the focus, for the next press.
fn cycle(event: &web_sys::Event, hole: usize) {
    if page::target(event, ":focus.hole").is_some() {
        send(Edit::Select(hole).into());
        send(Edit::Spin(true).into());
    } else {
        send(Edit::Cycle(hole).into());
    }
}

/// Leaves the focus on the game when a control is clicked, so that Enter still submits.
fn keep_typing(event: &web_sys::Event) {
    event.prevent_default();
    if page::target(event, ":focus.hole").is_none() {
        page::focus("main");
    }
}

/// Draws the colours and the buttons.
fn controls(game: &Pegs, position: &Position) -> El {
    let closed = |control: El| control.attr_if(!position.is_open(), "disabled", "");
    let per_row = if game.colours > 7 { game.colours.div_ceil(2) } else { game.colours };
    let mut palette = el("div", "palette").named("group", "Colours").vars(&[("per-row", per_row)]);
    for (colour, (name, symbol)) in COLOURS.iter().enumerate().take(game.colours) {
        let key = Pegs::key(colour);
        let label = if game.digits { key.into() } else { format!("{name} {symbol}, key {key}") };
        let swatch = button("swatch", "", Edit::Type(key).into())
            .named("", &label)
            .data("data-number", &key);
        palette.push(closed(swatch.attr("title", &label)).child(coloured(
            el("span", "peg"),
            game,
            colour,
        )));
    }
    let repeat = button("quiet", "Repeat row", Action::Play(Move::Repeat));
    let buttons = el("div", "buttons")
        .child(closed(repeat.attr_if(position.turns.is_empty(), "disabled", "")))
        .child(closed(button("quiet icon erase", "", Edit::Delete.into()).named("", "Delete")))
        .child(closed(button("primary", "Submit", Action::Play(Move::Submit))));
    let controls = el("div", "controls").class_if(game.digits, "digits");
    controls.on(ListenerKind::onmousedown, Box::new(keep_typing)).child(palette).child(buttons)
}

/// Gives a peg its colour and symbol, or its digit.
fn coloured(peg: El, game: &Pegs, colour: usize) -> El {
    peg.data("data-colour", &colour).attr_if(game.digits, "data-digit", &game.name(colour))
}

/// Adds a code's pegs to a row, and its result pegs if it has been scored.
pub fn row(mut row: El, game: &Pegs, code: &Code, turn: Option<&Turn>) -> El {
    for (place, &symbol) in code.symbols().iter().enumerate() {
        row.push(coloured(el("span", "peg"), game, colour_of(symbol)).vars(&[("place", place)]));
    }
    if let Some(Clue::Pegs { black, white }) = turn.map(|turn| turn.clue) {
        let mut result = el("span", "pins").vars(&[("per-row", game.pegs.div_ceil(2))]);
        for pin in 0..game.pegs as u8 {
            let shade = usize::from(pin >= black) + usize::from(pin >= black + white);
            result.push(el("span", ["pin black", "pin white", "pin"][shade]));
        }
        row.push(result);
    }
    row
}
