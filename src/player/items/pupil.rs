//! One person's results at a word set.

use crate::format::{LONGEST_NAME, MOST_IN_SET, Name, SetResult, Signature, Unreadable, Version};
use crate::play::{Score, Taken};
use crate::player::store::storage::Storage;
use crate::player::store::{Stored, Urgency};

/// Follows the score of a word that had hints.
const HINTED: &str = "h";
/// The score of a word that was lost,
const LOST: &str = "x";
/// and of one that is unfinished.
const UNFINISHED: &str = "-";

/// One person's results at a word set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// The id of the set.
    pub set_id: u64,
    /// Who they are.
    pub signature: Signature,
    /// The earliest name that they sent results under, after the time at which they chose it. Two pupils
    /// may have shared one device, and the teacher must be able to see that.
    first_name: Option<(u32, Name)>,
    /// Their score at each word that they have finished.
    pub scores: Vec<Option<Score>>,
}

impl Pupil {
    /// Returns the results that a link carries.
    pub fn of(result: &SetResult) -> Self {
        Self {
            set_id: result.set_id,
            signature: result.person.clone(),
            first_name: result.person.name.clone().map(|name| (result.person.named_at, name)),
            scores: result.scores.clone(),
        }
    }

    /// Returns all who have sent results at a set.
    pub fn of_set(storage: &mut Storage, set_id: u64) -> Vec<Self> {
        Self::all(storage, &format!("{set_id:x}:"))
    }

    /// Returns what the keys of those begin with.
    pub fn keys_of_set(set_id: u64) -> String {
        format!("{}{set_id:x}:", Self::PREFIX)
    }

    /// Returns the name that they first sent results under, if they now have another.
    pub fn former_name(&self) -> Option<&Name> {
        self.first_name
            .as_ref()
            .map(|it| &it.1)
            .filter(|&it| Some(it) != self.signature.name.as_ref())
    }

    /// Returns their score at a word, if they have finished it.
    pub fn score(&self, word: usize) -> Option<Score> {
        *self.scores.get(word)?
    }
}

/// Reads how one word stands.
fn read_word(text: &str) -> Option<Option<Score>> {
    let taken = match text.trim_end_matches(HINTED) {
        UNFINISHED => return Some(None),
        LOST => Taken::Lost,
        won => Taken::Won(won.parse::<u8>().ok()?.into()),
    };
    Some(Some(Score::new(taken, text.ends_with(HINTED))))
}

impl Stored for Pupil {
    const PREFIX: &str = "pupil:";
    const BACKUP_PART: Option<&str> = Some("pupils");
    const BACKUP_VERSION: Version = Version::FRIENDS;
    const URGENCY: Option<Urgency> = None;

    fn name(&self) -> String {
        format!("{:x}:{:x}", self.set_id, self.signature.id().map_or(0, |id| u64::from(id.0)))
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(text)?;
        let read = || {
            let set_id = u64::from_str_radix(name.split_once(':')?.0, 16).ok()?;
            let scores = query.list("scores").into_iter().take(MOST_IN_SET).map(read_word);
            Some(Self {
                set_id,
                signature: Signature::read(&query),
                first_name: query
                    .hexadecimal("first-named")
                    .map(|at| at as u32)
                    .zip(query.get("first-name").and_then(|it| Name::unescape(it, LONGEST_NAME))),
                scores: scores.collect::<Option<_>>()?,
            })
        };
        read().ok_or(Unreadable::Damaged)
    }

    fn write(&self) -> String {
        let score = |it: Score| it.taken.or(LOST) + if it.is_hinted { HINTED } else { "" };
        let mut query = Version::FRIENDS.begin();
        self.signature.write(&mut query);
        if let Some((at, name)) = &self.first_name {
            query.put("first-name", &name.escaped());
            query.put_hexadecimal("first-named", (*at).into());
        }
        query.put_list(
            "scores",
            self.scores.iter().map(|word| word.map_or(UNFINISHED.into(), score)),
        );
        query.finish()
    }

    /// At each word, the score that is likelier to be the first attempt stands.
    fn merge(self, late: Self) -> Self {
        let count = self.scores.len().max(late.scores.len());
        let scores = (0..count).map(|word| self.score(word).max(late.score(word))).collect();
        let first_name = self.first_name.into_iter().chain(late.first_name).min();
        Self { signature: self.signature.merge(late.signature), first_name, scores, ..self }
    }
}
