//! A challenge that was sent or received, or a reply to one.

use crate::format::{Challenge, Identity, Locator, Unreadable, Version, fingerprint};
use crate::games::{Kind, Series};
use crate::play::{Attempt, Date, Score};
use crate::player::store::storage::Storage;
use crate::player::store::{Stored, Urgency};

/// One person's link to one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeLink {
    /// The link. It names the game that it opens on this device.
    pub challenge: Challenge,
    /// The local date on which it was first sent or opened.
    pub day: Date,
}

/// Returns what the names of the links to one game begin with.
fn name_of_game(series: Series, game: Identity) -> String {
    format!("{}:{}:", series.name('-'), Locator { game, branch: None })
}

impl ChallengeLink {
    /// Returns everyone's link to one game.
    pub fn to_game(storage: &mut Storage, series: Series, game: Identity) -> Vec<Self> {
        Self::all(storage, &name_of_game(series, game))
    }

    /// Returns the game that it opens.
    pub fn game(&self) -> Identity {
        self.challenge.identity.unwrap_or(Identity::Id(self.challenge.id()))
    }

    /// Returns the sender's score, if they sent their guesses.
    pub fn score(&self) -> Option<Score> {
        self.challenge.rival.as_ref().map(Attempt::score)
    }
}

impl Stored for ChallengeLink {
    const PREFIX: &str = "link:";
    const BACKUP_PART: Option<&str> = Some("links");
    const BACKUP_VERSION: Version = Version::FRIENDS;
    const URGENCY: Option<Urgency> = None;

    /// A sender who has no id is known by all that their link says.
    fn name(&self) -> String {
        let (link, game) = (&self.challenge, self.game());
        let sender = link
            .sender
            .ids
            .first()
            .map_or_else(|| fingerprint(&link.query(true)), |id| id.0.into());
        format!("{}{sender:x}", name_of_game(link.puzzle.setup.series(), game))
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        let whole = text.strip_suffix(';');
        let query = Version::NEWEST.open(whole.unwrap_or(text))?;
        let read = || {
            let challenge = Challenge::of_query(Kind::named(query.get("game")?)?, &query).ok()?;
            whole.and(Some(Self { challenge, day: Date::parse(query.get("day")?)? }))
        };
        read().ok_or(Unreadable::Damaged)
    }

    fn write(&self) -> String {
        let mut query = Version::FRIENDS.begin();
        query.put("game", &self.challenge.puzzle.setup.game.kind().name());
        query.put("day", &self.day);
        format!("{}&{};", query.finish(), self.challenge.query(true))
    }

    /// The score that is likelier to be the first attempt stands.
    fn merge(self, late: Self) -> Self {
        let rank = |it: &Self| (it.score(), it.challenge.sender.named_at, it.challenge.query(true));
        Self { day: self.day.min(late.day), ..if rank(&late) > rank(&self) { late } else { self } }
    }
}
