//! A backup that is small enough for a link and a QR code: all that is essential, and as much more
//! as fits.

use super::backup::{self, Backup, BackupError};
use super::storage::Storage;
use super::stored::{MOST_LINES, Urgency};
use crate::format::{ParseError, token};
use crate::player::items::STORED_TYPES;
use crate::player::sorting::sort_by_key;
use miniz_oxide::{deflate, inflate};

/// The characters that a token stays within, unless its essentials need more. Its QR code then has
/// about 140 modules a side, which the narrowest phone can draw at two pixels each.
const EASILY_SCANNED: usize = 1600;
/// The most bytes that a token may unpack to.
const LARGEST_UNPACKED: usize = 100_000;

/// One line of a backup.
struct Line {
    part: &'static str,
    urgency: Urgency,
    text: String,
}

/// What is sent to another device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transfer {
    /// The last part of its link.
    pub token: String,
    /// How many finished games it has.
    pub games: usize,
}

/// Returns the token of a backup that has some lines.
fn pack(lines: &[Line]) -> String {
    let json = backup::write(&mut |stored| {
        let own = lines.iter().filter(|line| Some(line.part) == stored.backup_part);
        Some(Vec::from_iter(own.map(|line| line.text.clone()))).filter(|own| !own.is_empty())
    });
    token::write_bytes(&deflate::compress_to_vec(json.as_bytes(), 9))
}

impl Transfer {
    /// Packs what is stored.
    pub fn of(storage: &mut Storage) -> Self {
        let mut lines: Vec<Line> = Vec::new();
        for stored in STORED_TYPES {
            let Some((part, urgency)) = stored.backup_part.zip(stored.urgency) else { continue };
            for text in (stored.transfer)(storage).into_iter().take(MOST_LINES) {
                lines.push(Line { part, urgency, text });
            }
        }
        sort_by_key(&mut lines, |line| line.urgency);
        let essentials = lines.partition_point(|line| line.urgency == Urgency::Essential);
        let fits = |&count: &usize| {
            pack(&lines[..count]).len()
                <= if count <= essentials { token::LONGEST_SENT } else { EASILY_SCANNED }
        };
        let sent = &lines[..Vec::from_iter(1..=lines.len()).partition_point(fits)];
        let games = sent.iter().filter(|line| line.urgency == Urgency::Recent).count();
        Self { token: pack(sent), games }
    }

    /// Returns the backup in a token.
    pub fn unpack(token: &str) -> Result<Backup, ParseError> {
        let bytes =
            inflate::decompress_to_vec_with_limit(&token::read_bytes(token)?, LARGEST_UNPACKED);
        let json = bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok());
        Backup::parse(&json.unwrap_or_default()).map_err(|error| match error {
            BackupError::Newer => ParseError::TokenNewer,
            _ => ParseError::TokenUnreadable,
        })
    }
}
