//! Writing a backup, and reading one back.

use super::storage::{Storage, StorageProblem};
use super::unreadable;
use crate::format::{Record, Unreadable, Version};
use crate::games::Kind;
use crate::play::Setup;
use crate::player::games::history;
use crate::player::games::slots::{self, Slot};
use crate::player::items::assistant_game::AssistantGame;
use crate::player::items::drills::{self, Drill};
use crate::player::items::peg_notes::Exported;
use crate::player::items::settings::Settings;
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
    /// The assistant's notes in it, or the player's on a game, cannot be read.
    DamagedNotes,
    /// One of its drills, counting from 1, cannot be read.
    DamagedDrill(usize),
    /// One of its finished games, counting from 1, cannot be read.
    DamagedGame(usize),
    /// One of its games in progress, counting from 1, cannot be read.
    DamagedOpenGame(usize),
    /// Storage would not take all of it.
    NotStored(StorageProblem),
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
    /// The drills. The first release has none.
    drills: Option<Vec<String>>,
    /// The notes on games in progress. The first release has none.
    jottings: Option<Vec<String>>,
}

/// Returns a game's last free board, if that is all that remembers the options which it was given.
fn last_options(storage: &mut Storage, kind: Kind) -> Option<Record> {
    Slot::free(kind)
        .peek(storage)
        .filter(|it| !it.is_in_play() && *it.round.setup() != Setup::usual(kind))
}

/// Writes everything that is stored, or waiting to be, as JSON, in the lowest version that holds
/// it.
pub fn export(storage: &mut Storage) -> String {
    let (mut games, mut open, mut options, mut notes) = (vec![], vec![], vec![], vec![]);
    let mut drills = Vec::new();
    for kind in Kind::ALL {
        drills.extend(drills::stored(storage, kind).iter().map(Drill::line));
        games.extend(history::all(storage, kind));
        open.extend(slots::open(storage, kind, ""));
        options.extend(last_options(storage, kind));
        let ours = Some(AssistantGame::load(storage, kind)).filter(|notes| !notes.is_blank());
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
        unread: [history::newer_lines(storage), unreadable::unread(storage)].concat(),
        options: Some(lines(&options)),
        notes: Some(notes),
        drills: Some(drills),
        jottings: Some(Exported::lines(storage)),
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

/// Reads some of a file's lines. `damaged` makes the error that names one by its number.
fn read_lines<T>(
    lines: &[String],
    parse: fn(&str) -> Result<T, Unreadable>,
    damaged: fn(usize) -> BackupError,
) -> Result<Vec<T>, BackupError> {
    let read = |(number, line): (usize, &String)| {
        parse(line).map_err(|cause| blame(cause, damaged(number)))
    };
    (1..).zip(lines).map(read).collect()
}

/// Reads the assistant's notes on one game.
fn read_notes(text: &str) -> Result<AssistantGame, BackupError> {
    let named = text.split_once(':').and_then(|(name, line)| Some((Kind::named(name)?, line)));
    let (kind, line) = named.ok_or(BackupError::DamagedNotes)?;
    AssistantGame::parse(kind, line).map_err(|cause| blame(cause, BackupError::DamagedNotes))
}

/// A backup that has been checked in full.
#[derive(Debug)]
pub struct Backup {
    pub(crate) settings: Settings,
    /// The finished games, and then those in progress.
    pub(crate) games: Vec<Record>,
    pub(crate) options: Vec<Record>,
    pub(crate) notes: Vec<AssistantGame>,
    pub(crate) drills: Vec<Drill>,
    pub(crate) peg_notes: Vec<Exported>,
    pub(crate) unread: Vec<String>,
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
        let mut games = read_lines(&file.games, Record::parse, BackupError::DamagedGame)?;
        games.extend(read_lines(&file.open, Record::parse, BackupError::DamagedOpenGame)?);
        let (options, notes) = (file.options.unwrap_or_default(), file.notes.unwrap_or_default());
        Ok(Self {
            settings: settings.map_err(|cause| blame(cause, BackupError::DamagedSettings))?,
            games,
            options: read_lines(&options, Record::parse, |_| BackupError::DamagedSettings)?,
            notes: notes.iter().map(|text| read_notes(text)).collect::<Result<_, _>>()?,
            drills: read_lines(
                &file.drills.unwrap_or_default(),
                Drill::parse,
                BackupError::DamagedDrill,
            )?,
            peg_notes: read_lines(&file.jottings.unwrap_or_default(), Exported::parse, |_| {
                BackupError::DamagedNotes
            })?,
            unread: file.unread,
        })
    }
}
