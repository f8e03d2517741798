//! Storage, and what is done with everything in it: retrying writes, export and import.

pub mod backup;
pub mod import;
pub mod retry;
pub mod storage;
pub mod unreadable;
