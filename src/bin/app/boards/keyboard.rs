//! The on-screen keyboard.

use crate::widgets::{keep_focus, variables};
use hunch::page::screens::play::view::BoardView;
use hunch::scoring::{Mark, best_mark, character_of, symbol_of};
use hunch::text::Text;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct KeyboardProps {
    pub view: Rc<BoardView>,
    /// The symbols of each row of keys.
    pub rows: Vec<String>,
    pub is_enter_on_right: bool,
    pub text: Text,
    /// Is given the `data-key` of each key that is pressed.
    pub on_press: Callback<String>,
}

/// The keyboard, with the best that is known of each symbol. One handler serves every key.
#[function_component]
pub fn Keyboard(props: &KeyboardProps) -> Html {
    let (KeyboardProps { view, rows, text, .. }, dead) = (props, props.view.dead_letters());
    let on_press = props.on_press.clone();
    let onclick = move |click: MouseEvent| {
        if let Some(name) = click.target_unchecked_into::<Element>().get_attribute("data-key") {
            on_press.emit(name);
        }
    };
    let mut ends = [("enter", text.enter()), ("delete", text.delete())];
    if props.is_enter_on_right {
        ends.reverse();
    }
    let end = |(name, label): (&str, &str)| {
        key(name.into(), Html::default(), label.into(), "wide".into())
    };
    let symbol_key = |symbol: u8| symbol_key(*text, view, symbol, dead.contains(&symbol));
    // Enter and Delete go on the bottom row, unless the top one has more room.
    let last = rows.len() - 1;
    let width = |row: usize| rows[row].chars().count();
    let roomiest = if width(0) < width(last) { 0 } else { last };
    let columns = (0..=last).map(|row| width(row) + if row == roomiest { 2 } else { 0 }).max();
    html! {
        <div
            id="keyboard"
            class="controls"
            translate="no"
            role="group"
            aria-label={text.keyboard()}
            ~style={variables(&[("keys", columns.unwrap_or_default())])}
            onmousedown={keep_focus()}
            {onclick}
        >
            for (index, symbols) in rows.iter().enumerate() {
                <div class="keys">
                    if index == roomiest { {end(ends[0])} }
                    {for symbols.chars().filter_map(symbol_of).map(symbol_key)}
                    if index == roomiest { {end(ends[1])} }
                </div>
            }
        </div>
    }
}

/// Draws the key of a symbol, with its mark on the chosen board and in its corners, those on each.
fn symbol_key(text: Text, view: &BoardView, symbol: u8, is_dead: bool) -> Html {
    let (letter, marks) = (text.symbol(&view.game, symbol), view.marks_by_board(symbol));
    let mark = best_mark(&view.turns, symbol).map(Mark::name);
    let on_board = |&(index, mark): &(usize, Mark)| text.mark_on_board(mark.name(), index + 1);
    let label = match mark {
        _ if is_dead => text.dead_key(&letter),
        _ if !marks.is_empty() => {
            text.list_next(&letter, &text.series(marks.iter().map(on_board).collect()))
        }
        Some(mark) => text.marked_key(mark, &letter),
        None => letter.clone(),
    };
    let has_corners = !marks.is_empty() && !is_dead;
    let face = html! {
        <>
            {letter}
            for (index, mark) in marks.into_iter().filter(|_| has_corners) {
                <i class={mark.name()} data-corner={(index + 1).to_string()} />
            }
        </>
    };
    let class = classes!(mark, is_dead.then_some("dead"), has_corners.then_some("cornered"));
    key(character_of(symbol).into(), face, label, class)
}

/// Draws a key. Tab passes over it, since whoever has a Tab key has the letters too.
fn key(name: String, face: Html, label: String, class: Classes) -> Html {
    html! {
        <button
            type="button"
            class={classes!("key", class)}
            tabindex="-1"
            data-once={(name == "enter").then_some("")}
            data-key={name}
            aria-label={label}
        >
            {face}
        </button>
    }
}
