//! Any file is refused with a cause, or is a backup that can be imported, added up and exported again.
#![no_main]

#[path = "shared/memory.rs"]
mod memory;

use hunch::play::Date;
use hunch::player::stats::recap::Recap;
use hunch::player::stats::training::Training;
use hunch::player::store::backup::{Backup, export};
use hunch::player::store::storage::Storage;
use hunch::player::store::transfer::Transfer;
use hunch::text::Text;
use memory::Memory;

libfuzzer_sys::fuzz_target!(|file: &str| {
    match Backup::parse(file) {
        Ok(backup) => {
            let mut storage = Storage::new(Box::new(Memory::default()));
            assert!(backup.merge_into(&mut storage).is_ok());
            assert!(Backup::parse(&export(&mut storage)).is_ok());
            // Whatever tries and runs it had, they come to a rating and can be sent on.
            let training = Training::load(&mut storage);
            training.iter().for_each(|it| _ = it.rating.next_difficulty());
            Recap::due(&mut storage, Date::new(2026, 12, 31).unwrap(), &training);
            assert!(Transfer::unpack(&Transfer::of(&mut storage).token).is_ok());
        }
        Err(error) => assert!(Text::ENGLISH.backup_error(error).contains("changed. It ")),
    }
});
