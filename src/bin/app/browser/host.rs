//! What the start-up script, `assets/boot`, does for the app.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = hunch)]
extern "C" {
    /// Says that the app is live, and returns the keys that were pressed before it was.
    pub fn start() -> Vec<String>;

    /// Replaces the page with an offer to reload.
    pub fn crashed(cause: &str);

    /// Returns the address of one of the site's files, or nothing if this edition lacks it.
    pub fn file(name: &str) -> String;

    /// Sends a message to the coach's worker, starting one if need be. A reply, or the news of a
    /// failure, comes as a `hunch-reply` event.
    pub fn ask(message: &[u8]);

    /// Downloads one of the site's files as text.
    pub fn text(name: &str) -> js_sys::Promise;

    /// Reloads into the version that is waiting.
    pub fn update();

    /// Returns the address at which others can open this page, if there is one.
    #[wasm_bindgen(js_name = publicAddress)]
    pub fn public_address() -> Option<String>;
}
