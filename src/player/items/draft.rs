//! A half-entered guess. It has a key of its own, so that typing never overwrites a guess that
//! another tab has just made.

use crate::format::Unreadable;
use crate::player::games::slots::Slot;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// The half-entered guess at the game in one slot.
pub struct SavedDraft {
    slot: String,
    text: String,
}

impl SavedDraft {
    /// Returns the text of a slot's draft, which is empty if it has none.
    pub fn load(storage: &mut Storage, slot: &Slot) -> String {
        Self::named(storage, slot.name()).map_or(String::new(), |draft| draft.text)
    }

    /// Stores the text of a slot's draft, or removes it.
    pub fn set(storage: &mut Storage, slot: &Slot, text: Option<&str>) {
        storage.set(&[Self::PREFIX, slot.name()].concat(), text);
    }
}

impl Stored for SavedDraft {
    const PREFIX: &str = "draft:";
    const BACKUP_PART: Option<&str> = None;

    fn name(&self) -> String {
        self.slot.clone()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        Ok(Self { slot: name.into(), text: text.into() })
    }

    fn write(&self) -> String {
        self.text.clone()
    }

    /// The one with more in it stands.
    fn merge(self, late: Self) -> Self {
        if late.text.len() > self.text.len() { late } else { self }
    }
}
