//! The browser's services, in the shape that the library asks for them.

pub mod clock;
pub mod events;
pub mod files;
pub mod host;
pub mod page;
pub mod share;
pub mod storage;

use js_sys::Reflect;
use wasm_bindgen::JsValue;

/// Returns a property of an object, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}
