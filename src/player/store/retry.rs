//! Writes that storage refused at first. Another tab may since have written under the same key.

use super::storage::Storage;
use crate::player::items::STORED_TYPES;

/// Tries the waiting writes again, and merges each with whatever has overtaken it. Returns whether
/// any had been overtaken.
pub fn retry(storage: &mut Storage) -> bool {
    let overtaken = storage.take_overtaken();
    for (key, text) in &overtaken {
        let known = STORED_TYPES.iter().find_map(|it| Some((it, it.name_in(key)?)));
        if let Some(((stored, name), text)) = known.zip(text.as_ref()) {
            (stored.retry)(storage, name, text);
        }
    }
    storage.flush();
    !overtaken.is_empty()
}
