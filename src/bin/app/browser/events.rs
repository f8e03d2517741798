//! The events that belong to the window and not to any one element.

use super::{bytes, page, property};
use crate::action::{Action, send};
use crate::keys;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Interval;
use gloo::utils::window;
use hunch::games::Kind;
use hunch::player::vault::PREFIX;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// Selects the input of Numbers, while it takes a guess and shows all of it.
const ENTRY: &str = "#entry:enabled:not(.unfinished)";

/// Handles an event of the window for as long as the page lives.
fn on(name: &'static str, handle: Box<dyn FnMut(&Event)>) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), name, options, handle).forget();
}

/// Turns the window's events into actions. Keys go to the game in `typing_into`.
pub fn listen(typing_into: Rc<Cell<Option<Kind>>>) {
    for (name, action) in [
        ("hashchange", Action::Navigate),
        // A tab that was frozen may have missed what the others did.
        ("pageshow", Action::Sync),
        ("hunch-update", Action::UpdateReady),
    ] {
        on(name, Box::new(move |_| send(action.clone())));
    }
    on("hunch-reply", Box::new(|event| send(Action::Heard(bytes(&property(event, "detail"))))));
    on("storage", Box::new(take_storage_change));
    on("keydown", Box::new(move |event| take_key(event.unchecked_ref(), typing_into.get())));
    Interval::new(1000, || send(Action::Tick)).forget();
}

/// Passes on a change that another tab made to our keys. Its typing is its own affair.
fn take_storage_change(event: &Event) {
    let key = property(event, "key").as_string().unwrap_or_else(|| PREFIX.into());
    if key.strip_prefix(PREFIX).is_some_and(|key| !key.starts_with("draft:")) {
        send(Action::Sync);
    }
}

/// Passes a key press to the game, unless it is meant for the browser or for a control.
fn take_key(event: &KeyboardEvent, kind: Option<Kind>) {
    let key = property(event, "key").as_string().unwrap_or_default();
    let Some(kind) = kind else { return };
    let others = match key.as_str() {
        "Enter" => "a, summary, button:not(.hole, [data-key]), input:not(#entry), textarea",
        "ArrowUp" | "ArrowDown" => "header, footer, input, textarea, .panel, .help, .history",
        // A click on the open game's own tab leaves the focus there.
        _ => "header a:not([aria-current]), footer, input, textarea",
    };
    if page::target(event, others).is_some() {
        return;
    }
    if event.ctrl_key() || event.meta_key() || event.alt_key() || key == "Insert" {
        // Pasting and erasing go to the number input, if there is one.
        if matches!(key.as_str(), "v" | "V" | "Insert" | "Backspace") {
            page::focus(ENTRY);
        }
        return;
    }
    let Some(action) = keys::action(kind, &key) else { return };
    // The number input takes a real key itself, since it cannot be given text such as "4." or "-".
    if key != "Enter" && event.is_trusted() && page::focus(ENTRY) {
        return;
    }
    event.prevent_default();
    if key == "Enter" && event.repeat() {
        return;
    }
    // Whatever was clicked before, the next Enter now belongs to the game.
    if page::target(event, ".hole, #entry").is_none() {
        page::focus("main");
    }
    send(action);
}
