//! The share sheet and the clipboard. Either may be missing, or may refuse.

use super::{property, settle};
use crate::action::{Action, Move, send};
use gloo::utils::window;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;

/// Calls a method that may be missing, and returns its outcome as a promise.
fn attempt(object: &JsValue, method: &str, argument: &JsValue) -> Promise {
    let outcome = property(object, method).unchecked_into::<Function>().call1(object, argument);
    match outcome {
        Ok(value) => Promise::resolve(&value),
        Err(error) => Promise::reject(&error),
    }
}

/// Opens the share sheet with some text, or failing that, copies it.
#[inline(never)]
pub fn share(text: String) {
    let data = js_sys::Object::new();
    let _ = Reflect::set(&data, &"text".into(), &text.as_str().into());
    let done = move |outcome: Result<_, JsValue>| match outcome {
        Err(error) if property(&error, "name") != "AbortError" => copy(text.clone()),
        _ => {}
    };
    settle(&attempt(&property(&window(), "navigator"), "share", &data), Box::new(done));
}

/// Copies some text, and shows it so that it can be selected if that fails.
#[inline(never)]
pub fn copy(text: String) {
    let clipboard = property(&property(&window(), "navigator"), "clipboard");
    let copying = attempt(&clipboard, "writeText", &text.as_str().into());
    let done = move |outcome: Result<_, _>| {
        send(Action::Play(Move::Shared(text.clone(), outcome.is_ok())))
    };
    settle(&copying, Box::new(done));
}
