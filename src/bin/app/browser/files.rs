//! Files that the player takes away or brings, and those that the site fetches.

use super::host;
use gloo::file::futures::read_as_text;
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use hunch::player::backup::{self, BackupError};
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlAnchorElement};

/// Saves JSON to the player's downloads.
pub fn download(name: &str, json: &str) {
    let address = ObjectUrl::from(Blob::new_with_options(json, Some("application/json")));
    let anchor: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    // Safari reads the address only after the player has agreed to the download.
    Timeout::new(60_000, move || drop(address)).forget();
}

/// Returns the text of a backup file, in the encoding that its byte-order mark names, or UTF-8.
pub async fn read_backup(file: File) -> Result<String, BackupError> {
    backup::check_size(file.size() as usize)?;
    read_as_text(&file.into()).await.map_err(|_| BackupError::NotRead)
}

/// Downloads the packed words of one length.
pub async fn fetch_words(length: usize) -> Option<String> {
    host::text(&format!("words-{length}.txt")).await.ok()?.as_string()
}
