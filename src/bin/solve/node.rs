//! The command's surroundings when it runs as wasm. `scripts/lib/solve-host.js` supplies them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Returns the command's arguments.
    #[wasm_bindgen(js_name = commandLine)]
    pub fn arguments() -> Vec<String>;
    /// Returns the time in seconds.
    pub fn seconds() -> f64;
    /// Reports progress.
    pub fn progress(message: &str);
    /// Prints the result, or the cause of a failure, and sets the exit status.
    pub fn finish(line: &str, status: i32);
    #[wasm_bindgen(catch, js_name = read)]
    fn read_file(path: &str) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(catch, js_name = write)]
    fn write_file(path: &str, text: &str) -> Result<(), JsValue>;
}

/// Returns a file's bytes, or that it cannot be read.
pub fn read(path: &str) -> Result<Vec<u8>, String> {
    read_file(path).map_err(|_| "it cannot be read.".into())
}

/// Writes a file, or says that it cannot.
pub fn write(path: &str, text: &str) -> Result<(), String> {
    write_file(path, text).map_err(|_| "it cannot be written.".into())
}
