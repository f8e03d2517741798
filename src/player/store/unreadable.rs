//! Reading what is stored, so that a value which cannot be read is never lost.

use super::storage::Storage;
use crate::format::{Unreadable, fingerprint};

/// The start of the keys that hold text that could not be read.
const ASIDE: &str = "aside:";

/// Reads the value under a key. A damaged one is set aside, and a newer one is left alone.
pub fn read<T>(
    storage: &mut Storage,
    key: &str,
    parse: impl Fn(&str) -> Result<T, Unreadable>,
) -> Option<T> {
    let text = storage.get(key)?;
    parse(&text).map_err(|cause| quarantine(storage, key, &text, cause)).ok()
}

/// Makes sure that a value which cannot be read is never overwritten.
fn quarantine(storage: &mut Storage, key: &str, text: &str, cause: Unreadable) {
    storage.report(cause);
    if cause == Unreadable::Damaged {
        set_aside(storage, text);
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

/// Returns the values that have been left alone or set aside.
pub fn unread(storage: &Storage) -> Vec<String> {
    let mut values = storage.spared_values();
    values.extend(storage.keys(ASIDE).iter().filter_map(|key| storage.get(key)));
    values
}
