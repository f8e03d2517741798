//! Whether the player still needs telling that the browser may erase their games.

use crate::format::{Unreadable, Version};
use crate::play::Date;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// The days from one reminder to the next. Safari erases a site after so many without a visit.
const INTERVAL: u32 = 7;

/// How the reminder stands on this device.
#[derive(Clone, Copy, Default)]
pub struct Reminder {
    /// The day on which it was last shown.
    shown: Option<Date>,
    /// Whether the player has installed Hunch, or has put their games somewhere else too.
    is_heeded: bool,
}

impl Reminder {
    /// Tells whether it may be shown today.
    pub fn is_due(storage: &mut Storage, today: Date) -> bool {
        let Self { shown, is_heeded } = Self::named(storage, "").unwrap_or_default();
        !is_heeded && shown.is_none_or(|day| day.index().abs_diff(today.index()) >= INTERVAL)
    }

    /// Notes that it has been shown today.
    pub fn note_shown(storage: &mut Storage, today: Date) {
        Self { shown: Some(today), ..Self::named(storage, "").unwrap_or_default() }.save(storage);
    }

    /// Notes that it is needed no more.
    pub fn note_heeded(storage: &mut Storage) {
        Self { shown: None, is_heeded: true }.save_merged(storage, Self::merge);
    }
}

impl Stored for Reminder {
    const PREFIX: &str = "reminder";
    const BACKUP_PART: Option<&str> = None;

    fn name(&self) -> String {
        String::new()
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(text)?;
        let shown = query.get("shown").and_then(Date::parse);
        Ok(Self { shown, is_heeded: query.flag("heeded") == Ok(true) })
    }

    fn write(&self) -> String {
        let mut query = Version::FIRST.begin();
        query.put_list("shown", self.shown.iter());
        query.put_flag("heeded", self.is_heeded);
        query.finish()
    }

    fn merge(self, late: Self) -> Self {
        Self { shown: self.shown.max(late.shown), is_heeded: self.is_heeded || late.is_heeded }
    }
}
