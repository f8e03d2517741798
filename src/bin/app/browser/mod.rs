//! The browser's services, in the shape that the library asks for them.

pub mod clock;
pub mod double_tap;
pub mod events;
pub mod files;
pub mod history;
pub mod host;
pub mod page;
pub mod share;
pub mod storage;

use gloo::utils::window;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;

/// Returns a property of an object, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Returns a property of `navigator`, or `undefined`.
fn navigator(name: &str) -> JsValue {
    property(&property(&window(), "navigator"), name)
}

/// Calls a method that may be missing, and returns its outcome as a promise. The call is made at
/// once, because the browser allows some only during the player's tap.
fn attempt(object: &JsValue, method: &str, argument: &JsValue) -> Promise {
    match property(object, method).unchecked_into::<Function>().call1(object, argument) {
        Ok(value) => Promise::resolve(&value),
        Err(error) => Promise::reject(&error),
    }
}

/// Tells whether the device is mainly used by touch.
pub fn is_touched() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}
