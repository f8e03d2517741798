//! The command's surroundings when it runs as wasm. `scripts/lib/solve-host.js` supplies them.

use hunch::coach::command::Machine;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Returns the command's arguments.
    #[wasm_bindgen(js_name = commandLine)]
    pub fn arguments() -> Vec<String>;
    /// Returns the time in seconds.
    pub fn seconds() -> f64;
    /// Prints the result, or the cause of a failure, and sets the exit status.
    pub fn finish(line: &str, status: i32);
    #[wasm_bindgen(catch)]
    fn read(path: &str) -> Result<Vec<u8>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(path: &str, text: &str) -> Result<(), JsValue>;
    fn progress(message: &str);
}

/// Node's files and standard error.
pub struct Local;

impl Machine for Local {
    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        read(path).map_err(|_| "it cannot be read.".into())
    }

    fn write(&self, path: &str, text: &str) -> Result<(), String> {
        write(path, text).map_err(|_| "it cannot be written.".into())
    }

    fn progress(&self, message: &str) {
        progress(message);
    }
}
