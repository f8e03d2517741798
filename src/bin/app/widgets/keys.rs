//! Listening to a real keyboard.

use super::events::is_within;
use crate::browser::property;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Returns the key that was pressed. Autofill raises key events that name none.
pub fn key_name(press: &KeyboardEvent) -> String {
    property(press, "key").as_string().unwrap_or_default()
}

/// Tells whether a key press is a command to the browser.
pub fn is_shortcut(press: &KeyboardEvent) -> bool {
    press.ctrl_key() || press.meta_key() || press.alt_key() || key_name(press) == "Insert"
}

/// Tells whether a key press belongs to the control that has the focus, and not to the game.
fn is_for_control(press: &KeyboardEvent) -> bool {
    let controls = match key_name(press).as_str() {
        "Enter" => "a, summary, button:not(.hole, [data-key]), input:not(#entry), textarea",
        "ArrowUp" | "ArrowDown" => "header, footer, input, textarea, .panel, .help, .history",
        // A click on the open game's own tab leaves the focus there.
        _ => "header a:not([aria-current]), footer, input, textarea",
    };
    is_within(press, controls)
}

/// Passes on each key press that no control has a use for, wherever in the page it is made, for
/// as long as there is a handler.
#[hook]
pub fn use_keys(on_key: Option<Callback<KeyboardEvent>>) {
    use_effect(move || {
        let listener = on_key.map(|on_key| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                let press: &KeyboardEvent = event.unchecked_ref();
                if !is_for_control(press) {
                    on_key.emit(press.clone());
                }
            })
        });
        move || drop(listener)
    });
}
