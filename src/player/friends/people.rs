//! The friends, each with all their ids, and what the player can decide about one.

use super::label::Label;
use crate::format::{DailyResult, Name, PlayerId, Signature, merge_result, union};
use crate::player::items::challenge_link::ChallengeLink;
use crate::player::items::friend::{Friend, FriendChoices};
use crate::player::items::friend_results::FriendResults;
use crate::player::items::player::Player;
use crate::player::sorting::sort_by_key;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// The most friends that links can add.
pub const MOST_FRIENDS: usize = 50;

/// One friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// What the player knows them as.
    pub label: Label,
    /// Every id of theirs, in rising order.
    pub ids: Vec<PlayerId>,
    /// What is stored under those. There is always one.
    records: Vec<Friend>,
}

/// Gathers the records that share an id, however indirectly.
fn gathered(records: Vec<Friend>) -> Vec<Person> {
    let mut people: Vec<Person> = Vec::new();
    for record in records {
        let mut person =
            Person { label: Label::default(), ids: record.ids(), records: vec![record] };
        let ids = person.ids.clone();
        for same in people.extract_if(.., |other| other.ids.iter().any(|id| ids.contains(id))) {
            person.ids = union(&person.ids, &same.ids);
            person.records.extend(same.records);
        }
        people.push(person);
    }
    sort_by_key(&mut people, Person::id);
    people
}

/// Returns the friends that some records stand for, by name. Nobody who has one of the player's `own`
/// ids is among them.
pub(super) fn people_of(records: Vec<Friend>, own: &[PlayerId]) -> Vec<Person> {
    let mut found = gathered(records);
    found.retain(|it| !it.choices().is_removed && !it.ids.iter().any(|id| own.contains(id)));
    let name = |it: &Person| it.nickname().or(it.signature().name.as_ref()).cloned();
    let labels = Label::each(&Vec::from_iter(found.iter().map(name)));
    for (person, label) in found.iter_mut().zip(labels) {
        person.label = label;
    }
    sort_by_key(&mut found, |person| person.label.sort_key());
    found
}

/// Returns the friends, by name.
pub fn people(storage: &mut Storage) -> Vec<Person> {
    people_of(Friend::all(storage, ""), &Player::load(storage).ids)
}

/// Returns what the sender of a link is called, among some friends.
pub(super) fn label_of(sender: &Signature, people: &[Person]) -> Label {
    let friend = people.iter().find(|person| sender.is_any_of(&person.ids));
    friend.map_or_else(|| Label::new(sender.name.clone()), |friend| friend.label.clone())
}

impl Person {
    /// Returns the id that addresses name them by.
    pub fn id(&self) -> PlayerId {
        self.ids[0]
    }

    /// Returns their latest signature, which has nothing of the player's in it.
    pub fn signature(&self) -> &Signature {
        let signatures = self.records.iter().map(|record| &record.signature);
        let latest = signatures.max_by_key(|it| (it.recency(), &it.ids));
        latest.expect("a person has a record")
    }

    /// Returns what the player last decided about them.
    pub fn choices(&self) -> &FriendChoices {
        self.records.iter().map(|record| &record.choices).max().expect("a person has a record")
    }

    /// Returns the player's own name for them, if there is one.
    pub fn nickname(&self) -> Option<&Name> {
        self.records.iter().filter_map(|record| record.choices.nickname.as_ref()).max()
    }

    /// Tells whether the player has joined them from two friends.
    pub fn is_joined(&self) -> bool {
        self.records.iter().any(|record| record.choices.joined.is_some())
    }

    /// Returns their results among some that are filed, in the order of the puzzles.
    pub(super) fn results_in(&self, filed: &[FriendResults]) -> Vec<DailyResult> {
        let mut results = Vec::new();
        for result in filed.iter().filter(|it| self.ids.contains(&it.id)).flat_map(|it| &it.results)
        {
            merge_result(&mut results, result.clone());
        }
        results
    }

    /// Returns all their results.
    pub(super) fn results(&self, storage: &mut Storage) -> Vec<DailyResult> {
        self.results_in(&FriendResults::under(storage, &self.ids))
    }

    /// Changes what the player has decided about them, at some milliseconds since 1970.
    fn decide(&self, storage: &mut Storage, now: u64, change: &dyn Fn(&mut FriendChoices)) {
        let &FriendChoices { at, is_left_out, is_removed, .. } = self.choices();
        for record in &self.records {
            let at = now.max(at.saturating_add(1));
            let mut choices =
                FriendChoices { at, is_left_out, is_removed, ..record.choices.clone() };
            change(&mut choices);
            Friend { choices, ..record.clone() }.save_merged(storage, Friend::merge);
        }
    }

    /// Gives them a name of the player's own, or with none, goes back to theirs.
    pub fn rename(&self, storage: &mut Storage, now: u64, name: Option<Name>) {
        self.decide(storage, now, &|choices| choices.nickname = name.clone());
    }

    /// Says whether they are left out of a table that is shared.
    pub fn leave_out(&self, storage: &mut Storage, now: u64, is_left_out: bool) {
        self.decide(storage, now, &|choices| choices.is_left_out = is_left_out);
    }

    /// Says that they are the same person as another friend.
    pub fn join(&self, storage: &mut Storage, now: u64, other: &Self) {
        let is_left_out = self.choices().is_left_out || other.choices().is_left_out;
        let both = Self { records: [&self.records[..], &other.records].concat(), ..self.clone() };
        both.decide(storage, now, &|it| {
            (it.joined, it.is_left_out) = (Some(other.id()), is_left_out)
        });
    }

    /// Takes back every `join`.
    pub fn separate(&self, storage: &mut Storage, now: u64) {
        self.decide(storage, now, &|choices| choices.joined = None);
    }

    /// Removes them, with their results and their links.
    pub fn remove(&self, storage: &mut Storage, now: u64) {
        self.decide(storage, now, &|choices| choices.is_removed = true);
        let mut keys =
            Vec::from_iter(FriendResults::under(storage, &self.ids).iter().map(Stored::key));
        let links = ChallengeLink::all(storage, "");
        keys.extend(
            links.iter().filter(|it| it.challenge.sender.is_any_of(&self.ids)).map(Stored::key),
        );
        keys.iter().for_each(|key| storage.set(key, None));
    }
}

/// Returns the ids of the friends who have been removed.
pub(super) fn removed_ids(records: Vec<Friend>) -> Vec<PlayerId> {
    gathered(records)
        .into_iter()
        .filter(|it| it.choices().is_removed)
        .flat_map(|it| it.ids)
        .collect()
}

/// Takes back the removal of whoever signed a link.
pub(super) fn bring_back(storage: &mut Storage, now: u64, sender: &Signature) {
    for person in gathered(Friend::all(storage, "")) {
        if person.choices().is_removed && sender.is_any_of(&person.ids) {
            person.decide(storage, now, &|choices| choices.is_removed = false);
        }
    }
}
