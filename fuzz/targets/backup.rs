//! Any file is refused with a cause, or is a backup that can be imported and exported again.
#![no_main]

use hunch::player::backup::{Backup, export};
use hunch::player::vault::{Store, Trouble, Vault};

/// Refuses every write, which leaves the vault to keep everything in memory.
struct Blocked;

impl Store for Blocked {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: Option<&str>) -> Result<(), Trouble> {
        Err(Trouble::Blocked)
    }

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    match Backup::parse(file) {
        Ok(backup) => {
            let mut vault = Vault::new(Box::new(Blocked));
            backup.merge_into(&mut vault);
            assert!(Backup::parse(export(&mut vault).as_bytes()).is_ok());
        }
        Err(fault) => assert!(fault.0.starts_with("It ")),
    }
});
