//! The day on which this device last showed the recap of a week.

use crate::format::{Unreadable, Version};
use crate::play::Date;
use crate::player::store::Stored;

/// The day on which Today last had a recap.
pub struct RecapDay(pub Date);

impl Stored for RecapDay {
    const PREFIX: &str = "recap";
    const BACKUP_PART: Option<&str> = None;

    fn name(&self) -> String {
        String::new()
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        let shown = Version::NEWEST.open(text)?.get("shown");
        shown.and_then(Date::parse).map(Self).ok_or(Unreadable::Damaged)
    }

    fn write(&self) -> String {
        let mut query = Version::FIRST.begin();
        query.put("shown", &self.0);
        query.finish()
    }

    fn merge(self, late: Self) -> Self {
        Self(self.0.max(late.0))
    }
}
