//! Text that could not be read. A backup carries it, as a later release may make sense of it.

use crate::format::{Unreadable, fingerprint};
use crate::player::games::history;
use crate::player::store::storage::Storage;
use crate::player::store::{Stored, Urgency, unreadable};

/// Some text that was damaged, or that a later release wrote.
pub struct SetAside(String);

impl Stored for SetAside {
    const PREFIX: &str = unreadable::ASIDE;
    const BACKUP_PART: Option<&str> = Some("unread");
    const URGENCY: Option<Urgency> = None;

    fn name(&self) -> String {
        format!("{:x}", fingerprint(&self.0))
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        Ok(Self(text.into()))
    }

    fn write(&self) -> String {
        self.0.clone()
    }

    /// Its name follows from its text, so the copies are the same.
    fn merge(self, _: Self) -> Self {
        self
    }

    fn from_backup(line: &str) -> Result<Self, Unreadable> {
        Self::read("", line)
    }

    fn export(storage: &mut Storage) -> Vec<String> {
        let mut lines = history::newer_lines(storage);
        lines.extend(storage.spared_values());
        lines.extend(Self::all(storage, "").into_iter().map(|text| text.0));
        lines
    }
}
