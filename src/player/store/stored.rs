//! What every stored thing says about itself, so that it is saved, retried, merged, exported,
//! transferred and cleaned up with no more code.

use super::added::Added;
use super::storage::Storage;
use super::unreadable;
use crate::format::{Unreadable, Version};

/// No more lines of one type than this could ever fit a transfer.
pub const MOST_LINES: usize = 150;

/// How much a transfer needs a type of thing. A link has little room, so the first go in first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// It says who the player is, or keeps a streak whole.
    Essential,
    /// The player is in the middle of it.
    Begun,
    /// It is a finished game.
    Recent,
    /// It goes if there is room to spare.
    Spare,
}

/// A thing that is kept under a key of its own: its prefix, and then its name.
pub trait Stored: Sized + 'static {
    /// What its keys begin with. That ends in a colon, unless there is only ever one key.
    const PREFIX: &str;

    /// The part of a backup that lists it. With none, it stays on this device.
    const BACKUP_PART: Option<&str>;

    /// The least version of a backup that has any. An earlier release passes over a part that it does
    /// not know, so one that a player would miss makes it refuse the file instead.
    const BACKUP_VERSION: Version = Version::FIRST;

    /// How much a transfer needs it, if it has a part of a backup. With none, it moves only by file.
    const URGENCY: Option<Urgency> = Some(Urgency::Spare);

    /// Returns the rest of its key.
    fn name(&self) -> String;

    /// Reads what `write` wrote under a name, in this release or an earlier one.
    fn read(name: &str, text: &str) -> Result<Self, Unreadable>;

    /// Returns the text that is stored.
    fn write(&self) -> String;

    /// Returns what to store once a copy arrives that another tab could not write at the time.
    fn merge(self, late: Self) -> Self;

    /// Returns what to store once a copy arrives in a backup. A second time must change nothing.
    fn merge_imported(self, imported: Self) -> Self {
        self.merge(imported)
    }

    /// Tells whether it holds anything that another device would miss.
    fn is_worth_moving(&self) -> bool {
        true
    }

    /// Returns its line in a backup: its name if it has one, and then its text.
    fn to_backup(&self) -> String {
        format!("{} {}", self.name(), self.write()).trim_start().into()
    }

    /// Reads a line of a backup.
    fn from_backup(line: &str) -> Result<Self, Unreadable> {
        let named =
            if Self::PREFIX.ends_with(':') { line.split_once(' ') } else { Some(("", line)) };
        let (name, text) = named.ok_or(Unreadable::Damaged)?;
        Self::read(name, text)
    }

    /// Removes those that nothing needs any longer.
    fn clean_up(_storage: &mut Storage) {}

    /// Returns its key.
    fn key(&self) -> String {
        [Self::PREFIX, &self.name()].concat()
    }

    /// Returns the one that is stored under a name.
    fn named(storage: &mut Storage, name: &str) -> Option<Self> {
        let key = [Self::PREFIX, name].concat();
        let read = Self::read(name, &storage.get(&key)?);
        read.map_err(|cause| unreadable::protect(storage, &key, cause)).ok()
    }

    /// Returns all that are stored under names which begin with some text, in the order of those.
    fn all(storage: &mut Storage, start: &str) -> Vec<Self> {
        let mut found = Vec::new();
        for key in storage.sorted_keys(&[Self::PREFIX, start].concat()) {
            found.extend(Self::named(storage, &key[Self::PREFIX.len()..]));
        }
        found
    }

    /// Stores it in place of any other copy.
    fn save(&self, storage: &mut Storage) {
        storage.set(&self.key(), Some(&self.write()));
    }

    /// Stores what `merge` makes of the stored copy and this one. Returns whether that is a change.
    fn save_merged(self, storage: &mut Storage, merge: fn(Self, Self) -> Self) -> bool {
        let key = self.key();
        let (before, after) = match Self::named(storage, &self.name()) {
            Some(stored) => (Some(stored.write()), merge(stored, self).write()),
            None => (None, self.write()),
        };
        let is_changed = before.as_ref() != Some(&after) && !storage.is_spared(&key);
        if is_changed {
            storage.set(&key, Some(&after));
        }
        is_changed
    }

    /// Stores it after storage refused it at first, and another tab then wrote under its key.
    fn retry(self, storage: &mut Storage) {
        self.save_merged(storage, Self::merge);
    }

    /// Returns the lines of its part of a backup.
    fn export(storage: &mut Storage) -> Vec<String> {
        Self::all(storage, "")
            .iter()
            .filter(|it| it.is_worth_moving())
            .map(Self::to_backup)
            .collect()
    }

    /// Returns the lines that a transfer should have, the most wanted first.
    fn transfer(storage: &mut Storage) -> Vec<String> {
        Self::export(storage)
    }

    /// Takes in those of a backup, and counts the ones that had anything new.
    fn import(imported: Vec<Self>, storage: &mut Storage, added: &mut Added) {
        for item in imported.into_iter().filter(Self::is_worth_moving) {
            let is_new = item.save_merged(storage, Self::merge_imported);
            added.count(Self::BACKUP_PART.unwrap_or_default(), is_new.into());
        }
    }
}

/// The checked lines of one part of a backup, as the work of taking them in.
pub type Import = Box<dyn FnOnce(&mut Storage, &mut Added)>;

/// A line of a backup that cannot be read: its number, counting from 1, and the cause.
pub type BadLine = (usize, Unreadable);

/// One type of stored thing, in a form that a list of them all can hold.
pub struct StoredType {
    /// What its keys begin with.
    pub prefix: &'static str,
    /// The part of a backup that lists it, if one does.
    pub backup_part: Option<&'static str>,
    pub(super) backup_version: Version,
    pub(super) urgency: Option<Urgency>,
    pub(super) retry: fn(&mut Storage, name: &str, text: &str),
    pub(super) export: fn(&mut Storage) -> Vec<String>,
    pub(super) transfer: fn(&mut Storage) -> Vec<String>,
    pub(super) check: fn(&[&str]) -> Result<Import, BadLine>,
    pub(super) clean_up: fn(&mut Storage),
}

impl StoredType {
    /// Returns the entry of a type.
    pub const fn of<T: Stored>() -> Self {
        Self {
            prefix: T::PREFIX,
            backup_part: T::BACKUP_PART,
            backup_version: T::BACKUP_VERSION,
            urgency: T::URGENCY,
            retry: |storage, name, text| _ = T::read(name, text).map(|late| late.retry(storage)),
            export: T::export,
            transfer: T::transfer,
            check: |lines| {
                let mut imported = Vec::new();
                for (index, line) in lines.iter().enumerate() {
                    imported.push(T::from_backup(line).map_err(|cause| (index + 1, cause))?);
                }
                Ok(Box::new(|storage, added| T::import(imported, storage, added)))
            },
            clean_up: T::clean_up,
        }
    }

    /// Tells whether all of the type is kept under one key.
    pub(super) fn has_one_key(&self) -> bool {
        !self.prefix.ends_with(':')
    }

    /// Returns the name in a key, if the key is of this type.
    pub fn name_in<'a>(&self, key: &'a str) -> Option<&'a str> {
        key.strip_prefix(self.prefix).filter(|name| name.is_empty() == self.has_one_key())
    }
}
