//! Files that the player takes away or brings, and those that the site fetches.

use super::{host, share, storage};
use gloo::file::ObjectUrl;
use gloo::file::futures::read_as_text;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use hunch::page::Download;
use hunch::page::screens::set_maker::{LARGEST_LIST, SetError};
use hunch::player::store::backup::{self, BackupError};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement};

/// Hands the player a file to keep. An installed app on iOS may not save a download, so there it
/// goes to the share sheet.
pub fn save(name: &str, media_type: &str, text: &str) {
    // gloo would pass a view of the app's memory, which is emptied if that grows before it is read.
    let (parts, options) = (Array::of1(&text.into()), FilePropertyBag::new());
    options.set_type(media_type);
    let file = File::new_with_str_sequence_and_options(&parts, name, &options).unwrap_throw();
    if storage::is_apart() {
        share::offer("files", &Array::of1(&file), move || download(file));
    } else {
        download(file);
    }
}

/// Saves a file to the player's downloads.
fn download(file: File) {
    let (name, address) = (file.name(), ObjectUrl::from(gloo::file::File::from(file)));
    let anchor: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(&name);
    anchor.click();
    // Safari reads the address only after the player has agreed to the download.
    Timeout::new(60_000, move || drop(address)).forget();
}

/// Returns the text of a backup file, in the encoding that its byte-order mark names, or UTF-8.
pub async fn read_backup(file: File) -> Result<String, BackupError> {
    backup::check_size(file.size() as usize)?;
    read_as_text(&file.into()).await.map_err(|_| BackupError::NotRead)
}

/// Returns the text of a list of words, read as a backup is.
pub async fn read_list(file: File) -> Result<String, SetError> {
    if file.size() as usize > LARGEST_LIST {
        return Err(SetError::TooLarge);
    }
    read_as_text(&file.into()).await.map_err(|_| SetError::NotText)
}

/// Takes the file that was chosen in an input, so that choosing it again reads it again.
pub fn take_chosen(change: &Event) -> Option<File> {
    let input: HtmlInputElement = change.target()?.unchecked_into();
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

/// Downloads one of the site's files.
pub async fn fetch(download: Download) -> Option<String> {
    host::text(&download.name()).await.ok()?.as_string()
}
