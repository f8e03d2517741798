//! `localStorage`, which may be missing, blocked or full.

use super::{attempt, navigator, property};
use gloo::utils::window;
use hunch::page::Action;
use hunch::player::store::storage::{KeyValueStore, PREFIX, StorageProblem};
use js_sys::{Array, Object};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Storage;
use yew::Callback;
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

/// Notes that the page has opened in this tab, and returns whether it had before. The history's own
/// state cannot tell, as a reload sometimes loses it.
pub fn reopen_tab() -> bool {
    let (Ok(Some(tab)), key) = (window().session_storage(), format!("{PREFIX}opened")) else {
        return false;
    };
    let had_opened = matches!(tab.get_item(&key), Ok(Some(_)));
    let _ = tab.set_item(&key, "1");
    had_opened
}

/// Asks the browser not to evict the saves. It may refuse, or not know how.
pub fn persist(on_action: Callback<Action>) {
    let asking = attempt(&navigator("storage"), "persist", &JsValue::UNDEFINED);
    spawn_local(async move {
        on_action.emit(Action::Persisted(asking.await.is_ok_and(|answer| answer.is_truthy())))
    });
}

/// The browser's storage, if it lets us have it.
pub struct LocalStorage {
    storage: Option<Storage>,
    /// Its keys, from when they are listed until one changes or the running script ends. No other
    /// tab's change can arrive in between. With 40,000 games, listing them once takes the work
    /// of following another tab from 9 ms to 4.
    keys: Rc<RefCell<Option<Vec<String>>>>,
}

impl LocalStorage {
    /// Asks the browser for its storage.
    pub fn open() -> Self {
        Self { storage: window().local_storage().ok().flatten(), keys: Rc::default() }
    }
}

impl KeyValueStore for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        let stored = self.storage.as_ref()?.unchecked_ref::<RawStorage>().get_item(key).ok();
        String::from_utf8(TextEncoder::new().encode(&stored.filter(JsValue::is_string)?)).ok()
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), StorageProblem> {
        let storage = self.storage.as_ref().ok_or(StorageProblem::Blocked)?;
        self.keys.take();
        let outcome =
            value.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text));
        outcome.map_err(|error| match property(&error, "name").as_string().as_deref() {
            Some("QuotaExceededError") => StorageProblem::Full,
            _ => StorageProblem::Blocked,
        })
    }

    fn keys(&self, start: &str) -> Vec<String> {
        let mut listed = self.keys.borrow_mut();
        let keys = listed.get_or_insert_with(|| {
            let listed = self.keys.clone();
            spawn_local(async move { _ = listed.take() });
            let keys = self.storage.as_ref().map_or_else(Array::new, |it| Object::keys(it));
            keys.iter().filter_map(|key| key.as_string()).collect()
        });
        keys.iter().filter(|key| key.starts_with(start)).cloned().collect()
    }
}
