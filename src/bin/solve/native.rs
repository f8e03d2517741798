//! The command's surroundings when it runs natively.

use std::time::UNIX_EPOCH;
use std::{env, fs, process};

/// Returns the command's arguments.
pub fn arguments() -> Vec<String> {
    env::args_os().skip(1).map(|text| text.to_string_lossy().into()).collect()
}

/// Returns the time in seconds.
pub fn seconds() -> f64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

/// Returns a file's bytes, or why it cannot be read.
pub fn read(path: &str) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| error.to_string())
}

/// Writes a file, or says why it cannot.
pub fn write(path: &str, text: &str) -> Result<(), String> {
    fs::write(path, text).map_err(|error| error.to_string())
}

/// Reports progress.
pub fn progress(message: &str) {
    eprintln!("{message}");
}

/// Prints the result, or the cause of a failure, and exits.
pub fn finish(line: &str, status: i32) {
    match status {
        0 => println!("{line}"),
        _ => eprintln!("{line}"),
    }
    process::exit(status);
}
