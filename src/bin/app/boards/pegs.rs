//! The board of Pegs: the covered secret, the active row, then the earlier guesses.

use super::common::{BoardProps, Look, use_newest_in_view};
use crate::widgets::{focus, is_within, key_name, sends, use_keys, variables};
use hunch::activity::Move;
use hunch::games::pegs::Pegs;
use hunch::games::{Edit, Game, Size};
use hunch::scoring::{Clue, Code, Turn, digit, key_of};
use hunch::text::Text;
use yew::prelude::*;

/// The board, with the colours and the buttons beside it.
#[function_component]
pub fn PegsBoard(props: &BoardProps) -> Html {
    let (holes, cursor) = (use_node_ref(), use_node_ref());
    // The focus follows the cursor from the first arrow key, and for as long as a hole has it.
    let is_steered = use_mut_ref(|| false);
    use_keys(props.on_key().map(|on_key| {
        let is_steered = is_steered.clone();
        on_key.reform(move |press: KeyboardEvent| {
            is_steered.replace(key_name(&press).starts_with("Arrow"));
            press
        })
    }));
    use_effect({
        let (holes, cursor) = (holes.clone(), cursor.clone());
        move || {
            if is_steered.take() || focus::is_in(&holes) {
                focus::reach(&cursor);
            }
        }
    });

    let BoardProps { view, text, .. } = props;
    let (length, history) = (props.game().size().length, use_newest_in_view(view.turns.len()));
    let to_come = view.turns_left.filter(|_| view.is_open()).map_or(0, |left| left as usize - 1);
    html! {
        <div class="table">
            <div class="board" ~style={variables(&[("columns", length)])}>
                {secret_row(props)}
                if view.is_open() {
                    <div
                        class={classes!("guess", "active", props.shake())}
                        role="group"
                        aria-label={text.your_guess()}
                    >
                        <span class="turn arrow" />
                        <span ref={holes} class="pegs-row" onmousedown={keep_typing(&props.main)}>
                            {for (0..length).map(|at| hole(props, at, &cursor))}
                        </span>
                    </div>
                }
                <ol
                    ref={history}
                    class="history"
                    aria-label={text.earlier_guesses()}
                    tabindex={(!view.turns.is_empty()).then_some("0")}
                >
                    {for (0..view.turns.len()).rev().map(|index| scored_row(props, index))}
                </ol>
                <div class="to-come" ~style={variables(&[("rows", to_come)])} />
            </div>
            {controls(props)}
        </div>
    }
}

/// Draws the secret, covered until the end, and the turns left.
fn secret_row(props: &BoardProps) -> Html {
    let (BoardProps { view, text, .. }, game) = (props, props.game());
    let (label, row) = match &view.secret {
        Some(secret) => (text.code_uncovered(&text.code(game, secret)), pegs(game, secret, None)),
        None => (
            text.code_covered().into(),
            html! { for _ in 0..game.size().length { <span class="peg covered">{"?"}</span> } },
        ),
    };
    let (id, hook) = props.secret_hooks();
    let last = (view.turns_left == Some(1)).then_some("last");
    html! {
        <div class="code" {id} data-secret={hook}>
            <span class="pegs-row" role="img" aria-label={label}>{row}</span>
            if view.is_open() {
                <span class={classes!("turns-left", last)}>
                    {text.turns_left(view.turns_left)}
                </span>
            }
        </div>
    }
}

/// Draws an earlier guess.
fn scored_row(props: &BoardProps, index: usize) -> Html {
    let (turn, own) = (&props.view.turns[index], index.checked_sub(props.view.given));
    props.scored(
        index,
        html! {
            <>
                <span class="turn" aria-hidden={own.is_none().then_some("true")}>
                    {own.map_or(props.text.clue_tag().into(), |own| (own + 1).to_string())}
                </span>
                <span class="pegs-row" aria-hidden="true">
                    {pegs(props.game(), &turn.guess, Some(turn))}
                </span>
                {props.read_out(index)}
            </>
        },
    )
}

/// Draws a hole of the active row. `cursor` comes to refer to the one that the next colour goes in.
fn hole(props: &BoardProps, at: usize, cursor: &NodeRef) -> Html {
    let (draft, game, on_move) = (&props.view.row.draft, props.game(), props.on_move.clone());
    let (symbol, is_cursor) = (draft.places()[at], at == draft.cursor());
    // The row is one stop for Tab, or passing through it would move the cursor.
    let is_tab_stop = at == draft.cursor().min(draft.places().len() - 1);
    let onclick = move |click: MouseEvent| {
        // The cursor stays on a hole that has the focus, for the next press.
        if is_within(&click, ".hole:focus") {
            on_move.emit(Edit::Select(at).into());
            on_move.emit(Edit::Spin(true).into());
        } else {
            on_move.emit(Edit::Cycle(at).into());
        }
    };
    html! {
        <button
            ref={if is_cursor { cursor.clone() } else { NodeRef::default() }}
            type="button"
            class={classes!("hole", is_cursor.then_some("cursor"), symbol.map(|_| "peg"))}
            aria-label={props.text.hole(at + 1, &props.text.place(game, symbol))}
            tabindex={(!is_tab_stop).then_some("-1")}
            data-colour={symbol.map(|symbol| digit(symbol).to_string())}
            data-digit={symbol.and_then(|symbol| shown_digit(game, symbol))}
            onfocus={sends(&props.on_move, Edit::Select(at).into())}
            {onclick}
        />
    }
}

/// Returns an `onmousedown` that leaves the focus on the game, so that Enter still submits.
fn keep_typing(main: &NodeRef) -> Callback<MouseEvent> {
    let main = main.clone();
    Callback::from(move |press: MouseEvent| {
        press.prevent_default();
        if !is_within(&press, ".hole:focus") {
            focus::give(&main);
        }
    })
}

/// Draws the colours and the buttons.
fn controls(props: &BoardProps) -> Html {
    let (BoardProps { view, text, on_move, .. }, game) = (props, props.game());
    let (disabled, colours) = (!view.is_open(), game.size().range as usize);
    let per_row = if colours > 7 { colours.div_ceil(2) } else { colours };
    let swatch = |colour| {
        let key = key_of(colour).to_string();
        let label = if game.is_coloured() { text.colour_key(colour, &key) } else { key.clone() };
        let onclick = sends(on_move, Edit::Type(key_of(colour)).into());
        html! {
            <button
                type="button"
                class="swatch"
                aria-label={label.clone()}
                title={label}
                data-press={key}
                {disabled}
                {onclick}
            >
                {peg(game, Pegs::symbol_of(colour), 0)}
            </button>
        }
    };
    html! {
        <div
            class={classes!("controls", (!game.is_coloured()).then_some("digits"))}
            onmousedown={keep_typing(&props.main)}
        >
            <div
                class="palette"
                role="group"
                aria-label={text.colours()}
                ~style={variables(&[("per-row", per_row)])}
            >
                {for (0..colours).map(swatch)}
            </div>
            <div class="buttons">
                <button
                    type="button"
                    class="quiet"
                    disabled={disabled || view.turns.is_empty()}
                    onclick={sends(on_move, Edit::Repeat.into())}
                >
                    {text.repeat_row()}
                </button>
                <button
                    type="button"
                    class="quiet icon erase"
                    aria-label={text.delete()}
                    data-press="delete"
                    {disabled}
                    onclick={sends(on_move, Edit::Delete.into())}
                />
                <button
                    type="button"
                    class="primary"
                    data-press="enter"
                    {disabled}
                    onclick={sends(on_move, Move::Submit)}
                >
                    {text.submit()}
                </button>
            </div>
        </div>
    }
}

/// Returns the digit that a peg shows, in a game that is not played with colours.
fn shown_digit(game: &Game, symbol: u8) -> Option<String> {
    (!game.is_coloured()).then(|| key_of(digit(symbol)).into())
}

/// Draws the peg in one place of a code.
fn peg(game: &Game, symbol: u8, place: usize) -> Html {
    html! {
        <span
            class="peg"
            data-colour={digit(symbol).to_string()}
            data-digit={shown_digit(game, symbol)}
            ~style={variables(&[("place", place)])}
        />
    }
}

/// Draws a code's pegs, and its result pegs if it has been scored.
fn pegs(game: &Game, code: &Code, turn: Option<&Turn>) -> Html {
    let Size { length, .. } = game.size();
    html! {
        <>
            {for code.symbols().iter().enumerate().map(|(place, &symbol)| peg(game, symbol, place))}
            if let Some(&Turn { clue: Clue::Pegs { black, white }, .. }) = turn {
                <span class="pins" ~style={variables(&[("per-row", length.div_ceil(2))])}>
                    for pin in 0..length as u8 {
                        <span class={pin_class(pin, black, white)} />
                    }
                </span>
            }
        </>
    }
}

/// Returns the class of one pin of a clue. The black ones come first, and then the white.
fn pin_class(pin: u8, black: u8, white: u8) -> &'static str {
    match pin {
        _ if pin < black => "pin black",
        _ if pin < black + white => "pin white",
        _ => "pin",
    }
}

impl Look for Pegs {
    fn board(&self, props: BoardProps) -> Html {
        html! { <PegsBoard ..props /> }
    }

    fn code(&self, _: Text, code: &Code, turn: Option<&Turn>) -> Html {
        pegs(&Game::Pegs(*self), code, turn)
    }

    fn legend(&self, text: Text) -> Vec<(&'static str, String)> {
        vec![("pin black", text.legend_black().into()), ("pin white", text.legend_white().into())]
    }
}
