//! The guesses whose clues the player gives.

use crate::boards;
use crate::drawing::Drawing;
use crate::widgets::{icon_button, keep_focus, quick_button, sends, variables};
use hunch::games::Game;
use hunch::page::screens::play::Move;
use hunch::page::screens::play::view::{ClueList, ClueRow, Dwindling};
use hunch::scoring::{Clue, Turn};
use hunch::text::Text;
use yew::prelude::*;

/// Draws the guesses, newest first, and points at any whose clue cannot be right.
pub fn clue_list(drawing: &Drawing, game: &Game, list: &ClueList) -> Html {
    let text = drawing.text.of(game);
    let row = |(index, &ClueRow { ref turn, is_conflict }): (usize, &ClueRow)| {
        let class = classes!(is_conflict.then_some("conflict"));
        let number = html! {
            <span class="turn">{format!("{}{}", index + 1, if is_conflict { "!" } else { "" })}</span>
        };
        if !list.is_editable {
            let guess = boards::small(text, game, &turn.guess, Some(turn));
            return boards::scored(index, turn, class, html! { <>{number}{guess}</> });
        }
        let remove = sends(drawing.on_action, Move::Forget(index).into());
        html! {
            <li key={index} {class}>
                {number}
                <span class="small">{editable(drawing, game, turn, index)}</span>
                {icon_button("icon close", text.remove_guess(index + 1), remove)}
            </li>
        }
    };
    html! {
        <>
            if let Some(left) = &list.dwindling { {dwindling(text, left)} }
            <ol
                class="notes"
                aria-label={text.notes_label()}
                tabindex={(!list.is_editable && !list.rows.is_empty()).then_some("0")}
            >
                {for list.rows.iter().enumerate().rev().map(row)}
            </ol>
        </>
    }
}

/// Draws the secrets that are possible, as they grow fewer.
fn dwindling(text: Text, Dwindling { count, breadth, history }: &Dwindling) -> Html {
    html! {
        <div class="dwindling">
            <div class="track"><span class="lit" ~style={variables(&[("to", *breadth)])} /></div>
            <p class="range">
                <b id="remaining" data-count={count.map(|count| count.to_string())}>
                    {count.map_or(text.thinking().into(), |count| text.still_possible(count))}
                </b>
                if let Some(history) = history { <span aria-hidden="true">{history}</span> }
            </p>
        </div>
    }
}

/// Draws a guess with a button for each part of its clue.
fn editable(drawing: &Drawing, game: &Game, turn: &Turn, index: usize) -> Html {
    let (text, on_action) = (drawing.text.of(game), drawing.on_action);
    let chip =
        |label, part| quick_button("chip", label, on_action, Move::Cycle(index, part).into());
    let guess = || boards::small(text, game, &turn.guess, None);
    match turn.clue {
        Clue::Letters(marks) => html! {
            for ((place, &symbol), mark) in (0..).zip(turn.guess.symbols()).zip(marks.iter()) {
                <button
                    type="button"
                    translate="no"
                    class={classes!("tile", mark.name())}
                    aria-label={text.marked_key(mark.name(), &text.symbol(game, symbol))}
                    onmousedown={keep_focus()}
                    onclick={sends(on_action, Move::Cycle(index, place).into())}
                >
                    {text.symbol(game, symbol)}
                </button>
            }
        },
        Clue::Pegs { black, white } => html! {
            <>
                {guess()}
                <span class="small">
                    {chip(text.blacks(black), 0)}
                    {chip(text.whites(white), 1)}
                </span>
            </>
        },
        Clue::Low | Clue::High | Clue::Correct => {
            html! { <>{guess()}{chip(text.clue(game, turn), 0)}</> }
        }
    }
}
