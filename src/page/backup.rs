//! Looking after the player's games beyond this browser's storage: backups, room and eviction.

use super::effect::Effect;
use crate::games::Kind;
use crate::play::Date;
use crate::player::games::making_room::OldGames;
use crate::player::games::{GameQuery, history, slots};
use crate::player::items::reminder::Reminder;
use crate::player::store::backup::{self, Backup, BackupError};
use crate::player::store::storage::Storage;
use crate::player::store::{Added, retry};

/// What the player is being told about keeping their games.
#[derive(Default)]
pub struct Safekeeping {
    /// Whether this is an installed app that has none of the games which the browser may have.
    pub is_empty_install: bool,
    /// The games that could make room, once a backup has them.
    pub old_games: Option<OldGames>,
    /// Whether the browser has declined to promise that it will keep the saves.
    pub(super) may_be_erased: bool,
    has_asked_to_persist: bool,
}

impl Safekeeping {
    /// Returns the handing over of a backup. If storage is short of room, it offers to make some.
    pub(super) fn export(&mut self, storage: &mut Storage, today: Date) -> Effect {
        self.old_games = storage.has_been_full().then(|| OldGames::find(storage)).flatten();
        Reminder::note_heeded(storage);
        let (name, text) = (format!("hunch-{today}.json"), backup::export(storage));
        Effect::SaveFile { name, media_type: "application/json", text }
    }

    /// Merges a backup, and returns what came of it.
    pub(super) fn import(
        &mut self,
        storage: &mut Storage,
        backup: Backup,
    ) -> Result<Added, BackupError> {
        let added = backup.merge_into(storage)?;
        (self.is_empty_install, self.old_games) = (false, None);
        Ok(added)
    }

    /// Removes the old games that the last backup has, and saves what was waiting for room.
    pub(super) fn remove_old_games(&mut self, storage: &mut Storage) {
        if let Some(games) = self.old_games.take() {
            games.remove(storage);
            retry(storage);
        }
    }

    /// Returns the request not to evict the saves, unless this page has already made it.
    pub(super) fn ask_to_persist(&mut self) -> Option<Effect> {
        (!std::mem::replace(&mut self.has_asked_to_persist, true)).then_some(Effect::Persist)
    }

    /// Notes that the page is an installed app whose storage is apart from the browser's.
    pub(super) fn note_own_storage(&mut self, storage: &mut Storage) {
        self.is_empty_install = history::is_empty(storage)
            && Kind::ALL.into_iter().all(|kind| {
                slots::open(storage, kind, GameQuery::All).iter().all(|game| game.guesses == 0)
            });
    }

    /// Closes the notices about storage.
    pub(super) fn dismiss(&mut self, storage: &mut Storage) {
        storage.dismiss();
        (self.is_empty_install, self.old_games) = (false, None);
    }
}
