//! The share sheet and the clipboard. Either may be missing, or may refuse.

use super::property;
use gloo::utils::window;
use hunch::activity::{Action, Move};
use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use yew::Callback;
use yew::platform::spawn_local;

/// Calls a method that may be missing, and returns its outcome as a promise. The call is made at
/// once, because the browser allows it only during the player's tap.
fn attempt(object: &JsValue, method: &str, argument: &JsValue) -> Promise {
    match property(object, method).unchecked_into::<Function>().call1(object, argument) {
        Ok(value) => Promise::resolve(&value),
        Err(error) => Promise::reject(&error),
    }
}

/// Opens the share sheet with some text, or failing that, copies it.
pub fn share(text: String, on_action: Callback<Action>) {
    let data = Object::new();
    let _ = Reflect::set(&data, &"text".into(), &text.as_str().into());
    let sharing = attempt(&property(&window(), "navigator"), "share", &data);
    spawn_local(async move {
        if sharing.await.is_err_and(|error| property(&error, "name") != "AbortError") {
            copy(text, on_action);
        }
    });
}

/// Copies some text, and has it shown so that it can be selected if that fails.
pub fn copy(text: String, on_action: Callback<Action>) {
    let clipboard = property(&property(&window(), "navigator"), "clipboard");
    let copying = attempt(&clipboard, "writeText", &text.as_str().into());
    spawn_local(async move { on_action.emit(Move::Shared(text, copying.await.is_ok()).into()) });
}
