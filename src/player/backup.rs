//! One JSON file with everything, for moving to another device.

use super::history;
use super::record::{Origin, Record};
use super::saves::{self, ASIDE, Slot};
use super::settings::{self, Settings};
use super::vault::{Trouble, Vault};
use crate::games::Kind;
use crate::query::Fault;
use crate::round::Status;
use crate::text::decode;
use crate::wording::{counted, listed};
use miniserde::{Deserialize, Serialize, json};

/// The largest file that is read, in bytes.
pub const LARGEST: usize = 20_000_000;
const FORMAT: &str = "hunch-backup";
const VERSION: u32 = 1;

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

/// Writes everything that is stored, or waiting to be, as JSON.
#[inline(never)]
pub fn export(vault: &mut Vault) -> String {
    let mut games = Vec::new();
    for kind in Kind::ALL {
        games.extend(history::all(vault, kind).iter().map(Record::line));
    }
    let open: Vec<String> = saves::in_progress(vault).iter().map(Record::line).collect();
    let settings = Settings::load(vault).line();
    let mut unread = history::newer_lines(vault);
    unread.extend(vault.spared_values());
    unread.extend(vault.keys(ASIDE).iter().filter_map(|key| vault.get(key)));
    json::to_string(&File {
        format: FORMAT.into(),
        version: VERSION,
        settings,
        games,
        open,
        unread,
    })
}

/// Refuses a file that is too large to be a backup.
pub fn check_size(bytes: usize) -> Result<(), Fault> {
    if bytes > LARGEST { Err("It is too large: the limit is 20 MB.".into()) } else { Ok(()) }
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
    /// Reads a file, or names what is wrong with it.
    #[inline(never)]
    pub fn parse(bytes: &[u8]) -> Result<Self, Fault> {
        const NOT_OURS: &str = "It is not a Hunch backup.";
        const NEWER: &str = "It comes from a newer version of Hunch. Update this one first.";
        check_size(bytes.len())?;
        let text = decode(bytes);
        let text = text.trim_ascii_start();
        let label: Label = json::from_str(text).map_err(|_| match text.as_bytes() {
            [] => "It is empty.",
            [b'{', .., b'}'] if text.contains(FORMAT) => {
                "It is damaged: its JSON is not valid, or was edited."
            }
            [b'{', .., b'}'] => NOT_OURS,
            [b'{', ..] => "It is cut off before its end.",
            _ => NOT_OURS,
        })?;
        if label.format.as_deref() != Some(FORMAT) {
            return Err(NOT_OURS.into());
        }
        if label.version > Some(VERSION) {
            return Err(NEWER.into());
        }
        let file: File = json::from_str(text).map_err(|_| "It is damaged: a part is missing.")?;
        let fault = |trouble, part: String| match trouble {
            Trouble::Newer => NEWER.into(),
            _ => Fault(format!("It is damaged: {part} cannot be read.")),
        };
        let records = |lines: &[String], part: &str| {
            let mut records = Vec::new();
            for line in lines {
                let number = records.len() + 1;
                records
                    .push(Record::parse(line).map_err(|t| fault(t, format!("{part} {number}")))?);
            }
            Ok::<_, Fault>(records)
        };
        Ok(Self {
            settings: Settings::parse(&file.settings)
                .map_err(|t| fault(t, "the settings".into()))?,
            games: records(&file.games, "game")?,
            open: records(&file.open, "game in progress")?,
            unread: file.unread,
        })
    }

    /// Adds what the backup has and the vault lacks, and says what that was. It removes nothing.
    #[inline(never)]
    pub fn merge_into(mut self, vault: &mut Vault) -> String {
        let mut added = Vec::new();
        let mut resumed = 0;
        for game in std::mem::take(&mut self.open) {
            match resume(vault, &game) {
                Some(is_new) => resumed += usize::from(is_new),
                None => self.games.push(game),
            }
        }
        let games: usize = Kind::ALL.iter().map(|&kind| self.merge_history(vault, kind)).sum();
        let unread = self.unread.iter().filter(|text| saves::set_aside(vault, text)).count();
        let ours = Settings::load(vault);
        let settings = ours.filled_from(&self.settings);

        for (count, noun, detail) in [
            (games, "game", ""),
            (resumed, "game", " in progress"),
            (unread, "unreadable record", ""),
        ] {
            added.extend((count > 0).then(|| counted(count, noun) + detail));
        }
        if settings != ours {
            vault.set(settings::KEY, Some(&settings.line()));
            added.push("your settings".into());
        }
        match added.len() {
            0 => "Added 0 games: everything in that backup is already here.".into(),
            _ => format!("Added {}.", listed(&added)),
        }
    }

    /// Adds the games of one kind that the history lacks, and returns how many.
    fn merge_history(&self, vault: &mut Vault, kind: Kind) -> usize {
        let mut games = history::all(vault, kind);
        let known = games.len();
        games.extend(self.games.iter().filter(|game| game.kind() == kind).cloned());
        let mut lines = Vec::new();
        for (_, index) in history::distinct(&games).into_iter().filter(|entry| entry.1 >= known) {
            let game = &games[index];
            lines.push(game.line());
            // A game that was finished elsewhere is no longer in progress here.
            let slot = Slot::holding(game);
            if slot.peek(vault).is_some_and(|open| game.round.is_over() && game.includes(&open)) {
                slot.clear(vault);
            }
        }
        history::add_lines(vault, kind, &lines);
        lines.len()
    }
}

/// Puts a game in progress in its slot, and returns whether that changed anything. Returns `None`
/// if another game has the slot, so that this one must go to the history unfinished.
fn resume(vault: &mut Vault, game: &Record) -> Option<bool> {
    if history::find(vault, game.kind(), game.id).is_some_and(|past| past.includes(game)) {
        return Some(false);
    }
    let merged = match Slot::holding(game).load(vault) {
        Some(ours) if ours.includes(game) => return Some(false),
        Some(ours) if ours.id == game.id => ours.joined(game),
        Some(ours) if ours.round.status() == Status::Playing => return None,
        Some(ours) if ours.round.is_over() && game.origin != Origin::Free => return None,
        _ => game.clone(),
    };
    saves::save(vault, &merged);
    Some(true)
}
