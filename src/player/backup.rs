//! One JSON file with everything, for moving to another device.

use super::copies::{includes, joined};
use super::saves::{self, Slot};
use super::settings::Settings;
use super::storage::Storage;
use super::{history, salvage};
use crate::format::{Origin, Record, Unreadable, Version};
use crate::games::Kind;
use crate::play::Status;
use miniserde::{Deserialize, Serialize, json};

/// The size of the largest file that is read.
pub const LARGEST_MEGABYTES: usize = 20;
const FORMAT: &str = "hunch-backup";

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
    /// Its settings cannot be read.
    DamagedSettings,
    /// One of its finished games, counting from 1, cannot be read.
    DamagedGame(usize),
    /// One of its games in progress, counting from 1, cannot be read.
    DamagedOpenGame(usize),
}

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// Games in the history.
    pub games: usize,
    /// Games in progress.
    pub open: usize,
    /// Records that cannot be read, and were set aside.
    pub unread: usize,
    /// Whether any setting changed.
    pub settings: bool,
}

/// The part of a file that every version of the backup has.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u32>,
}

/// A backup as it is written. Each game is a line in the saved format.
#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    settings: String,
    games: Vec<String>,
    open: Vec<String>,
    unread: Vec<String>,
}

/// Writes everything that is stored, or waiting to be, as JSON, in the lowest version that holds
/// it.
pub fn export(storage: &mut Storage) -> String {
    let games: Vec<Record> =
        Kind::ALL.iter().flat_map(|&kind| history::all(storage, kind)).collect();
    let (open, settings) = (saves::in_progress(storage), Settings::load(storage));
    let versions = games.iter().chain(&open).map(Record::version);
    json::to_string(&File {
        format: FORMAT.into(),
        version: versions.fold(settings.version(), Version::max).0,
        settings: settings.line(),
        games: games.iter().map(Record::line).collect(),
        open: open.iter().map(Record::line).collect(),
        unread: [history::newer_lines(storage), salvage::unread(storage)].concat(),
    })
}

/// Refuses a file that is too large to be a backup.
pub fn check_size(bytes: usize) -> Result<(), BackupError> {
    if bytes > LARGEST_MEGABYTES * 1_000_000 { Err(BackupError::TooLarge) } else { Ok(()) }
}

/// Returns the error for a part of a file that cannot be read, which is `damaged` unless it is
/// newer.
fn blame(cause: Unreadable, damaged: BackupError) -> BackupError {
    if cause == Unreadable::Newer { BackupError::Newer } else { damaged }
}

/// Reads some of a file's games. `damaged` makes the error that names one by its number.
fn read_records(
    lines: &[String],
    damaged: fn(usize) -> BackupError,
) -> Result<Vec<Record>, BackupError> {
    let read = |(number, line): (usize, &String)| {
        Record::parse(line).map_err(|cause| blame(cause, damaged(number)))
    };
    (1..).zip(lines).map(read).collect()
}

/// A backup that has been checked in full.
#[derive(Debug)]
pub struct Backup {
    settings: Settings,
    games: Vec<Record>,
    open: Vec<Record>,
    unread: Vec<String>,
}

impl Backup {
    /// Reads a file's text, or names what is wrong with it.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        check_size(text.len())?;
        let text = text.trim_ascii();
        let label: Label = json::from_str(text).map_err(|_| match text.as_bytes() {
            [] => BackupError::Empty,
            [b'{', .., b'}'] if text.contains(FORMAT) => BackupError::Invalid,
            [b'{', .., b'}'] => BackupError::Foreign,
            [b'{', ..] => BackupError::CutOff,
            _ => BackupError::Foreign,
        })?;
        if label.format.as_deref() != Some(FORMAT) {
            return Err(BackupError::Foreign);
        }
        if label.version > Some(Version::NEWEST.0) {
            return Err(BackupError::Newer);
        }
        let file: File = json::from_str(text).map_err(|_| BackupError::PartMissing)?;
        Ok(Self {
            settings: Settings::parse(&file.settings)
                .map_err(|cause| blame(cause, BackupError::DamagedSettings))?,
            games: read_records(&file.games, BackupError::DamagedGame)?,
            open: read_records(&file.open, BackupError::DamagedOpenGame)?,
            unread: file.unread,
        })
    }

    /// Adds what the backup has and storage lacks, and returns what that was. It removes nothing.
    pub fn merge_into(mut self, storage: &mut Storage) -> Added {
        let mut resumed = 0;
        for game in std::mem::take(&mut self.open) {
            match resume(storage, &game) {
                Some(is_new) => resumed += usize::from(is_new),
                None => self.games.push(game),
            }
        }
        let games: usize = Kind::ALL.iter().map(|&kind| self.merge_history(storage, kind)).sum();
        let unread = self.unread.iter().filter(|text| salvage::set_aside(storage, text)).count();
        let ours = Settings::load(storage);
        let settings = ours.filled_from(&self.settings);
        if settings != ours {
            settings.save(storage);
        }
        Added { games, open: resumed, unread, settings: settings != ours }
    }

    /// Adds the games of one kind that the history lacks, and returns how many.
    fn merge_history(&self, storage: &mut Storage, kind: Kind) -> usize {
        let mut games = history::all(storage, kind);
        let known = games.len();
        games.extend(self.games.iter().filter(|game| game.kind() == kind).cloned());
        let mut lines = Vec::new();
        for (_, index) in history::distinct(&games).into_iter().filter(|entry| entry.1 >= known) {
            let game = &games[index];
            lines.push(game.line());
            // A game that was finished elsewhere is no longer in progress here.
            let slot = Slot::holding(game);
            if slot.peek(storage).is_some_and(|open| game.round.is_over() && includes(game, &open))
            {
                slot.clear(storage);
            }
        }
        history::add_lines(storage, kind, &lines);
        lines.len()
    }
}

/// Puts a game in progress in its slot, and returns whether that changed anything. Returns `None`
/// if another game has the slot, so that this one must go to the history unfinished.
fn resume(storage: &mut Storage, game: &Record) -> Option<bool> {
    if history::find(storage, game.kind(), game.id).is_some_and(|past| includes(&past, game)) {
        return Some(false);
    }
    let merged = match Slot::holding(game).load(storage) {
        Some(ours) if includes(&ours, game) => return Some(false),
        Some(ours) if ours.id == game.id => joined(&ours, game),
        Some(ours) if ours.round.status() == Status::Playing => return None,
        Some(ours) if ours.round.is_over() && game.origin != Origin::Free => return None,
        _ => game.clone(),
    };
    saves::save(storage, &merged);
    Some(true)
}
