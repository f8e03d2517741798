//! Any file is refused with a cause, or is a backup that can be imported and exported again.
#![no_main]

use hunch::player::backup::{Backup, export};
use hunch::player::storage::{KeyValueStore, Storage, StorageProblem};
use hunch::text::Text;

/// Refuses every write, which leaves `Storage` to keep everything in memory.
struct Blocked;

impl KeyValueStore for Blocked {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: Option<&str>) -> Result<(), StorageProblem> {
        Err(StorageProblem::Blocked)
    }

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

libfuzzer_sys::fuzz_target!(|file: &str| {
    match Backup::parse(file) {
        Ok(backup) => {
            let mut storage = Storage::new(Box::new(Blocked));
            backup.merge_into(&mut storage);
            assert!(Backup::parse(&export(&mut storage)).is_ok());
        }
        Err(error) => assert!(Text::ENGLISH.backup_error(error).starts_with("It ")),
    }
});
