//! The bits of one pupil's go at a word set.

use super::pieces::{read_series, read_signature, write_series, write_signature};
use crate::format::bits::{BitReader, BitWriter};
use crate::format::signature::Signature;
use crate::format::token::{self, LONGEST_TOKEN};
use crate::format::word_set::{MOST_IN_SET, WordSet};
use crate::play::{Score, Taken};

/// A word begins with this step if it is unfinished,
const UNFINISHED: u32 = 0;
/// or with this if it was lost. A win in N guesses is this plus N.
const LOST: u32 = 1;
/// The step of a win with the last guess.
const LAST_STEP: u32 = 7;
/// A set's id is two numbers of so many bits.
const HALF_ID: u32 = 24;

/// One person's go at a word set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetResult {
    /// Who they are.
    pub person: Signature,
    /// The id of the set.
    pub set_id: u64,
    /// The set itself, if the link has room for it.
    pub set: Option<WordSet>,
    /// Their score at each word that they have finished.
    pub scores: Vec<Option<Score>>,
}

impl SetResult {
    /// Adds the result.
    pub(super) fn write(&self, bits: &mut BitWriter) {
        let most = (1 << HALF_ID) - 1;
        write_signature(&self.person, bits);
        bits.number((self.set_id >> HALF_ID) as u32, most);
        bits.number(self.set_id as u32 & most, most);
        bits.number(self.scores.len() as u32, MOST_IN_SET as u32);
        for word in self.scores.iter() {
            let step = word.map_or(UNFINISHED, |it| LOST + it.taken.won().unwrap_or(0));
            bits.number(step, LAST_STEP);
            word.inspect(|score| _ = bits.flag(score.is_hinted));
        }
        bits.flag(self.set.is_some());
        if let Some(set) = &self.set {
            write_series(set.series, bits);
            bits.text(&set.query(), LONGEST_TOKEN as u32);
        }
    }

    /// Reads a result.
    pub(super) fn read(bits: &mut BitReader) -> Option<Self> {
        let (person, most) = (read_signature(bits)?, (1 << HALF_ID) - 1);
        let set_id = u64::from(bits.number(most)?) << HALF_ID | u64::from(bits.number(most)?);
        let scores = (0..bits.number(MOST_IN_SET as u32)?).map(|_| read_word(bits));
        let (scores, mut set) = (scores.collect::<Option<Vec<_>>>()?, None);
        if bits.flag()? {
            let (kind, query) = (read_series(bits)?.kind, bits.text(LONGEST_TOKEN as u32)?);
            let carried = WordSet::parse(kind, &token::write(&query)).ok();
            set = Some(carried.filter(|set| set.id() == set_id)?);
        }
        Some(Self { person, set_id, set, scores })
    }
}

/// Reads how one word stands.
fn read_word(bits: &mut BitReader) -> Option<Option<Score>> {
    let taken = match bits.number(LAST_STEP)? {
        UNFINISHED => return Some(None),
        LOST => Taken::Lost,
        step => Taken::Won(step - LOST),
    };
    Some(Some(Score::new(taken, bits.flag()?)))
}
