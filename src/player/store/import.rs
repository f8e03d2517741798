//! Adding what a backup has to what is stored.

use super::backup::{Backup, BackupError};
use super::storage::Storage;
use super::unreadable;
use crate::format::{Origin, Record};
use crate::play::Setup;
use crate::player::games::copies::first_finished;
use crate::player::games::history;
use crate::player::games::merging::{self, Merged};
use crate::player::games::slots::Slot;
use crate::player::items::assistant_game::AssistantGame;
use crate::player::items::settings::{self, Settings};

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// Finished games.
    pub games: usize,
    /// Games in progress.
    pub open: usize,
    /// Drills that are new, or have a later try.
    pub drills: usize,
    /// Records that cannot be read, and were set aside.
    pub unread: usize,
    /// Whether the assistant has new notes.
    pub notes: bool,
    /// Whether any setting or game's options changed.
    pub settings: bool,
}

impl Backup {
    /// Adds all that the backup has and storage lacks, and returns what that was. If storage will
    /// not take it all, nothing changes. It removes nothing.
    pub fn merge_into(&self, storage: &mut Storage) -> Result<Added, BackupError> {
        storage.all_or_nothing(|storage| self.add_to(storage)).map_err(BackupError::NotStored)
    }

    /// Adds what the backup has and storage lacks, and returns what that was.
    fn add_to(&self, storage: &mut Storage) -> Added {
        let Merged { finished, unfinished } = merging::merge(storage, &self.games);
        let unread = self.unread.iter().filter(|text| unreadable::set_aside(storage, text)).count();
        let notes = self.notes.iter().filter(|notes| take_notes(storage, notes)).count() > 0;
        let options = self.options.iter().filter(|last| take_options(storage, last)).count() > 0;
        let settings = take_settings(storage, &self.settings) || options;
        let drills = self.drills.iter().filter(|drill| drill.keep(storage)).count();
        self.peg_notes.iter().for_each(|peg_notes| peg_notes.keep(storage));
        Added { games: finished, open: unfinished, drills, unread, notes, settings }
    }
}

/// Takes each setting that is still at its default here. Returns whether there was one.
fn take_settings(storage: &mut Storage, theirs: &Settings) -> bool {
    let ours = Settings::load(storage);
    let settings = ours.filled_from(theirs);
    let is_taken = settings != ours && !storage.is_spared(settings::KEY);
    if is_taken {
        settings.save(storage);
    }
    is_taken
}

/// Takes another device's last free board, and so its options, unless free play is in use here or
/// has options of its own. Returns whether it did.
fn take_options(storage: &mut Storage, last: &Record) -> bool {
    let (slot, usual) = (Slot::free(last.kind()), Setup::usual(last.kind()));
    let is_spare = |ours: Record| !ours.is_in_play() && *ours.round.setup() == usual;
    let has_options = last.origin == Origin::Free && *last.round.setup() != usual;
    let is_taken =
        has_options && slot.peek(storage).is_none_or(is_spare) && slot.is_usable(storage);
    if is_taken {
        // The board may have been played since, and must not be dealt again.
        let copies = history::copies(storage, last);
        let latest = first_finished(&copies).unwrap_or(last);
        slot.put(storage, &Record { origin: Origin::Free, ..latest.clone() });
    }
    is_taken
}

/// Takes the assistant's notes, unless it has guesses of its own here. Returns whether it did.
fn take_notes(storage: &mut Storage, theirs: &AssistantGame) -> bool {
    let kind = theirs.setup.game.kind();
    let ours = AssistantGame::load(storage, kind);
    let has_room = ours.is_blank() || (ours.turns.is_empty() && !theirs.turns.is_empty());
    let is_taken = has_room && !theirs.is_blank() && !storage.is_spared(&AssistantGame::key(kind));
    if is_taken {
        theirs.save(storage);
    }
    is_taken
}
