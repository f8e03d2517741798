//! Any file is refused with a cause, or is a backup that can be imported and exported again.
#![no_main]

#[path = "shared/memory.rs"]
mod memory;

use hunch::player::store::backup::{Backup, export};
use hunch::player::store::storage::Storage;
use hunch::text::Text;
use memory::Memory;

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
