//! The colours, the buttons and the tools for notes, beside a board of pegs.

use super::common::{BoardProps, keep_typing};
use super::peg_pieces::peg;
use crate::widgets::{sends, variables};
use hunch::games::{Edit, Tool};
use hunch::page::screens::play::Move;
use hunch::page::screens::play::guessing::PegNotesEditor;
use hunch::scoring::key_of;
use yew::prelude::*;

/// Draws the colours and the buttons.
pub fn controls(props: &BoardProps) -> Html {
    let (BoardProps { view, text, .. }, game) = (props, props.game());
    let (colours, tool) = (game.size().range as usize, view.notes.and_then(|it| it.tool));
    let per_row = if colours > 7 { colours.div_ceil(2) } else { colours };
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
                {for (0..colours).map(|colour| swatch(props, colour))}
            </div>
            <div class="buttons">
                if view.notes.is_some() { {notes_button(props, tool.is_some())} }
                {tool.map_or_else(|| entry_buttons(props), |tool| tool_buttons(props, tool))}
            </div>
        </div>
    }
}

/// Draws the button of one colour, with the player's notes on it.
fn swatch(props: &BoardProps, colour: usize) -> Html {
    let (BoardProps { view, text, on_move, .. }, game) = (props, props.game());
    let PegNotesEditor { peg_notes, tool } = view.notes.unwrap_or_default();
    let (key, place) = (key_of(colour).to_string(), view.marked_place);
    let mut label = if game.is_coloured() { text.colour_key(colour, &key) } else { key.clone() };
    let is_pencilled = tool == Some(Tool::Pencil) && peg_notes.pencilled[place].has(colour);
    let notes = [(Tool::Cross, peg_notes.crossed.has(colour)), (Tool::Pencil, is_pencilled)];
    let mut class = classes!("swatch");
    for (tool, _) in notes.into_iter().filter(|note| note.1) {
        label = text.colour_noted(tool.name(), &label);
        class.push(tool.name());
    }
    html! {
        <button
            type="button"
            {class}
            aria-label={label.clone()}
            title={label}
            data-press={key}
            disabled={!view.is_open() || tool == Some(Tool::Hold)}
            onclick={sends(on_move, Edit::Type(key_of(colour)).into())}
        >
            {peg(game, b'0' + colour as u8, 0)}
        </button>
    }
}

/// Draws the button that opens the tools for notes, and closes them again.
fn notes_button(BoardProps { view, text, on_move, .. }: &BoardProps, is_open: bool) -> Html {
    let edit = if is_open { Edit::PutDown } else { Edit::Use(Tool::Cross) };
    html! {
        <button
            type="button"
            class={classes!("quiet", "jot", is_open.then_some("primary"))}
            data-once=""
            disabled={!view.is_open()}
            onclick={sends(on_move, edit.into())}
        >
            {if is_open { text.notes_done() } else { text.notes() }}
        </button>
    }
}

/// Draws the buttons that enter a guess.
fn entry_buttons(BoardProps { view, text, on_move, .. }: &BoardProps) -> Html {
    let disabled = !view.is_open();
    html! {
        <>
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
        </>
    }
}

/// Draws a button for each tool, of which one is in hand.
fn tool_buttons(props: &BoardProps, in_hand: Tool) -> Html {
    html! {
        for tool in Tool::ALL {
            <button
                key={tool.name()}
                type="button"
                class="quiet tool"
                aria-pressed={(tool == in_hand).to_string()}
                onclick={(tool != in_hand).then(|| sends(&props.on_move, Edit::Use(tool).into()))}
            >
                {props.text.tool_name(tool.name())}
            </button>
        }
    }
}
