//! One JSON file with everything, for moving to another device.

use super::added::Added;
use super::clean_up::clean_up;
use super::storage::{Storage, StorageProblem};
use super::stored::{Import, StoredType};
use crate::format::{Name, Query, Unreadable, Version};
use crate::player::items::STORED_TYPES;
use miniserde::json::{self, Number, Object, Value};

/// How much a browser lets one site store.
pub const ROOM_MEGABYTES: usize = 5;

/// A larger file cannot fit that room, even if it is indented and in UTF-16, so it is not read.
pub const LARGEST_MEGABYTES: usize = 4 * ROOM_MEGABYTES;

const FORMAT: &str = "hunch-backup";

/// The parts that every release reads, and so the ones whose lines decide a backup's version.
const VERSIONED_PARTS: [&str; 3] = ["settings", "games", "open"];

/// Why a file cannot be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is larger than `LARGEST_MEGABYTES`.
    TooLarge,
    /// The browser could not read it.
    NotRead,
    /// It has nothing in it.
    Empty,
    /// It is some other file.
    Foreign,
    /// It stops before its end.
    CutOff,
    /// It is whole, but is not valid JSON.
    Invalid,
    /// A later release wrote it.
    Newer,
    /// It lacks one of its parts.
    PartMissing,
    /// A line of this part, counting from 1, cannot be read.
    Damaged(&'static str, usize),
    /// Storage would not take all of it.
    NotStored(StorageProblem),
}

/// Writes everything that is stored, or waiting to be, as JSON, in the lowest version that holds
/// it.
pub fn export(storage: &mut Storage) -> String {
    write(&mut |stored| Some((stored.export)(storage)))
}

/// Writes a backup with the lines that each type is given. A part that is given none is left out,
/// unless every backup has it.
pub(super) fn write(lines_of: &mut dyn FnMut(&StoredType) -> Option<Vec<String>>) -> String {
    let (mut version, mut parts) = (Version::FIRST, String::new());
    for stored in STORED_TYPES {
        let Some(part) = stored.backup_part else { continue };
        let is_versioned = VERSIONED_PARTS.contains(&part);
        let Some(lines) = lines_of(stored).or(is_versioned.then(Vec::new)) else { continue };
        for line in &lines {
            let named = is_versioned.then(|| Version::named_in(&Query::new(line))).flatten();
            version = version.max(named.unwrap_or(stored.backup_version));
        }
        let value = match &lines[..] {
            [line] if stored.has_one_key() => json::to_string(line),
            _ => json::to_string(&lines),
        };
        parts += &format!(r#","{part}":{value}"#);
    }
    format!(r#"{{"format":"{FORMAT}","version":{}{parts}}}"#, version.0)
}

/// Refuses a file that is too large to be a backup.
pub fn check_size(bytes: usize) -> Result<(), BackupError> {
    if bytes > LARGEST_MEGABYTES * 1_000_000 { Err(BackupError::TooLarge) } else { Ok(()) }
}

/// Returns the parts of a file, if it is a backup in a version that this release reads.
fn open(text: &str) -> Result<Object, BackupError> {
    let Ok(Value::Object(file)) = json::from_str(text) else {
        return Err(match text.as_bytes() {
            [] => BackupError::Empty,
            [b'{', .., b'}'] if text.contains(FORMAT) => BackupError::Invalid,
            [b'{', .., b'}'] => BackupError::Foreign,
            [b'{', ..] => BackupError::CutOff,
            _ => BackupError::Foreign,
        });
    };
    if file.get("format").and_then(text_of) != Some(FORMAT) {
        return Err(BackupError::Foreign);
    }
    match file.get("version") {
        Some(&Value::Number(Number::U64(it))) if it > Version::NEWEST.0.into() => {
            Err(BackupError::Newer)
        }
        Some(Value::Number(_)) if VERSIONED_PARTS.iter().all(|&it| file.contains_key(it)) => {
            Ok(file)
        }
        _ => Err(BackupError::PartMissing),
    }
}

/// Returns a value that is text.
fn text_of(value: &Value) -> Option<&str> {
    if let Value::String(text) = value { Some(text) } else { None }
}

/// Returns the lines of a part, unless it holds anything else.
fn lines_of(part: &Value) -> Option<Vec<&str>> {
    match part {
        Value::Array(lines) => lines.iter().map(text_of).collect(),
        line => Some(vec![text_of(line)?]),
    }
}

/// A backup that has been checked in full.
pub struct Backup {
    /// The name of the player whose it is, if they have one.
    pub name: Option<Name>,
    parts: Vec<Import>,
}

impl Backup {
    /// Reads a file's text, or names what is wrong with it.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        check_size(text.len())?;
        let (file, mut parts) = (open(text.trim_ascii())?, Vec::new());
        for stored in STORED_TYPES {
            let named = stored.backup_part.and_then(|part| Some((part, file.get(part)?)));
            let Some((part, value)) = named else { continue };
            let lines = lines_of(value).ok_or(BackupError::PartMissing)?;
            parts.push((stored.check)(&lines).map_err(|(number, cause)| match cause {
                Unreadable::Newer => BackupError::Newer,
                Unreadable::Damaged => BackupError::Damaged(part, number),
            })?);
        }
        let settings = file.get("settings").and_then(text_of).unwrap_or_default();
        Ok(Self { name: Name::read(&Query::new(settings)), parts })
    }

    /// Adds all that the backup has and storage lacks, and returns what that was. If storage will
    /// not take it all, nothing changes. It removes no game.
    pub fn merge_into(self, storage: &mut Storage) -> Result<Added, BackupError> {
        storage.all_or_nothing(|storage| self.add_to(storage)).map_err(BackupError::NotStored)
    }

    /// Returns what `merge_into` would add, and changes nothing.
    pub fn preview(self, storage: &mut Storage) -> Added {
        storage.rehearse(|storage| self.add_to(storage))
    }

    /// Takes in every part, and returns what was new.
    fn add_to(self, storage: &mut Storage) -> Added {
        let mut added = Added::default();
        self.parts.into_iter().for_each(|import| import(storage, &mut added));
        clean_up(storage);
        added
    }
}
