//! Listening to a real keyboard, and to what it pastes.

use super::events::is_within;
use crate::browser::property;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::DataTransfer;
use yew::prelude::*;

/// Returns the key that was pressed. Autofill raises key events that name none.
pub fn key_name(press: &KeyboardEvent) -> String {
    property(press, "key").as_string().unwrap_or_default()
}

/// Tells whether a key press is a command to the browser.
pub fn is_shortcut(press: &KeyboardEvent) -> bool {
    // AltGr, and Option on a Mac, type letters. Windows reports AltGr as Ctrl and Alt.
    let is_typed = press.alt_key() && !key_name(press).is_ascii();
    let is_held = (press.ctrl_key() || press.alt_key()) && !is_typed;
    is_held || press.meta_key() || key_name(press) == "Insert"
}

/// Returns the digit of the top row that was pressed, whatever the layout has in its place.
pub fn digit_key(press: &KeyboardEvent) -> Option<String> {
    property(press, "code").as_string()?.strip_prefix("Digit").map(String::from)
}

/// Tells whether a key press belongs to the control that has the focus, and not to the game.
fn is_for_control(press: &KeyboardEvent) -> bool {
    let controls = match key_name(press).as_str() {
        "Enter" => "a, summary, button:not(.hole, [data-key]), input:not(#entry), textarea",
        " " => "summary, button:not([data-key]), input, textarea, .panel, .help, footer",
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
    let wanted = |event: Event| Some(event.unchecked_into()).filter(|it| !is_for_control(it));
    use_window_event("keydown", on_key.map(|on_key| on_key.filter_reform(wanted)));
}

/// Passes on the text of each paste that is not into a field, for as long as there is a handler.
#[hook]
pub fn use_paste(on_paste: Option<Callback<String>>) {
    let pasted = |event: Event| {
        let data = property(&event, "clipboardData").dyn_into::<DataTransfer>().ok()?;
        data.get_data("text").ok().filter(|_| !is_within(&event, "input, textarea"))
    };
    use_window_event("paste", on_paste.map(|on_paste| on_paste.filter_reform(pasted)));
}

/// Passes on each of the window's events of one name, for as long as there is a handler.
#[hook]
fn use_window_event(name: &'static str, handler: Option<Callback<Event, Option<()>>>) {
    use_effect(move || {
        let listener = handler.map(|handler| {
            let options = EventListenerOptions::enable_prevent_default();
            let pass_on = move |event: &Event| _ = handler.emit(event.clone());
            EventListener::new_with_options(&window(), name, options, pass_on)
        });
        move || drop(listener)
    });
}
