//! Any file is refused with a cause, or is a backup that can be imported and exported again.
#![no_main]

use hunch::player::store::backup::{Backup, export};
use hunch::player::store::storage::{KeyValueStore, Storage, StorageProblem};
use hunch::text::Text;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// A store with room for anything.
#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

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

libfuzzer_sys::fuzz_target!(|file: &str| {
    match Backup::parse(file) {
        Ok(backup) => {
            let mut storage = Storage::new(Box::new(Memory::default()));
            assert!(backup.merge_into(&mut storage).is_ok());
            assert!(Backup::parse(&export(&mut storage)).is_ok());
        }
        Err(error) => assert!(Text::ENGLISH.backup_error(error).contains("changed. It ")),
    }
});
