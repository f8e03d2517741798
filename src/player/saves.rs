//! The games in progress, each in its own slot.

use super::history;
use super::record::{Origin, Record};
use super::vault::{Trouble, Vault};
use crate::games::Kind;
use crate::puzzle::Puzzle;
use crate::round::Status;

/// The start of the keys that hold games in progress.
const OPEN: &str = "open:";
/// The start of the keys that hold text that could not be read.
pub const ASIDE: &str = "aside:";

/// Where a game in progress is kept: one for free play in each game, one for each daily puzzle and
/// one for each challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    kind: Kind,
    origin: Origin,
    name: String,
}

impl Slot {
    /// Returns the slot of a game's free play.
    pub fn free(kind: Kind) -> Self {
        Self { kind, origin: Origin::Free, name: kind.name().into() }
    }

    /// Returns the slot of a puzzle.
    pub fn of(origin: Origin, puzzle: &Puzzle) -> Self {
        let kind = puzzle.setup.game.kind();
        let mut detail = String::new();
        match origin {
            Origin::Free => return Self::free(kind),
            Origin::Daily(date) => detail = date.to_string(),
            Origin::Challenge | Origin::Practice => puzzle.write(&mut detail),
        }
        Self { kind, origin, name: format!("{}:{detail}", kind.name()) }
    }

    /// Returns the slot that a record belongs in.
    pub fn holding(record: &Record) -> Self {
        Self::of(record.origin, record.round.puzzle())
    }

    /// Returns the game in progress in the slot. Free play keeps its last game after the end too.
    pub fn peek(&self, vault: &mut Vault) -> Option<Record> {
        let fits = |record: Record| (Self::holding(&record) == *self).then_some(record);
        read(vault, &format!("{OPEN}{}", self.name), &|line| {
            fits(Record::parse(line)?).ok_or(Trouble::Damaged)
        })
    }

    /// Returns the slot's game, from the history if it has been finished.
    pub fn load(&self, vault: &mut Vault) -> Option<Record> {
        let needle = match self.origin {
            Origin::Free => return self.peek(vault),
            Origin::Practice => return None,
            Origin::Daily(date) => format!("&daily={date}"),
            Origin::Challenge => "&challenge=1".into(),
        };
        self.peek(vault).or_else(|| {
            let games = history::matching(vault, self.kind, &needle);
            games.into_iter().find(|game| game.round.is_over() && Self::holding(game) == *self)
        })
    }

    /// Empties the slot.
    pub fn clear(&self, vault: &mut Vault) {
        vault.set(&format!("{OPEN}{}", self.name), None);
    }

    /// Returns the half-entered guess.
    pub fn draft(&self, vault: &Vault) -> String {
        vault.get(&format!("draft:{}", self.name)).unwrap_or_default()
    }

    /// Saves the half-entered guess. It has its own key, so typing never overwrites a guess that
    /// another tab has just made.
    pub fn save_draft(&self, vault: &mut Vault, draft: Option<&str>) {
        if self.origin != Origin::Practice {
            vault.set(&format!("draft:{}", self.name), draft);
        }
    }
}

/// Saves a game in its slot, and in the history if it is over.
pub fn save(vault: &mut Vault, record: &Record) {
    let (slot, is_over) = (Slot::holding(record), record.round.is_over());
    if record.origin == Origin::Practice {
        return;
    }
    if is_over {
        history::add(vault, record);
    }
    if is_over && record.origin != Origin::Free {
        slot.clear(vault);
    } else {
        vault.set(&format!("{OPEN}{}", slot.name), Some(&record.line()));
    }
}

/// Returns the games that have a guess in them and are not over.
pub fn in_progress(vault: &mut Vault) -> Vec<Record> {
    let keys = vault.keys(OPEN);
    let games = keys.iter().filter_map(|key| read(vault, key, &Record::parse));
    games.filter(|game| game.round.status() == Status::Playing).collect()
}

/// Reads the value under a key. A damaged one is set aside, and a newer one is left alone.
pub fn read<T>(
    vault: &mut Vault,
    key: &str,
    parse: &dyn Fn(&str) -> Result<T, Trouble>,
) -> Option<T> {
    let text = vault.get(key)?;
    parse(&text).map_err(|trouble| quarantine(vault, key, &text, trouble)).ok()
}

/// Makes sure that a value which cannot be read is never overwritten.
#[inline(never)]
fn quarantine(vault: &mut Vault, key: &str, text: &str, trouble: Trouble) {
    vault.report(Some(trouble));
    if trouble == Trouble::Damaged {
        set_aside(vault, text);
    }
    if trouble == Trouble::Damaged && vault.is_saving() {
        vault.set(key, None);
    } else {
        vault.spare(key);
    }
}

/// Keeps text that cannot be read. Returns whether it is new.
pub fn set_aside(vault: &mut Vault, text: &str) -> bool {
    let key = format!("{ASIDE}{:x}", fingerprint(text));
    let is_new = vault.get(&key).is_none();
    if is_new {
        vault.set(&key, Some(text));
    }
    is_new
}

/// Returns a name for some text that other text is very unlikely to share (FNV-1a).
pub fn fingerprint(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
