//! Every call into the browser.

pub mod clock;
pub mod events;
pub mod files;
pub mod host;
pub mod page;
pub mod share;
pub mod storage;

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A promise, seen only as far as `settle` needs.
    type Thenable;

    #[wasm_bindgen(method)]
    fn then(this: &Thenable, fulfilled: &JsValue, rejected: &JsValue);
}

/// Returns a property of an object, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Returns the bytes of a buffer, unless it is null.
fn bytes(buffer: &JsValue) -> Option<Vec<u8>> {
    buffer.is_truthy().then(|| js_sys::Uint8Array::new(buffer).to_vec())
}

/// Calls `done` with a promise's value or its error.
fn settle(promise: &Promise, done: Box<dyn Fn(Result<JsValue, JsValue>)>) {
    let done: std::rc::Rc<dyn Fn(_)> = done.into();
    let handler = |outcome: fn(JsValue) -> Result<JsValue, JsValue>| {
        let done = done.clone();
        Closure::<dyn FnMut(JsValue)>::new(move |value| done(outcome(value))).into_js_value()
    };
    promise.unchecked_ref::<Thenable>().then(&handler(Ok), &handler(Err));
}
