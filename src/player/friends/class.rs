//! Everyone's results at one word set.

use super::label::Label;
use crate::play::Score;
use crate::player::items::pupil::Pupil;
use crate::player::items::saved_set::SavedSet;
use crate::player::sorting::sort_by_key;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;
use std::cmp::Reverse;

/// A word that was not found counts as so many guesses, one more than are allowed.
pub const MISS: u32 = 7;

/// How the class did at one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WordFigures {
    /// Its place in the set, counting from 0.
    pub place: usize,
    /// How many finished it.
    pub played: usize,
    /// The guesses that they took together.
    pub guesses: u32,
    /// How many of them had hints.
    pub hinted: usize,
}

impl WordFigures {
    /// Returns what orders words by how hard they were: the average guesses, and then the hints.
    fn hardness(&self) -> (u32, usize) {
        ((1000 * self.guesses).checked_div(self.played as u32).unwrap_or(0), self.hinted)
    }
}

/// Pupils against words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// The set.
    pub saved: SavedSet,
    /// The pupils, by name.
    pub pupils: Vec<(Label, Pupil)>,
    /// The words, the hardest first.
    pub words: Vec<WordFigures>,
}

/// Returns some pupils with each person once, by name.
fn listed(sent: Vec<Pupil>) -> Vec<(Label, Pupil)> {
    let mut each: Vec<Pupil> = Vec::new();
    for pupil in sent {
        let ids = pupil.signature.ids.clone();
        let merged =
            each.extract_if(.., |it| it.signature.is_any_of(&ids)).fold(pupil, Pupil::merge);
        each.push(merged);
    }
    let names: Vec<_> = each.iter().map(|pupil| pupil.signature.name.clone()).collect();
    let mut pupils = Vec::from_iter(Label::each(&names).into_iter().zip(each));
    sort_by_key(&mut pupils, |(label, _)| label.sort_key());
    pupils
}

impl Class {
    /// Returns the class of the set that has an id, if that is kept.
    pub fn load(storage: &mut Storage, set_id: u64) -> Option<Self> {
        let (saved, pupils) =
            (SavedSet::with_id(storage, set_id)?, listed(Pupil::of_set(storage, set_id)));
        let most_sent = pupils.iter().map(|pupil| pupil.1.scores.len()).max().unwrap_or(0);
        let mut words: Vec<WordFigures> = Vec::new();
        for place in 0..saved.set.as_ref().map_or(most_sent, |set| set.words.len()) {
            let scores: Vec<Score> =
                pupils.iter().filter_map(|pupil| pupil.1.score(place)).collect();
            words.push(WordFigures {
                place,
                played: scores.len(),
                guesses: scores.iter().map(|score| score.taken.won().unwrap_or(MISS)).sum(),
                hinted: scores.iter().filter(|score| score.is_hinted).count(),
            });
        }
        sort_by_key(&mut words, |word| Reverse(word.hardness()));
        Some(Self { saved, pupils, words })
    }

    /// Removes the set and its pupils' results. The player's own games at it stay.
    pub fn remove(&self, storage: &mut Storage) {
        let pupils = storage.keys(&Pupil::keys_of_set(self.saved.id));
        pupils.iter().chain([&self.saved.key()]).for_each(|key| storage.set(key, None));
    }
}
