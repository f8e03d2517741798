//! One JSON file with everything, for moving to another device.

mod file;
mod import;

pub use file::{Backup, BackupError, LARGEST_MEGABYTES, ROOM_MEGABYTES, check_size, export};
pub use import::Added;
