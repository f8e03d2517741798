//! Storage that never fails its caller: what cannot be written is kept in memory.

use crate::format::Unreadable;

/// Other sites share the origin, so every key of ours begins with this.
pub const PREFIX: &str = "hunch:";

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
    /// Returns every key, whoever stored it.
    fn keys(&self) -> Vec<String>;
}

/// Our part of a store. Keys are given without the prefix.
pub struct Storage {
    store: Box<dyn KeyValueStore>,
    /// The changes that the store has not taken, oldest first.
    unsaved: Vec<(String, Option<String>)>,
    /// Keys whose stored value must stay as it is.
    spared: Vec<String>,
    failure: Option<StorageProblem>,
    finding: Option<Unreadable>,
}

impl Storage {
    /// Opens our part of a store.
    pub fn new(store: Box<dyn KeyValueStore>) -> Self {
        Self { store, unsaved: Vec::new(), spared: Vec::new(), failure: None, finding: None }
    }

    /// Returns the text under a key.
    pub fn get(&self, key: &str) -> Option<String> {
        match self.unsaved.iter().find(|change| change.0 == key) {
            Some(change) => change.1.clone(),
            None if self.is_spared(key) => None,
            None => self.store.get(&format!("{PREFIX}{key}")),
        }
    }

    /// Stores text under a key, or removes the key.
    pub fn set(&mut self, key: &str, value: Option<&str>) {
        self.unsaved.retain(|change| change.0 != key);
        self.unsaved.push((key.into(), value.map(String::from)));
        self.flush();
    }

    /// Writes what is still unsaved. Nothing is removed while an earlier write is pending, because
    /// that write may hold the only other copy.
    fn flush(&mut self) {
        self.failure = None;
        for (key, value) in std::mem::take(&mut self.unsaved) {
            if !self.is_spared(&key) && (value.is_some() || self.failure.is_none()) {
                match self.store.set(&format!("{PREFIX}{key}"), value.as_deref()) {
                    Ok(()) => continue,
                    Err(problem) => self.failure = Some(problem),
                }
            }
            self.unsaved.push((key, value));
        }
    }

    /// Returns the keys that begin with some text.
    pub fn keys(&self, start: &str) -> Vec<String> {
        let mut keys = Vec::new();
        for key in self.store.keys() {
            let ours = key.strip_prefix(PREFIX);
            keys.extend(
                ours.filter(|&key| self.unsaved.iter().all(|c| c.0 != key)).map(String::from),
            );
        }
        keys.extend(self.unsaved.iter().filter(|c| c.1.is_some()).map(|change| change.0.clone()));
        keys.retain(|key| key.starts_with(start));
        keys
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
    fn is_spared(&self, key: &str) -> bool {
        self.spared.iter().any(|spared| spared == key)
    }

    /// Returns the stored values that are being left alone.
    pub fn spared_values(&self) -> Vec<String> {
        self.spared.iter().filter_map(|key| self.store.get(&format!("{PREFIX}{key}"))).collect()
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
