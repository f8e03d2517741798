//! Removing what has outlived the game that it belonged to.

use super::storage::Storage;
use crate::player::items::STORED_TYPES;

/// Removes every stored thing that nothing needs any longer.
pub fn clean_up(storage: &mut Storage) {
    STORED_TYPES.iter().for_each(|stored| (stored.clean_up)(storage));
}
