//! What lists and statistics need of a saved game, and a quick way to read that from its line.

use super::record::{Identity, Origin, Record, Sender};
use super::version::Unreadable;
use crate::games::{Series, Size};
use crate::play::{Date, Mode, Provenance, Setup, Status};
use crate::scoring::Code;

/// How many kinds of line a skimmer remembers.
const MOST_PATTERNS: usize = 32;

/// A saved game without its clues. Its first fields are those of a `Record`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameSummary {
    /// The number that it keeps on every device.
    pub id: u64,
    /// How it came to be played.
    pub origin: Origin,
    /// The local date of its last move, or for a daily puzzle, the date on which it was opened.
    pub day: Date,
    /// When the last move was made, in milliseconds since 1970.
    pub at: u64,
    /// Whether the coach helped.
    pub hinted: bool,
    /// Its settings.
    pub setup: Setup,
    /// The series that those belong to.
    pub series: Series,
    /// The size of its game.
    pub size: Size,
    /// The secret of its first board. The adversary has none.
    pub secret: Option<Code>,
    /// Its first guess.
    pub opener: Option<Code>,
    /// How many guesses it has had.
    pub guesses: usize,
    /// How far it has come.
    pub status: Status,
    /// Whether it ended because the player left it.
    pub is_given_up: bool,
}

impl GameSummary {
    /// Returns the summary of a record.
    pub fn of(record: &Record) -> Self {
        let &Record { id, origin, day, at, hinted, ref round, .. } = record;
        Self {
            id,
            origin,
            day,
            at,
            hinted,
            setup: *round.setup(),
            series: record.series(),
            size: round.game().size(),
            secret: round.puzzle().secret,
            opener: round.turns().first().map(|turn| turn.guess),
            guesses: round.turns().len(),
            status: round.status(),
            is_given_up: round.is_given_up(),
        }
    }

    /// Returns what every copy of the game has in common.
    pub fn identity(&self) -> Identity {
        self.origin.identity(self.id)
    }

    /// Returns where the result came from, unless another copy of the game was finished first.
    pub fn provenance(&self) -> Provenance {
        self.origin.provenance(self.hinted)
    }

    /// Tells whether this is a daily puzzle that was opened on its own day.
    pub fn is_on_time(&self) -> bool {
        self.origin == Origin::Daily(self.day)
    }

    /// Tells whether this is a daily puzzle that was opened on a later day.
    pub fn is_late(&self) -> bool {
        matches!(self.origin, Origin::Daily(date) if date != self.day)
    }
}

/// The line of a game with one secret, split where it differs from others with the same settings.
struct Fields<'a> {
    /// Its version and its game, as written.
    start: &'a str,
    id: u64,
    day: Date,
    at: u64,
    origin: Origin,
    hinted: bool,
    quit: bool,
    secret: &'a str,
    /// Its other settings, as written.
    settings: &'a str,
    guesses: &'a str,
}

/// Splits text at the first of an ASCII character. All that follows is empty if there is none.
fn split(text: &str, separator: u8) -> (&str, &str) {
    let bytes = text.as_bytes();
    let mut end = 0;
    while end < bytes.len() && bytes[end] != separator {
        end += 1;
    }
    (&text[..end], text.get(end + 1..).unwrap_or_default())
}

/// Takes the value of the next pair of a query, if that pair begins with some text.
fn take<'a>(rest: &mut &'a str, key: &str) -> Option<&'a str> {
    let value;
    (value, *rest) = split(rest.strip_prefix(key)?, b'&');
    Some(value)
}

impl<'a> Fields<'a> {
    /// Splits a line whose keys are in the order in which `Record::line` writes them.
    fn of(line: &'a str) -> Option<Self> {
        let mut rest = line.strip_suffix(';')?;
        let rest = &mut rest;
        take(rest, "v=").and(take(rest, "game="))?;
        let start = &line[..line.len() - 1 - rest.len()];
        let id = u64::from_str_radix(take(rest, "id=")?, 16).ok()?;
        let (day, at) = (Date::parse(take(rest, "day=")?)?, take(rest, "at=")?.parse().ok()?);
        let origin = match (take(rest, "daily="), take(rest, "challenge=1&from=")) {
            (None, None) => Origin::Free,
            (Some(date), None) => Origin::Daily(Date::parse(date)?),
            (None, Some("friend")) => Origin::Challenge(Sender::Friend),
            _ => return None,
        };
        let mut flag = |key| take(rest, key).map_or(Some(false), |it| (it == "1").then_some(true));
        let (hinted, quit) = (flag("hinted=")?, flag("quit=")?);
        let (secret, after_secret) = (take(rest, "secret=")?, *rest);
        loop {
            let settings = &after_secret[..after_secret.len() - rest.len()];
            match take(rest, "guesses=") {
                Some(guesses) if rest.is_empty() => {
                    return Some(Self {
                        start,
                        id,
                        day,
                        at,
                        origin,
                        hinted,
                        quit,
                        secret,
                        settings,
                        guesses,
                    });
                }
                None if !rest.is_empty() => _ = take(rest, ""),
                _ => return None,
            }
        }
    }

    /// Returns the summary of a classic game with the same settings as another, if it is sound.
    fn summary(&self, like: &GameSummary) -> Option<GameSummary> {
        let &Self { id, day, at, origin, hinted, quit, .. } = self;
        let (game, limit) = (&like.setup.game, like.setup.limit? as usize);
        let secret = Some(game.read(self.secret).ok()?);
        let (mut opener, mut last, mut guesses) = (None, None, 0);
        let mut rest = Some(self.guesses).filter(|list| !list.ends_with('.'))?;
        while !rest.is_empty() {
            if last == secret || guesses == limit {
                return None;
            }
            let guess;
            (guess, rest) = split(rest, b'.');
            last = Some(game.read(guess).ok()?);
            (opener, guesses) = (opener.or(last), guesses + 1);
        }
        let (status, is_given_up) = match last? {
            _ if last == secret => (Status::Won, false),
            _ if guesses == limit => (Status::Lost, false),
            _ if quit => (Status::Lost, true),
            _ => (Status::Playing, false),
        };
        Some(GameSummary {
            id,
            origin,
            day,
            at,
            hinted,
            secret,
            opener,
            guesses,
            status,
            is_given_up,
            ..*like
        })
    }
}

/// A line that has been read in full, by what it has in common with others.
struct Pattern {
    start: String,
    settings: String,
    /// The length of a code may follow from the secret.
    secret_length: usize,
    summary: GameSummary,
}

/// Reads the summaries of many lines. A classic game with the same settings as an earlier one is
/// not replayed, which reads 40,000 games natively in 15 ms and not 54. A test holds that equal to
/// the full reading.
#[derive(Default)]
pub struct Skimmer(Vec<Pattern>);

impl Skimmer {
    /// Returns the summary of a line, or why `Record::parse` cannot read it.
    pub fn summary(&mut self, line: &str) -> Result<GameSummary, Unreadable> {
        let fields = Fields::of(line);
        if let Some(summary) = fields.as_ref().and_then(|fields| self.skim(fields)) {
            return Ok(summary);
        }
        let record = Record::parse(line)?;
        let summary = GameSummary::of(&record);
        if let Some(fields) = fields
            && self.0.len() < MOST_PATTERNS
            && summary.setup.mode == Mode::Classic
            && record.line() == line
        {
            let (start, settings) = (fields.start.into(), fields.settings.into());
            self.0.push(Pattern { start, settings, secret_length: fields.secret.len(), summary });
        }
        Ok(summary)
    }

    /// Returns the summary of a line that is like one which has been read in full.
    fn skim(&self, fields: &Fields) -> Option<GameSummary> {
        let is_like = |it: &&Pattern| {
            it.secret_length == fields.secret.len()
                && it.start == fields.start
                && it.settings == fields.settings
        };
        self.0.iter().filter(is_like).find_map(|pattern| fields.summary(&pattern.summary))
    }
}
