//! The share sheet and the clipboard. Either may be missing, or may refuse.

use super::{attempt, navigator, property};
use gloo::utils::window;
use hunch::page::Action;
use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;
use yew::Callback;
use yew::platform::spawn_local;

/// Opens the share sheet with one `part` of what can be shared, or failing that, does `otherwise`.
pub(super) fn offer(part: &str, content: &JsValue, otherwise: impl FnOnce() + 'static) {
    let data = Object::new();
    let _ = Reflect::set(&data, &part.into(), content);
    let sharing = attempt(&property(&window(), "navigator"), "share", &data);
    spawn_local(async move {
        if sharing.await.is_err_and(|error| property(&error, "name") != "AbortError") {
            otherwise();
        }
    });
}

/// Opens the share sheet with some text, or failing that, copies it.
pub fn share(text: String, on_action: Callback<Action>) {
    offer("text", &text.as_str().into(), move || copy(text, on_action));
}

/// Copies some text, and has it shown so that it can be selected if that fails.
pub fn copy(text: String, on_action: Callback<Action>) {
    let copying = attempt(&navigator("clipboard"), "writeText", &text.as_str().into());
    spawn_local(async move { on_action.emit(Action::Shared(text, copying.await.is_ok())) });
}
