//! The assistant's list of guesses, in which the player sets each clue.

use super::props::PlayProps;
use crate::boards;
use crate::widgets::{icon_button, keep_focus, quick_button, sends};
use hunch::coach::protocol::Finding;
use hunch::games::Game;
use hunch::page::screens::play::{Assisting, Move};
use hunch::scoring::{Clue, Turn};
use yew::prelude::*;

/// Draws the guesses, newest first, and points at any whose clues conflict.
pub fn notes(props: &PlayProps, assisting: &Assisting) -> Html {
    let notes = &assisting.notes;
    let row = |(index, turn): (usize, &Turn)| {
        let conflicts = match &props.coach.finding {
            Finding::Conflict(turns) => !assisting.awaits_clue() && turns.contains(&(index as u32)),
            _ => false,
        };
        let remove = sends(&props.on_action, Move::Forget(index).into());
        html! {
            <li key={index} class={conflicts.then_some("conflict")}>
                <span class="turn">
                    {format!("{}{}", index + 1, if conflicts { "!" } else { "" })}
                </span>
                <span class="small">{clue(props, &notes.setup.game, turn, index)}</span>
                {icon_button("icon close", props.text.remove_guess(index + 1), remove)}
            </li>
        }
    };
    html! {
        <ol class="notes" aria-label={props.text.notes_label()}>
            {for notes.turns.iter().enumerate().rev().map(row)}
        </ol>
    }
}

/// Draws a guess with a button for each part of its clue.
fn clue(props: &PlayProps, game: &Game, turn: &Turn, index: usize) -> Html {
    let (text, on_action) = (props.text.of(game), &props.on_action);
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
