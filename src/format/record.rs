//! One game as it is saved: its puzzle and guesses, and how it came to be played.

use super::name::Name;
use super::query::{Query, QueryWriter};
use super::version::{Unreadable, Version};
use super::{puzzle, rival, spelling, token};
use crate::games::{Kind, Series};
use crate::play::{Attempt, Date, Provenance, Round};
use crate::words::Spelled;

/// Who sent a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// The first release did not note it, and kept one game for each puzzle.
    Unrecorded,
    /// Someone else did.
    Friend,
    /// The player did, and chose its secret.
    Player,
}

/// How a game came to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was dealt at random.
    Free,
    /// It is the puzzle of a date.
    Daily(Date),
    /// It came from a link.
    Challenge(Sender),
}

/// What makes two records the same game, in every tab, on every device and in every link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    /// A day has one puzzle in each series, wherever it is opened.
    Daily(Date),
    /// Any other game has the id that it was given when it was dealt or set.
    Id(u64),
}

impl Origin {
    /// Returns what every copy of a game with this origin and some id has in common.
    pub(super) fn identity(self, id: u64) -> Identity {
        match self {
            Self::Daily(date) => Identity::Daily(date),
            Self::Free | Self::Challenge(_) => Identity::Id(id),
        }
    }

    /// Returns where the first result of a game with this origin comes from.
    pub(super) fn provenance(self, is_hinted: bool) -> Provenance {
        match self {
            Self::Challenge(Sender::Player) => Provenance::Known,
            _ => Provenance::first(is_hinted),
        }
    }
}

/// One copy of a game, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// A number that the game keeps on every device. A challenge takes it from its link.
    pub id: u64,
    /// How the game came to be played.
    pub origin: Origin,
    /// The local date of its last move, or for a daily puzzle, the date on which it was opened.
    pub day: Date,
    /// When the last move was made, in milliseconds since 1970.
    pub at: u64,
    /// Whether the coach helped.
    pub hinted: bool,
    /// The puzzle and the guesses.
    pub round: Round,
    /// The game of the friend who sent it.
    pub rival: Option<Box<Attempt>>,
    /// That friend's name, if they gave one.
    pub friend: Option<Name>,
    /// The secret as whoever set it spelt it, if that has an accent.
    pub spelling: Option<Spelled>,
}

impl Record {
    /// Returns a game that has had no hint, and that nobody has sent.
    pub fn new(id: u64, origin: Origin, day: Date, at: u64, round: Round) -> Self {
        Self {
            id,
            origin,
            day,
            at,
            hinted: false,
            round,
            rival: None,
            friend: None,
            spelling: None,
        }
    }

    /// Returns which game this is.
    pub fn kind(&self) -> Kind {
        self.round.game().kind()
    }

    /// Returns which game this is, in which language and on how many boards.
    pub fn series(&self) -> Series {
        self.round.setup().series()
    }

    /// Returns what every copy of the game has in common.
    pub fn identity(&self) -> Identity {
        self.origin.identity(self.id)
    }

    /// Returns where the result came from, unless another copy of the game was finished first.
    pub fn provenance(&self) -> Provenance {
        self.origin.provenance(self.hinted)
    }

    /// Returns the round with that provenance.
    pub fn attempt(&self) -> Attempt {
        Attempt { round: self.round.clone(), provenance: self.provenance() }
    }

    /// Tells whether the player chose the secret.
    pub fn is_own_secret(&self) -> bool {
        self.origin == Origin::Challenge(Sender::Player)
    }

    /// Tells whether the game has a guess in it.
    pub fn has_guesses(&self) -> bool {
        !self.round.turns().is_empty()
    }

    /// Tells whether the game has had a guess or a hint.
    pub fn is_begun(&self) -> bool {
        self.has_guesses() || self.hinted
    }

    /// Tells whether the game has been begun and is not over.
    pub fn is_in_play(&self) -> bool {
        self.is_begun() && !self.round.is_over()
    }

    /// Tells whether this is a daily puzzle that was opened on its own day.
    pub fn is_on_time(&self) -> bool {
        self.origin == Origin::Daily(self.day)
    }

    /// Tells whether this is a daily puzzle against the liar.
    pub(super) fn is_liars_daily(&self) -> bool {
        matches!(self.origin, Origin::Daily(_)) && self.series().has_liar
    }

    /// Returns the lowest version of the format that holds the record.
    pub fn version(&self) -> Version {
        // An earlier release would take this for the day's other puzzle of the game.
        if self.is_liars_daily() {
            return Version::LIAR_DAILY;
        }
        // The first release would count these guesses as a result.
        let is_known = self.provenance() == Provenance::Known && self.has_guesses();
        let least = if is_known { Version::KNOWN_SECRETS } else { Version::FIRST };
        least.max(Version::holding(self.round.setup()))
    }

    /// Writes the record as one line.
    pub fn line(&self) -> String {
        let mut query = self.version().begin();
        query.put("game", &self.kind().name());
        query.put_hexadecimal("id", self.id);
        query.put("day", &self.day);
        query.put("at", &self.at);
        match self.origin {
            Origin::Free => {}
            Origin::Daily(date) => query.put("daily", &date),
            Origin::Challenge(sender) => {
                query.put_flag("challenge", true);
                query.put_if(sender == Sender::Friend, "from", &"friend");
                query.put_if(sender == Sender::Player, "from", &"player");
            }
        }
        query.put_flag("hinted", self.hinted);
        query.put_flag("quit", self.round.is_given_up());
        puzzle::write(self.round.puzzle(), &mut query);
        puzzle::write_guesses(&self.round, &mut query);
        if let Some(theirs) = &self.rival {
            let mut nested = QueryWriter::default();
            rival::write(theirs, &mut nested);
            query.put("rival", &token::write(&nested.finish()));
        }
        Name::write(self.friend.as_ref(), &mut query);
        spelling::write(self.spelling.as_ref(), &mut query);
        // A line that was cut short would otherwise pass for an earlier position.
        query.finish() + ";"
    }

    /// Reads a line that `line` wrote, in this release or an earlier one.
    pub fn parse(line: &str) -> Result<Self, Unreadable> {
        let whole = line.strip_suffix(';');
        let query = Version::NEWEST.open(whole.unwrap_or(line))?;
        Self::read(&query).filter(|_| whole.is_some()).ok_or(Unreadable::Damaged)
    }

    /// Reads the keys of a record, unless one is missing or wrong.
    fn read(query: &Query) -> Option<Self> {
        let puzzle = puzzle::read(Kind::named(query.get("game")?)?, query).ok()?;
        // The player's own game is not lost for the sake of the friend's.
        let nested = query.get("rival").and_then(|nested| token::read(nested).ok());
        let rival = nested.and_then(|text| rival::read(&puzzle, &Query::new(&text)).ok()?);
        let spelling = spelling::read(&puzzle, query);
        let mut round = puzzle::read_guesses(puzzle, query).ok()?;
        if query.flag("quit").ok()? {
            round.give_up();
        }
        let origin = match (query.get("daily"), query.flag("challenge").ok()?, query.get("from")) {
            (Some(date), ..) => Origin::Daily(Date::parse(date)?),
            (_, false, _) => Origin::Free,
            (.., None) => Origin::Challenge(Sender::Unrecorded),
            (.., Some("player")) => Origin::Challenge(Sender::Player),
            _ => Origin::Challenge(Sender::Friend),
        };
        Some(Self {
            id: query.hexadecimal("id")?,
            origin,
            day: Date::parse(query.get("day")?)?,
            at: query.get("at")?.parse().ok()?,
            hinted: query.flag("hinted").ok()?,
            round,
            rival: rival.map(Box::new),
            friend: Name::read(query),
            spelling,
        })
    }
}
