//! Reading the sources, and writing where the library and `scripts/lib/finish-site.js` look.

use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Has Cargo run the build again when a file or a folder changes.
pub fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

/// Returns a file's text, in the encoding that its byte-order mark names, or UTF-8.
pub fn read(path: &Path) -> Result<String, String> {
    watch(path);
    let bytes = fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into()),
        _ => Err(format!("{}: it is not UTF-8", path.display())),
    }
}

/// Returns what a JSON file holds.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    serde_json::from_str(&read(path)?).map_err(|error| format!("{}: {error}", path.display()))
}

/// Returns the path of a file that the build writes.
fn output(name: &str) -> PathBuf {
    Path::new(&env::var("OUT_DIR").expect("Cargo sets OUT_DIR")).join(name)
}

/// Makes one of the build's folders, with nothing in it from an earlier build.
pub fn clear(folder: &str) {
    _ = fs::remove_dir_all(output(folder));
    fs::create_dir(output(folder)).expect("OUT_DIR is writable");
}

/// Writes one of the build's files.
pub fn write(name: &str, content: &str) {
    fs::write(output(name), content).expect("OUT_DIR is writable");
}
