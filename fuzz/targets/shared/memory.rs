//! Storage for the targets that need some.

use hunch::player::store::storage::{KeyValueStore, StorageProblem};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// A store with room for anything.
#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, String>>);

impl KeyValueStore for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), StorageProblem> {
        match value {
            Some(value) => self.0.borrow_mut().insert(key.into(), value.into()),
            None => self.0.borrow_mut().remove(key),
        };
        Ok(())
    }

    fn keys(&self, start: &str) -> Vec<String> {
        self.0.borrow().keys().filter(|key| key.starts_with(start)).cloned().collect()
    }
}
