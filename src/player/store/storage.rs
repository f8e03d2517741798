//! Storage that never fails its caller: what cannot be written is kept in memory.

use super::pages::{HistoryPage, PageCache};
use crate::format::Unreadable;
use std::rc::Rc;

/// Other sites share the origin, so every key of ours begins with this. It follows from the site's
/// name.
pub const PREFIX: &str = env!("HUNCH_STORAGE_PREFIX");

/// For how long a write that had to wait is merged with whatever another tab puts in its place.
const WATCHED_SECONDS: u8 = 3;

/// Something that went wrong with storage, for the player to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageProblem {
    /// The browser refuses storage altogether.
    Blocked,
    /// There is no room left.
    Full,
    /// Something that was stored cannot be read.
    Unreadable(Unreadable),
}

/// A place that keeps text under keys, such as `localStorage`.
pub trait KeyValueStore {
    /// Returns the text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores text under a key, or removes the key.
    fn set(&self, key: &str, value: Option<&str>) -> Result<(), StorageProblem>;
    /// Returns the keys that begin with some text.
    fn keys(&self, start: &str) -> Vec<String>;
}

/// A change that the store has not taken.
#[derive(Clone)]
struct Change {
    key: String,
    value: Option<String>,
    /// What the store held under the key when the change first had to wait, once it has had to.
    found: Option<Option<String>>,
}

/// Our part of a store. Keys are given without the prefix.
pub struct Storage {
    store: Box<dyn KeyValueStore>,
    /// The changes that wait, oldest first.
    unsaved: Vec<Change>,
    /// The changes that waited and have just been written, each with the seconds for which it is
    /// still watched. Tabs hear of each other's writes late, so two that retry at once can both write.
    late: Vec<(Change, u8)>,
    /// Keys whose stored value must stay as it is.
    spared: Vec<String>,
    /// While changes must all hold or none: each key that has been written, with its earlier value.
    journal: Option<Vec<(String, Option<String>)>>,
    /// Whether changes are being tried in memory alone.
    is_rehearsing: bool,
    failure: Option<StorageProblem>,
    finding: Option<Unreadable>,
    has_been_full: bool,
    pages: PageCache,
}

impl Storage {
    /// Opens our part of a store.
    pub fn new(store: Box<dyn KeyValueStore>) -> Self {
        let (unsaved, spared, pages) = Default::default();
        Self {
            store,
            unsaved,
            spared,
            late: Vec::new(),
            journal: None,
            is_rehearsing: false,
            failure: None,
            finding: None,
            has_been_full: false,
            pages,
        }
    }

    /// Returns what the store itself has under a key.
    fn read(&self, key: &str) -> Option<String> {
        self.store.get(&format!("{PREFIX}{key}"))
    }

    /// Changes the store itself.
    fn write(&mut self, key: &str, value: Option<&str>) -> Result<(), StorageProblem> {
        let written = self.store.set(&format!("{PREFIX}{key}"), value);
        self.has_been_full |= written == Err(StorageProblem::Full);
        written
    }

    /// Returns the text under a key.
    pub fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|change| change.key == key) {
            Some(change) => change.value.clone(),
            None if self.is_spared(key) => None,
            None => self.read(key),
        }
    }

    /// Stores text under a key, or removes the key.
    pub fn set(&mut self, key: &str, value: Option<&str>) {
        if self.journal.is_some() {
            return self.set_in_journal(key, value);
        }
        self.late.retain(|late| late.0.key != key);
        let earlier = self.unsaved.iter().position(|change| change.key == key);
        let found = earlier.and_then(|index| self.unsaved.remove(index).found);
        self.unsaved.push(Change { key: key.into(), value: value.map(String::from), found });
        if !self.is_rehearsing {
            self.flush();
        }
    }

    /// Returns the page of the history under a key.
    pub fn history_page(&mut self, key: &str) -> Option<Rc<HistoryPage>> {
        let mut pages = std::mem::take(&mut self.pages);
        let page = pages.get(key, &|| self.get(key));
        self.pages = pages;
        page
    }

    /// Removes a stored value, and puts a shorter one under another key if one is given. That needs
    /// no room, so it does not wait behind the writes that do.
    pub(crate) fn shrink(&mut self, key: &str, shorter: Option<(String, String)>) {
        let Some(before) = self.read(key) else { return };
        let _ = self.write(key, None);
        if shorter.is_some_and(|(key, value)| self.write(&key, Some(&value)).is_err()) {
            let _ = self.write(key, Some(&before));
        }
    }

    /// Writes a change in a way that can be taken back, unless an earlier one has failed.
    fn set_in_journal(&mut self, key: &str, value: Option<&str>) {
        if self.failure.is_none() && !self.is_spared(key) {
            let before = self.read(key);
            self.journal.get_or_insert_default().push((key.into(), before));
            self.failure = self.write(key, value).err();
        }
    }

    /// Does some work whose changes either all hold, or are all taken back.
    pub fn all_or_nothing<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, StorageProblem> {
        self.flush();
        self.failure.map_or(Ok(()), Err)?;
        self.journal = Some(Vec::new());
        let done = work(self);
        let journal = self.journal.take().unwrap_or_default();
        let Some(problem) = self.failure.take() else { return Ok(done) };
        for (key, before) in journal.iter().rev() {
            // Each step goes back to a state that the store has already had room for.
            let _ = self.write(key, before.as_deref());
        }
        Err(problem)
    }

    /// Does some work whose changes only it sees. The store is never written.
    pub fn rehearse<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.unsaved.clone(), self.late.clone());
        self.is_rehearsing = true;
        let done = work(self);
        (self.is_rehearsing, (self.unsaved, self.late)) = (false, before);
        done
    }

    /// Tells whether another tab has written under a change's key while it waited.
    fn is_overtaken(&self, change: &Change) -> bool {
        change.found.as_ref().is_some_and(|found| *found != self.read(&change.key))
    }

    /// Writes what is still unsaved, but never over another tab's work. Nothing is removed while an
    /// earlier write has failed, because that write may hold the only other copy.
    pub(crate) fn flush(&mut self) {
        self.failure = None;
        for mut change in std::mem::take(&mut self.unsaved) {
            if !self.is_spared(&change.key) {
                let may_go = change.value.is_some() || self.failure.is_none();
                if may_go && !self.is_overtaken(&change) {
                    match self.write(&change.key, change.value.as_deref()) {
                        Ok(()) if change.found.is_none() => continue,
                        Ok(()) => {
                            let found = Some(change.value.clone());
                            self.late.push((Change { found, ..change }, WATCHED_SECONDS));
                            continue;
                        }
                        Err(problem) => self.failure = Some(problem),
                    }
                }
                change.found = change.found.or_else(|| Some(self.read(&change.key)));
            }
            self.unsaved.push(change);
        }
    }

    /// Hands over the key and the value of each waiting or late change that another tab has overtaken.
    pub(crate) fn take_overtaken(&mut self) -> Vec<(String, Option<String>)> {
        let mut overtaken = Vec::new();
        for change in std::mem::take(&mut self.unsaved) {
            if self.is_overtaken(&change) {
                overtaken.push((change.key, change.value));
            } else {
                self.unsaved.push(change);
            }
        }
        for (change, seconds) in std::mem::take(&mut self.late) {
            if self.is_overtaken(&change) {
                overtaken.push((change.key, change.value));
            } else {
                self.late.push((change, seconds));
            }
        }
        overtaken
    }

    /// Counts a second.
    pub fn tick(&mut self) {
        self.late.iter_mut().for_each(|late| late.1 -= 1);
        self.late.retain(|late| late.1 > 0);
    }

    /// Returns the keys that begin with some text.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let mut keys = Vec::new();
        for key in self.store.keys(&format!("{PREFIX}{start}")) {
            let ours = key.strip_prefix(PREFIX);
            keys.extend(
                ours.filter(|&key| self.unsaved.iter().all(|c| c.key != key)).map(String::from),
            );
        }
        let added = self.unsaved.iter().filter(|change| change.value.is_some());
        keys.extend(added.map(|change| change.key.clone()));
        keys.retain(|key| key.starts_with(start));
        keys
    }

    /// Returns the keys that begin with some text, in order. A browser lists them in any.
    pub fn sorted_keys(&self, start: &str) -> Vec<String> {
        let mut sorted: Vec<String> = Vec::new();
        for key in self.keys(start) {
            sorted.insert(sorted.partition_point(|other| *other < key), key);
        }
        sorted
    }

    /// Tells whether any write has been refused for lack of room since the page opened.
    pub fn has_been_full(&self) -> bool {
        self.has_been_full
    }

    /// Tells whether the store took every change that it was offered.
    pub fn is_saving(&self) -> bool {
        self.failure.is_none()
    }

    /// Leaves a key's stored value alone from now on, and returns to it only in memory.
    pub fn spare(&mut self, key: &str) {
        self.spared.push(key.into());
    }

    /// Tells whether a key's stored value is being left alone.
    pub(crate) fn is_spared(&self, key: &str) -> bool {
        self.spared.iter().any(|spared| spared == key)
    }

    /// Returns the stored values that are being left alone.
    pub fn spared_values(&self) -> Vec<String> {
        self.spared.iter().filter_map(|key| self.read(key)).collect()
    }

    /// Notes that something in the store cannot be read.
    pub fn report(&mut self, cause: Unreadable) {
        self.finding = Some(cause);
    }

    /// Forgets what was reported, now that the player has seen it.
    pub fn dismiss(&mut self) {
        self.finding = None;
    }

    /// Returns what the player should be told.
    pub fn problem(&self) -> Option<StorageProblem> {
        self.failure.or(self.finding.map(StorageProblem::Unreadable))
    }
}
