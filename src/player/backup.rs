//! One JSON file with everything, for moving to another device.

use super::copies::first_finished;
use super::merging::{self, Merged};
use super::notes::Notes;
use super::saves::{self, Slot};
use super::settings::{self, Settings};
use super::storage::{Storage, StorageProblem};
use super::{history, salvage};
use crate::format::{Origin, Record, Unreadable, Version};
use crate::games::Kind;
use crate::play::Setup;
use miniserde::{Deserialize, Serialize, json};

/// How much a browser lets one site store.
pub const ROOM_MEGABYTES: usize = 5;
/// A larger file cannot fit that room, even if it is indented and in UTF-16, so it is not read.
pub const LARGEST_MEGABYTES: usize = 4 * ROOM_MEGABYTES;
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
    /// The assistant's notes in it cannot be read.
    DamagedNotes,
    /// One of its finished games, counting from 1, cannot be read.
    DamagedGame(usize),
    /// One of its games in progress, counting from 1, cannot be read.
    DamagedOpenGame(usize),
    /// Storage would not take all of it.
    NotStored(StorageProblem),
}

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// Finished games.
    pub games: usize,
    /// Games in progress.
    pub open: usize,
    /// Records that cannot be read, and were set aside.
    pub unread: usize,
    /// Whether the assistant has new notes.
    pub notes: bool,
    /// Whether any setting or game's options changed.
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
    /// Each free game that is not in progress, for its options. The first release has none.
    options: Option<Vec<String>>,
    /// The assistant's notes, each after its game's name. The first release has none.
    notes: Option<Vec<String>>,
}

/// Returns a game's last free board, if that is all that remembers the options which it was given.
fn last_options(storage: &mut Storage, kind: Kind) -> Option<Record> {
    let is_idle = |last: &Record| last.round.is_over() || !last.is_begun();
    Slot::free(kind)
        .peek(storage)
        .filter(|it| is_idle(it) && *it.round.setup() != Setup::usual(kind))
}

/// Writes everything that is stored, or waiting to be, as JSON, in the lowest version that holds
/// it.
pub fn export(storage: &mut Storage) -> String {
    let (mut games, mut open, mut options, mut notes) = (vec![], vec![], vec![], vec![]);
    for kind in Kind::ALL {
        games.extend(history::all(storage, kind));
        open.extend(saves::open(storage, kind, ""));
        options.extend(last_options(storage, kind));
        let ours = Some(Notes::load(storage, kind)).filter(|notes| !notes.is_blank());
        notes.extend(ours.map(|notes| format!("{}:{}", kind.name(), notes.line())));
    }
    let settings = Settings::load(storage);
    let versions = games.iter().chain(&open).map(Record::version);
    let lines = |records: &[Record]| records.iter().map(Record::line).collect();
    json::to_string(&File {
        format: FORMAT.into(),
        version: versions.fold(settings.version(), Version::max).0,
        settings: settings.line(),
        games: lines(&games),
        open: lines(&open),
        unread: [history::newer_lines(storage), salvage::unread(storage)].concat(),
        options: Some(lines(&options)),
        notes: Some(notes),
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

/// Reads the assistant's notes on one game.
fn read_notes(text: &str) -> Result<Notes, BackupError> {
    let named = text.split_once(':').and_then(|(name, line)| Some((Kind::named(name)?, line)));
    let (kind, line) = named.ok_or(BackupError::DamagedNotes)?;
    Notes::parse(kind, line).map_err(|cause| blame(cause, BackupError::DamagedNotes))
}

/// A backup that has been checked in full.
#[derive(Debug)]
pub struct Backup {
    settings: Settings,
    /// The finished games, and then those in progress.
    games: Vec<Record>,
    options: Vec<Record>,
    notes: Vec<Notes>,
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
        let settings = Settings::parse(&file.settings);
        let mut games = read_records(&file.games, BackupError::DamagedGame)?;
        games.extend(read_records(&file.open, BackupError::DamagedOpenGame)?);
        let (options, notes) = (file.options.unwrap_or_default(), file.notes.unwrap_or_default());
        Ok(Self {
            settings: settings.map_err(|cause| blame(cause, BackupError::DamagedSettings))?,
            games,
            options: read_records(&options, |_| BackupError::DamagedSettings)?,
            notes: notes.iter().map(|text| read_notes(text)).collect::<Result<_, _>>()?,
            unread: file.unread,
        })
    }

    /// Adds all that the backup has and storage lacks, and returns what that was. If storage will
    /// not take it all, nothing changes. It removes nothing.
    pub fn merge_into(&self, storage: &mut Storage) -> Result<Added, BackupError> {
        storage.all_or_nothing(|storage| self.add_to(storage)).map_err(BackupError::NotStored)
    }

    /// Adds what the backup has and storage lacks, and returns what that was.
    fn add_to(&self, storage: &mut Storage) -> Added {
        let Merged { finished, unfinished } = merging::merge(storage, &self.games);
        let unread = self.unread.iter().filter(|text| salvage::set_aside(storage, text)).count();
        let notes = self.notes.iter().filter(|notes| take_notes(storage, notes)).count() > 0;
        let options = self.options.iter().filter(|last| take_options(storage, last)).count() > 0;
        let settings = take_settings(storage, &self.settings) || options;
        Added { games: finished, open: unfinished, unread, notes, settings }
    }
}

/// Takes each setting that is still at its default here. Returns whether there was one.
fn take_settings(storage: &mut Storage, theirs: &Settings) -> bool {
    let ours = Settings::load(storage);
    let settings = ours.filled_from(theirs);
    let is_taken = settings != ours && !storage.is_spared(settings::KEY);
    if is_taken {
        settings.save(storage);
    }
    is_taken
}

/// Takes another device's last free board, and so its options, unless free play is in use here or
/// has options of its own. Returns whether it did.
fn take_options(storage: &mut Storage, last: &Record) -> bool {
    let (slot, usual) = (Slot::free(last.kind()), Setup::usual(last.kind()));
    let is_spare =
        |ours: Record| (ours.round.is_over() || !ours.is_begun()) && *ours.round.setup() == usual;
    let has_options = last.origin == Origin::Free && *last.round.setup() != usual;
    let is_taken =
        has_options && slot.peek(storage).is_none_or(is_spare) && slot.is_usable(storage);
    if is_taken {
        // The board may have been played since, and must not be dealt again.
        let copies = history::copies(storage, last);
        let latest = first_finished(&copies).unwrap_or(last);
        slot.put(storage, &Record { origin: Origin::Free, ..latest.clone() });
    }
    is_taken
}

/// Takes the assistant's notes, unless it has guesses of its own here. Returns whether it did.
fn take_notes(storage: &mut Storage, theirs: &Notes) -> bool {
    let kind = theirs.setup.game.kind();
    let ours = Notes::load(storage, kind);
    let has_room = ours.is_blank() || (ours.turns.is_empty() && !theirs.turns.is_empty());
    let is_taken = has_room && !theirs.is_blank() && !storage.is_spared(&Notes::key(kind));
    if is_taken {
        theirs.save(storage);
    }
    is_taken
}
