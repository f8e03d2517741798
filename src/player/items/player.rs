//! Who the player is to their friends.

use crate::format::{MOST_IDS, Name, PlayerId, Signature, Unreadable, Version, union};
use crate::player::store::storage::Storage;
use crate::player::store::{Added, Stored, Urgency};

/// Who the player is. Their name is one of the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// The id that each of their devices made, in rising order. There is none until they share.
    pub ids: Vec<PlayerId>,
    /// When they last changed their name, in seconds since 1970.
    named_at: u32,
}

impl Player {
    /// Returns the player as storage has them.
    pub fn load(storage: &mut Storage) -> Self {
        Self::named(storage, "").unwrap_or_default()
    }

    /// Stores that some ids are the player's, and returns whether that is news.
    pub fn claim(storage: &mut Storage, ids: &[PlayerId]) -> bool {
        Self { ids: union(ids, &[]), named_at: 0 }.save_merged(storage, Self::merge)
    }

    /// Stores that the player has changed their name, at some milliseconds since 1970.
    pub fn note_new_name(storage: &mut Storage, now: u64) {
        let player = Self::load(storage);
        let named_at = ((now / 1000) as u32).max(player.named_at.saturating_add(1));
        Self { named_at, ..player }.save(storage);
    }

    /// Returns what the player's links are signed with.
    pub fn signature(&self, name: Option<&Name>) -> Signature {
        let ids = self.ids.iter().copied().take(MOST_IDS).collect();
        Signature { ids, name: name.cloned(), named_at: name.map_or(0, |_| self.named_at) }
    }
}

impl Stored for Player {
    const PREFIX: &str = "player";
    const BACKUP_PART: Option<&str> = Some("player");
    const URGENCY: Option<Urgency> = Some(Urgency::Essential);

    fn name(&self) -> String {
        String::new()
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(text)?;
        let named_at = query.hexadecimal("named").unwrap_or(0) as u32;
        Ok(Self { ids: union(&PlayerId::list(&query, "ids"), &[]), named_at })
    }

    fn write(&self) -> String {
        let mut query = Version::FIRST.begin();
        query.put_list("ids", self.ids.iter());
        query.put_hexadecimal("named", self.named_at.into());
        query.finish()
    }

    fn merge(self, late: Self) -> Self {
        Self { ids: union(&self.ids, &late.ids), named_at: self.named_at.max(late.named_at) }
    }

    /// A name that was given here stands, and so does its time.
    fn merge_imported(self, imported: Self) -> Self {
        let named_at = if self.named_at > 0 { self.named_at } else { imported.named_at };
        Self { named_at, ..self.merge(imported) }
    }

    /// A player never sees their ids, so they are not reported.
    fn import(imported: Vec<Self>, storage: &mut Storage, _: &mut Added) {
        for player in imported {
            player.save_merged(storage, Self::merge_imported);
        }
    }
}
