//! One id of a friend: what their links have said of them, and what the player has.

use crate::format::{LONGEST_NAME, Name, PlayerId, Signature, Unreadable, Version, union};
use crate::player::store::{Stored, Urgency};

/// What the player has decided about a friend. Of two copies, the greater is the later.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FriendChoices {
    /// When any of them was last changed, in milliseconds since 1970.
    pub at: u64,
    /// The player's own name for the friend.
    pub nickname: Option<Name>,
    /// An id that is the same person's.
    pub joined: Option<PlayerId>,
    /// Whether they are left out of a table that is shared.
    pub is_left_out: bool,
    /// Whether they have been removed. They are remembered, so that a table does not bring them back.
    pub is_removed: bool,
}

/// One id of a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    /// The id that their results are filed under.
    pub id: PlayerId,
    /// What their links have said of them.
    pub signature: Signature,
    /// What the player has decided about them.
    pub choices: FriendChoices,
}

impl Friend {
    /// Returns whoever signed a link, unless they gave neither an id nor a name.
    pub fn of(signature: &Signature) -> Option<Self> {
        let id = signature.id()?;
        let signature = Signature { ids: union(&signature.ids, &[id]), ..signature.clone() };
        Some(Self { id, signature, choices: FriendChoices::default() })
    }

    /// Returns every id that is known to be theirs.
    pub fn ids(&self) -> Vec<PlayerId> {
        union(&self.signature.ids, self.choices.joined.as_slice())
    }
}

impl Stored for Friend {
    const PREFIX: &str = "friend:";
    const BACKUP_PART: Option<&str> = Some("friends");
    const BACKUP_VERSION: Version = Version::FRIENDS;
    const URGENCY: Option<Urgency> = None;

    fn name(&self) -> String {
        self.id.to_string()
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(text)?;
        let choices = FriendChoices {
            at: query.hexadecimal("at").unwrap_or(0),
            nickname: query.get("nickname").and_then(|it| Name::unescape(it, LONGEST_NAME)),
            joined: query.get("joined").and_then(PlayerId::parse),
            is_left_out: query.flag("left-out") == Ok(true),
            is_removed: query.flag("removed") == Ok(true),
        };
        Ok(Self { choices, ..Self::of(&Signature::read(&query)).ok_or(Unreadable::Damaged)? })
    }

    fn write(&self) -> String {
        let (mut query, choices) = (Version::FRIENDS.begin(), &self.choices);
        self.signature.write(&mut query);
        query.put_hexadecimal("at", choices.at);
        query.put_list("nickname", choices.nickname.iter().map(Name::escaped));
        query.put_list("joined", choices.joined.iter());
        query.put_flag("left-out", choices.is_left_out);
        query.put_flag("removed", choices.is_removed);
        query.finish()
    }

    fn merge(self, late: Self) -> Self {
        let signature = self.signature.merge(late.signature);
        Self { signature, choices: self.choices.max(late.choices), ..self }
    }

    /// A backup removes nobody.
    fn merge_imported(self, imported: Self) -> Self {
        if imported.choices.is_removed { self } else { self.merge(imported) }
    }

    fn is_worth_moving(&self) -> bool {
        !self.choices.is_removed
    }
}
