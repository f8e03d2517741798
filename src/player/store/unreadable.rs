//! Stored text that cannot be read. It is never lost.

use super::storage::Storage;
use crate::format::{Unreadable, fingerprint};

/// The start of the keys that hold text that could not be read.
pub const ASIDE: &str = "aside:";

/// Reports a value that cannot be read, and makes sure that it is never overwritten. A damaged one
/// is set aside, and a newer one is left alone.
pub fn protect(storage: &mut Storage, key: &str, cause: Unreadable) {
    storage.report(cause);
    if let Some(text) = storage.get(key).filter(|_| cause == Unreadable::Damaged) {
        set_aside(storage, &text);
    }
    if cause == Unreadable::Damaged && storage.is_saving() {
        storage.set(key, None);
    } else {
        storage.spare(key);
    }
}

/// Keeps text that cannot be read. Returns whether it is new.
pub fn set_aside(storage: &mut Storage, text: &str) -> bool {
    let key = format!("{ASIDE}{:x}", fingerprint(text));
    let is_new = storage.get(&key).is_none();
    if is_new {
        storage.set(&key, Some(text));
    }
    is_new
}
