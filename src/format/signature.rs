//! Who a link is from.

use super::fingerprint::fingerprint;
use super::name::Name;
use super::query::{Query, QueryWriter};
use std::fmt;

/// The most ids in a signature.
pub const MOST_IDS: usize = 4;

/// A random number that stands for a player, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerId(pub u32);

impl PlayerId {
    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        u32::from_str_radix(text, 16).ok().map(Self)
    }

    /// Returns the ids that a query lists under a key.
    pub fn list(query: &Query, key: &str) -> Vec<Self> {
        query.list(key).into_iter().filter_map(Self::parse).collect()
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:x}", u64::from(self.0))
    }
}

/// Returns the ids of two lists, each once, in rising order.
pub fn union(ours: &[PlayerId], theirs: &[PlayerId]) -> Vec<PlayerId> {
    let mut all = Vec::new();
    for id in ours.iter().chain(theirs) {
        _ = all.binary_search(id).map_err(|at| all.insert(at, *id));
    }
    all
}

/// Who a link is from. One from an earlier release has at most a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature {
    /// The player's ids, in rising order. They have several if each of their devices had made one
    /// before the devices met.
    pub ids: Vec<PlayerId>,
    /// What they are called, if they said.
    pub name: Option<Name>,
    /// Rises each time that they change their name, so that an old link cannot bring the old one back.
    pub named_at: u32,
}

impl Signature {
    /// Reads the keys of a signature.
    pub fn read(query: &Query) -> Self {
        let mut ids = PlayerId::list(query, "by");
        ids.truncate(MOST_IDS);
        let named_at = query.hexadecimal("named").unwrap_or(0) as u32;
        Self { ids: union(&ids, &[]), name: Name::read(query), named_at }
    }

    /// Adds the keys of the signature to a query.
    pub fn write(&self, query: &mut QueryWriter) {
        Name::write(self.name.as_ref(), query);
        query.put_list("by", self.ids.iter());
        if self.named_at > 0 {
            query.put_hexadecimal("named", self.named_at.into());
        }
    }

    /// Returns the id that the player is filed under. With no id, their name must stand for one.
    pub fn id(&self) -> Option<PlayerId> {
        let of_name = || Some(PlayerId(fingerprint(self.name.as_ref()?.as_str()) as u32));
        self.ids.first().copied().or_else(of_name)
    }

    /// Tells whether the player has one of some ids.
    pub fn is_any_of(&self, ids: &[PlayerId]) -> bool {
        self.ids.iter().copied().chain(self.id()).any(|id| ids.contains(&id))
    }

    /// Returns what orders one player's names. The greatest is the latest.
    pub fn recency(&self) -> (bool, u32, Option<&Name>) {
        (self.name.is_some(), self.named_at, self.name.as_ref())
    }

    /// Returns all that two signatures of one player say: the ids of both, and the later name.
    pub fn merge(self, other: Self) -> Self {
        let mut ids = union(&self.ids, &other.ids);
        ids.truncate(MOST_IDS);
        Self { ids, ..if other.recency() > self.recency() { other } else { self } }
    }
}
