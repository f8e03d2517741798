//! Files that the player takes away or brings, and those that the site fetches.

use super::{bytes, settle};
use crate::action::{Action, send};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use hunch::player::backup;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Event, HtmlElement, HtmlInputElement, Url};

/// Saves JSON to the player's downloads.
#[inline(never)]
pub fn download(name: &str, json: &str) {
    let offer = || {
        let options = BlobPropertyBag::new();
        options.set_type("application/json");
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &options)?;
        let address = Url::create_object_url_with_blob(&blob)?;
        let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
        anchor.set_attribute("href", &address)?;
        anchor.set_attribute("download", name)?;
        anchor.click();
        // Safari reads the address only after the player has agreed to the download.
        Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
        Ok::<_, JsValue>(())
    };
    offer().unwrap_throw();
}

/// Reads the file that was chosen in an input, and sends it to be imported.
pub fn import(event: &Event) {
    let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
        return;
    };
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    // Without this, choosing the same file again would raise no event.
    input.set_value("");
    if let Err(fault) = backup::check_size(file.size() as usize) {
        return send(Action::Import(Err(fault)));
    }
    let done = |outcome: Result<JsValue, _>| {
        let file = bytes(&outcome.unwrap_or_default());
        send(Action::Import(file.ok_or_else(|| "The browser could not read it.".into())));
    };
    settle(&file.array_buffer(), Box::new(done));
}

/// Downloads the words of one length, and sends them on.
#[inline(never)]
pub fn fetch_words(length: usize) {
    let done = move |text: Result<JsValue, _>| {
        send(Action::Words(length, text.ok().and_then(|text| text.as_string())))
    };
    settle(&super::host::text(&format!("words-{length}.txt")), Box::new(done));
}
