//! One person's results at a word set.

use crate::format::{MOST_IN_SET, SetResult, Signature, Unreadable, Version};
use crate::games::Strictness;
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
    /// Their score at each word that they have finished.
    pub words: Vec<Option<Score>>,
}

impl Pupil {
    /// Returns the results that a link carries.
    pub fn of(result: &SetResult) -> Self {
        Self {
            set_id: result.set_id,
            signature: result.person.clone(),
            words: result.words.clone(),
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

    /// Returns their score at a word, if they have finished it.
    pub fn score(&self, word: usize) -> Option<Score> {
        *self.words.get(word)?
    }
}

/// Reads how one word stands.
fn read_word(text: &str) -> Option<Option<Score>> {
    let taken = match text.trim_end_matches(HINTED) {
        UNFINISHED => return Some(None),
        LOST => Taken::Lost,
        won => Taken::Won(won.parse::<u8>().ok()?.into()),
    };
    let is_hinted = text.ends_with(HINTED);
    Some(Some(Score { is_on_time: true, taken, is_hinted, rule: Strictness::Normal }))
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
            let words = query.list("words").into_iter().take(MOST_IN_SET).map(read_word);
            Some(Self {
                set_id,
                signature: Signature::read(&query),
                words: words.collect::<Option<_>>()?,
            })
        };
        read().ok_or(Unreadable::Damaged)
    }

    fn write(&self) -> String {
        let score = |it: Score| it.taken.or(LOST) + if it.is_hinted { HINTED } else { "" };
        let mut query = Version::FRIENDS.begin();
        self.signature.write(&mut query);
        query
            .put_list("words", self.words.iter().map(|word| word.map_or(UNFINISHED.into(), score)));
        query.finish()
    }

    /// At each word, the score that is likelier to be the first attempt stands.
    fn merge(self, late: Self) -> Self {
        let count = self.words.len().max(late.words.len());
        let words = (0..count).map(|word| self.score(word).max(late.score(word))).collect();
        Self { signature: self.signature.merge(late.signature), words, ..self }
    }
}
