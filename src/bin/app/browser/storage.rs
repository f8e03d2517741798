//! `localStorage`, which may be missing, blocked or full.

use super::{attempt, navigator, property};
use gloo::utils::window;
use hunch::player::store::storage::{KeyValueStore, StorageProblem};
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;
use web_sys::Storage;
use yew::platform::spawn_local;

// wasm-bindgen copies a string a character at a time, which is slow for a long history.
#[wasm_bindgen]
extern "C" {
    /// A `Storage` whose values stay in JavaScript.
    type RawStorage;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &RawStorage, key: &str) -> Result<JsValue, JsValue>;

    /// Turns text into UTF-8.
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

/// Tells whether this is an app on an iOS Home Screen, whose storage is apart from Safari's.
pub fn is_apart() -> bool {
    navigator("standalone").is_truthy()
}

/// Asks the browser not to evict the saves. It may refuse, or not know how.
pub fn persist() {
    let asking = attempt(&navigator("storage"), "persist", &JsValue::UNDEFINED);
    spawn_local(async move { _ = asking.await });
}

/// The browser's storage, if it lets us have it.
pub struct LocalStorage(Option<Storage>);

impl LocalStorage {
    /// Asks the browser for its storage.
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl KeyValueStore for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        let stored = self.0.as_ref()?.unchecked_ref::<RawStorage>().get_item(key).ok();
        String::from_utf8(TextEncoder::new().encode(&stored.filter(JsValue::is_string)?)).ok()
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), StorageProblem> {
        let storage = self.0.as_ref().ok_or(StorageProblem::Blocked)?;
        let outcome =
            value.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text));
        outcome.map_err(|error| match property(&error, "name").as_string().as_deref() {
            Some("QuotaExceededError") => StorageProblem::Full,
            _ => StorageProblem::Blocked,
        })
    }

    fn keys(&self, start: &str) -> Vec<String> {
        let keys = self.0.as_ref().map_or_else(Array::new, |storage| Object::keys(storage));
        keys.iter().filter_map(|key| key.as_string()).filter(|key| key.starts_with(start)).collect()
    }
}
