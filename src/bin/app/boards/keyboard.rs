//! The on-screen keyboard.

use crate::widgets::{keep_focus, variables};
use hunch::games::Game;
use hunch::scoring::{Mark, Turn, best_mark, character_of, symbol_of};
use hunch::text::Text;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct KeyboardProps {
    pub game: Game,
    /// The symbols of each row of keys.
    pub rows: Vec<String>,
    /// The clues so far.
    pub turns: Vec<Turn>,
    /// The symbols that are ruled out on every one of several boards.
    pub dead: Vec<u8>,
    pub is_enter_on_right: bool,
    pub text: Text,
    /// Is given the `data-key` of each key that is pressed.
    pub on_press: Callback<String>,
}

/// The keyboard, with the best that is known of each symbol. One handler serves every key.
#[function_component]
pub fn Keyboard(props: &KeyboardProps) -> Html {
    let KeyboardProps { game, rows, turns, text, .. } = props;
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
    let end = |(name, label): (&str, &str)| key(name.into(), "", label.into(), "wide".into());
    let symbol_key = |symbol: u8| {
        let (face, mark) = (text.symbol(game, symbol), best_mark(turns, symbol).map(Mark::name));
        let dead = props.dead.contains(&symbol).then_some("dead");
        let label = match (dead, mark) {
            (Some(_), _) => text.dead_key(&face),
            (_, Some(mark)) => text.marked_key(mark, &face),
            _ => face.clone(),
        };
        key(character_of(symbol).into(), &face, label, classes!(mark, dead))
    };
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

/// Draws a key. Tab passes over it, since whoever has a Tab key has the letters too.
fn key(name: String, face: &str, label: String, class: Classes) -> Html {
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
