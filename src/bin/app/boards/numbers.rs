//! The board of Numbers: an input, a number line and the guesses so far.

use super::common::{BoardProps, Look, shake, use_newest_in_view};
use super::number_line::number_line;
use super::row_field::DESCRIPTION;
use crate::widgets::{Keys, focus, is_shortcut, keep_focus, key_name, sends, typed, use_row};
use hunch::games::Game;
use hunch::games::numbers::Numbers;
use hunch::page::screens::play::{ActiveRow, Input, Move};
use hunch::scoring::{Code, Turn};
use hunch::text::{Text, caption};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The input and then the board, so that a phone's keypad covers neither.
#[function_component]
pub fn NumbersBoard(props: &BoardProps) -> Html {
    let (BoardProps { view, text, on_move, .. }, game) = (props, *props.game());
    let row = use_row().map_or_else(|| ActiveRow::new(game, ""), |active| active.view.row.clone());
    let (input, draft) = (use_node_ref(), row.draft.text());
    // Keys that came before the app may stop at a point or a sign, which the input cannot be given.
    let is_unfinished = draft.ends_with('.') || draft == "-";
    let can_type = view.is_open() && !is_unfinished;
    let on_key = props.on_key().map(|on_key| {
        let input = input.clone();
        Callback::from(move |press: KeyboardEvent| {
            if can_type && is_for_input(&game, &press) {
                focus::give(&input);
            } else {
                on_key.emit(press);
            }
        })
    });
    // Text that is no number has the value "", so Yew does not see that there is any to clear.
    use_effect_with((row.is_unreadable, input.clone()), |(is_unreadable, input)| {
        let input = input.cast::<HtmlInputElement>();
        if let Some(input) = input.filter(|input| !is_unreadable && input.validity().bad_input()) {
            input.set_value("");
        }
    });

    // A refused number is selected, so that the next one replaces it and does not run on from it.
    let rejection = row.is_rejected.then_some(row.refusals);
    use_effect_with((rejection, input.clone()), |(rejection, input)| {
        if rejection.is_some() {
            focus::give(input);
            input.cast::<HtmlInputElement>().inspect(|input| input.select());
        }
    });
    let board = use_newest_in_view(view.turns.len());

    let par = view.mode.sure_limit(&game).map(|par| text.par_of(par)).unwrap_or_default();
    html! {
        <div class="table">
            <Keys {on_key} />
            <div class={classes!("controls", shake(&row))}>
                <input
                    ref={input}
                    id="entry"
                    class={is_unfinished.then_some("unfinished")}
                    type="number"
                    inputmode="numeric"
                    enterkeyhint="go"
                    autocomplete="off"
                    min="1"
                    max={game.size().range.to_string()}
                    aria-label={props.row_label()}
                    aria-describedby={DESCRIPTION}
                    placeholder={text.number_placeholder()}
                    disabled={!view.is_open()}
                    value={draft}
                    oninput={on_move.reform(|event| Move::Input(Input::Replace(typed(&event))))}
                />
                <button
                    type="button"
                    class="primary"
                    data-press="enter"
                    disabled={!view.is_open()}
                    onmousedown={keep_focus()}
                    onclick={sends(on_move, Move::Submit)}
                >
                    {view.submit_label.unwrap_or(text.guess())}
                </button>
            </div>
            <div
                ref={board}
                class="board"
                role="group"
                aria-label={text.guesses_label()}
                tabindex="0"
            >
                {mystery(props)}
                {number_line(props, &row.draft)}
                if view.is_open() {
                    <p class="turns-left">{caption(&[&text.turns_left(view.turns_left), &par])}</p>
                }
                <ol class="history" aria-label={text.earlier_guesses()}>
                    {for (0..view.turns.len()).rev().map(|index| scored_row(props, index))}
                </ol>
            </div>
        </div>
    }
}

/// Tells whether the input should take a key itself. It cannot be given text such as "4." or "-".
fn is_for_input(game: &Game, press: &KeyboardEvent) -> bool {
    let key = key_name(press);
    if is_shortcut(press) {
        // These paste and erase.
        matches!(key.as_str(), "v" | "V" | "Insert" | "Backspace")
    } else {
        press.is_trusted() && matches!(Move::of_key(game, &key), Some(Move::Input(Input::Edit(_))))
    }
}

/// Draws the secret, which is a question mark until the end.
fn mystery(props: &BoardProps) -> Html {
    let (BoardProps { view, text, .. }, (id, hook)) = (props, props.secret_hooks());
    html! {
        <p
            class="mystery"
            translate="no"
            {id}
            data-secret={hook}
            aria-hidden={view.is_open().then_some("true")}
        >
            {view.secrets.first().map_or("?".into(), |secret| text.number(secret.number()))}
        </p>
    }
}

/// Draws an earlier guess.
fn scored_row(props: &BoardProps, index: usize) -> Html {
    let (text, turn) = (props.text, &props.view.turns[index]);
    props.scored(index, html! {
        <>
            <span class="turn">{format!("{} ", index + 1)}</span>
            {chip(text, props.game(), &turn.guess, Some(turn))}
            if props.view.lie == Some(index) { <b class="lie">{format!(" {}", text.a_lie())}</b> }
        </>
    })
}

/// Draws a number, and its clue if it has been scored.
fn chip(text: Text, game: &Game, number: &Code, turn: Option<&Turn>) -> Html {
    html! {
        <>
            <b class="number" translate="no">{text.code(game, number)}</b>
            if let Some(turn) = turn {
                <span class={classes!("way", turn.clue.to_string())}>
                    {format!(" {}", text.clue(game, turn))}
                </span>
            }
        </>
    }
}

impl Look for Numbers {
    fn board(&self, props: BoardProps) -> Html {
        html! { <NumbersBoard ..props /> }
    }

    fn code(&self, text: Text, number: &Code, turn: Option<&Turn>) -> Html {
        chip(text, &Game::Numbers(*self), number, turn)
    }

    fn emblem(&self, _: Text) -> (&'static str, Vec<&'static str>) {
        ("62", vec!["50", "75"])
    }

    fn has_input(&self) -> bool {
        true
    }
}
