//! The events that belong to the window and not to any one element.

use super::{history, host, property};
use gloo::events::EventListener;
use gloo::timers::callback::{Interval, Timeout};
use gloo::utils::window;
use hunch::page::{Action, NewVersion, OfflineCopy};
use hunch::player::store::storage::PREFIX;
use web_sys::Event;
use yew::Callback;

/// Changes to storage that are fewer milliseconds apart than this are taken together.
const BURST: u32 = 20;

/// Turns the window's events into actions, for as long as the page lives.
pub fn listen(on_action: &Callback<Action>) {
    let on = |name, read: fn(&Event) -> Option<Action>| {
        let on_action = on_action.clone();
        let pass_on = move |event: &Event| _ = read(event).map(|action| on_action.emit(action));
        EventListener::new(&window(), name, pass_on).forget();
    };
    on("hashchange", |_| {
        let arrive = if history::revisit() { Action::Return } else { Action::Navigate };
        Some(arrive(history::hash()))
    });
    // A tab that was frozen may have missed what the others did.
    on("pageshow", |_| Some(Action::Sync));
    on("hunch-install", |_| Some(Action::Installable(host::way_to_install())));
    follow_other_tabs(on_action.clone());
    on("hunch-update", |_| Some(Action::NewVersion(NewVersion::Ready)));
    on("hunch-outdated", |_| Some(Action::NewVersion(NewVersion::Needed)));
    on("hunch-offline", |event| {
        let state = property(event, "detail");
        OfflineCopy::ALL.into_iter().find(|copy| state == copy.name()).map(Action::Offline)
    });
    on("hunch-reply", |event| Some(Action::Heard(reply(event))));
    let on_action = on_action.clone();
    Interval::new(1000, move || on_action.emit(Action::Tick)).forget();
}

/// Sends one action for each burst of changes that other tabs make to the saves. An import makes
/// thousands.
fn follow_other_tabs(on_action: Callback<Action>) {
    let mut pending = None;
    let follow = move |event: &Event| {
        if is_change_to_saves(event) {
            let on_action = on_action.clone();
            // Dropping the last timer cancels it.
            pending.replace(Timeout::new(BURST, move || on_action.emit(Action::Sync)));
        }
    };
    EventListener::new(&window(), "storage", follow).forget();
}

/// Tells whether another tab has changed our keys. Its typing is its own affair.
fn is_change_to_saves(event: &Event) -> bool {
    let key = property(event, "key").as_string().unwrap_or_else(|| PREFIX.into());
    key.strip_prefix(PREFIX)
        .is_some_and(|key| !key.starts_with("draft:") && !key.starts_with("form:"))
}

/// Returns the worker's message, unless the worker has failed.
fn reply(event: &Event) -> Option<Vec<u8>> {
    let message = property(event, "detail");
    message.is_truthy().then(|| js_sys::Uint8Array::new(&message).to_vec())
}
