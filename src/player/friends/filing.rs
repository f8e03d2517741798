//! Putting what some links carry where it belongs. Any order of them, and any repetition, comes to
//! the same.

use super::own_games::{adopt_challenge, adopt_results};
use super::people::{MOST_FRIENDS, Person, bring_back, people_of, removed_ids};
use crate::format::{
    Challenge, DailyResult, Identity, ParseError, PlayerId, Report, Results, Route, SetResult,
    SetView, Signature, WordSet, merge_result,
};
use crate::games::{Game, Strictness};
use crate::play::{Date, daily};
use crate::player::games::challenges::{self, Target};
use crate::player::items::challenge_link::ChallengeLink;
use crate::player::items::friend::Friend;
use crate::player::items::friend_results::FriendResults;
use crate::player::items::player::Player;
use crate::player::items::pupil::Pupil;
use crate::player::items::saved_set::{Role, SavedSet};
use crate::player::store::storage::Storage;
use crate::player::store::{Added, Stored};
use crate::words::Dictionary;

/// The most pupils whose results one set keeps.
pub const MOST_PUPILS: usize = 200;
/// The most different links that are filed at once.
pub const MOST_LINKS: usize = 3000;

/// A link that has something to file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// Some results.
    Results(Results),
    /// A challenge, or a reply to one.
    Challenge(Box<Challenge>),
    /// A word set, and what of it the link shows.
    Set(Box<WordSet>, SetView),
}

impl Link {
    /// Returns what a route has to file, if it is one that has anything.
    pub fn of(route: &Route) -> Option<Result<Self, ParseError>> {
        match route {
            Route::Results(_, token) => Some(Results::parse(token).map(Self::Results)),
            Route::Challenge(challenge) => Some(Ok(Self::Challenge(challenge.clone()))),
            Route::Set(set, view) => Some(Ok(Self::Set(set.clone(), *view))),
            _ => None,
        }
    }
}

/// The limit that some links would pass. None of them is filed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooMany {
    /// `MOST_FRIENDS`.
    Friends,
    /// `MOST_PUPILS`.
    Pupils,
}

/// What came of filing some links.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filed {
    /// What was new.
    pub added: Added,
    /// A game whose words are needed to add some of the player's own results.
    pub lacked: Option<Game>,
    /// The id of the last set that there were results of.
    pub set_id: Option<u64>,
}

/// What filing draws on.
pub struct Filing<'a> {
    /// Where it all goes.
    pub storage: &'a mut Storage,
    /// The words at hand.
    pub dictionary: &'a Dictionary,
    /// The local date.
    pub today: Date,
    /// The milliseconds since 1970.
    pub now: u64,
}

/// Returns the report of a challenge that is a named result at a daily puzzle, as earlier releases
/// sent those.
fn daily_report(link: &Challenge) -> Option<Report> {
    let (Some(Identity::Daily(date)), Some(theirs)) = (link.identity, &link.rival) else {
        return None;
    };
    let series = link.puzzle.setup.daily_series();
    let is_daily = link.puzzle.under(Strictness::Normal).setup == daily::setup(series);
    let result = DailyResult::new(series, date, theirs.score()).with_guesses(&theirs.round);
    link.sender.id().filter(|_| is_daily)?;
    Some(Report { person: link.sender.clone(), results: vec![result] })
}

/// Returns one report for each id that some links have results under.
fn reports_in(links: &[Link]) -> Result<Vec<Report>, TooMany> {
    let mut all: Vec<Report> = Vec::new();
    for link in links {
        let reports = match link {
            Link::Results(Results::Dailies(reports)) => reports.clone(),
            Link::Challenge(challenge) => Vec::from_iter(daily_report(challenge)),
            _ => continue,
        };
        for report in reports {
            match all.iter_mut().find(|known| known.person.id() == report.person.id()) {
                Some(known) => {
                    known.person = known.person.clone().merge(report.person);
                    report
                        .results
                        .into_iter()
                        .for_each(|it| _ = merge_result(&mut known.results, it));
                }
                None => all.push(report),
            }
        }
        // However many devices each has, these are too many people. Stopping here bounds the work.
        if all.len() > 10 * MOST_FRIENDS {
            return Err(TooMany::Friends);
        }
    }
    Ok(all)
}

impl Filing<'_> {
    /// Files some links. A friend who was removed comes back only with their own link, by itself.
    pub fn file(&mut self, links: &[Link]) -> Result<Filed, TooMany> {
        let mut reports = reports_in(links)?;
        let is_own_word = |it: &Report| it.results.iter().all(|result| !result.is_relayed);
        let returning = match (links, &reports[..]) {
            ([Link::Challenge(link)], _) => Some(link.sender.clone()),
            ([_], [report]) if is_own_word(report) => Some(report.person.clone()),
            _ => None,
        };
        let (removed, own) = (removed_ids(Friend::all(self.storage, "")), self.own_ids(&reports));
        let is_welcome = |it: &Signature| returning.is_some() || !it.is_any_of(&removed);
        reports.retain(|report| is_welcome(&report.person));
        self.check_friends(&reports, &own)?;
        self.check_pupils(links)?;

        let mut filed = Filed::default();
        returning.as_ref().inspect(|sender| bring_back(self.storage, self.now, sender));
        if !own.is_empty() && Player::claim(self.storage, &own) {
            // Earlier links from the player's other device may have been taken for a friend's.
            for FriendResults { results, .. } in FriendResults::under(self.storage, &own) {
                filed.lacked = self.adopt(&results, &mut filed.added).or(filed.lacked);
            }
        }
        for Report { person, results } in &reports {
            if person.is_any_of(&own) {
                filed.lacked = self.adopt(results, &mut filed.added).or(filed.lacked);
            } else if let Some(friend) = Friend::of(person) {
                filed.added.count("results", FriendResults::file(self.storage, friend.id, results));
                friend.save_merged(self.storage, Friend::merge);
            }
        }
        let mut pupils = Vec::new();
        for link in links {
            match link {
                Link::Challenge(link) if is_welcome(&link.sender) => {
                    self.file_challenge(link, &own, &mut filed.added);
                }
                Link::Set(set, _) => {
                    let is_new = SavedSet::keep(self.storage, set, Role::Pupil, self.today);
                    filed.added.count("sets", is_new.into());
                }
                Link::Results(Results::Set(result)) => {
                    let pupil = (result.set_id, result.person.id());
                    pupils.extend(
                        (self.file_pupil(result) && !pupils.contains(&pupil)).then_some(pupil),
                    );
                    filed.set_id = Some(result.set_id);
                }
                Link::Challenge(_) | Link::Results(_) => {}
            }
        }
        filed.added.count("pupils", pupils.len());
        Ok(filed)
    }

    /// Says that a friend is the player on another device, and adds their games to the player's.
    pub fn claim(&mut self, friend: &Person) -> Filed {
        let (mut filed, results) = (Filed::default(), friend.results(self.storage));
        filed.lacked = self.adopt(&results, &mut filed.added);
        if filed.lacked.is_none() {
            Player::claim(self.storage, &friend.ids);
        }
        filed
    }

    /// Adds some of the player's own results, and returns a game whose words that needs and lacks.
    fn adopt(&mut self, results: &[DailyResult], added: &mut Added) -> Option<Game> {
        adopt_results(results, (self.storage, self.dictionary, self.now), added)
    }

    /// Returns the player's ids, with any more that their own reports have.
    fn own_ids(&mut self, reports: &[Report]) -> Vec<PlayerId> {
        let known = Player::load(self.storage).ids;
        let own = reports.iter().filter(|report| report.person.is_any_of(&known));
        own.flat_map(|report| report.person.ids.clone()).chain(known.iter().copied()).collect()
    }

    /// Refuses reports that would make too many friends.
    fn check_friends(&mut self, reports: &[Report], own: &[PlayerId]) -> Result<(), TooMany> {
        let mut records = Friend::all(self.storage, "");
        let before = people_of(records.clone(), own).len();
        records.extend(reports.iter().filter_map(|report| Friend::of(&report.person)));
        let is_over = people_of(records, own).len() > before.max(MOST_FRIENDS);
        if is_over { Err(TooMany::Friends) } else { Ok(()) }
    }

    /// Refuses links that would give a set too many pupils.
    fn check_pupils(&mut self, links: &[Link]) -> Result<(), TooMany> {
        let mut keys = self.storage.keys(Pupil::PREFIX);
        for link in links {
            let Link::Results(Results::Set(result)) = link else { continue };
            let (key, class) = (Pupil::of(result).key(), Pupil::keys_of_set(result.set_id));
            if !keys.contains(&key) {
                if keys.iter().filter(|key| key.starts_with(&class)).count() >= MOST_PUPILS {
                    return Err(TooMany::Pupils);
                }
                keys.push(key);
            }
        }
        Ok(())
    }

    /// Files a pupil's results under their set, and returns whether they had any news.
    fn file_pupil(&mut self, result: &SetResult) -> bool {
        let (id, set) = (result.set_id, result.set.clone());
        SavedSet { id, set, role: Role::Onlooker, day: self.today }
            .save_merged(self.storage, SavedSet::merge);
        Pupil::of(result).save_merged(self.storage, Pupil::merge)
    }

    /// Files a challenge under the game that it opens here, unless it says nothing of its sender.
    fn file_challenge(&mut self, link: &Challenge, own: &[PlayerId], added: &mut Added) {
        let target = challenges::target(link, self.storage, self.dictionary, self.today);
        let is_own = link.sender.is_any_of(own);
        let identity = match (&target, link.identity) {
            (Target::Saved(game), _) => game.identity(),
            (&Target::Daily(date), _) => Identity::Daily(date),
            // Without the words, it cannot be told from the daily puzzle that it names.
            (Target::New, Some(named))
                if link.puzzle.setup.game.missing_words(self.dictionary).is_some() =>
            {
                named
            }
            (Target::New, _) => Identity::Id(link.id()),
        };
        if is_own {
            added.count(
                "games",
                adopt_challenge(link, &target, (self.storage, self.today, self.now)).into(),
            );
        } else if link.sender.name.is_some() {
            self.meet(&link.sender, own);
        }
        if link.rival.is_some() || link.sender.id().is_some() {
            let challenge = Challenge { identity: Some(identity), ..link.clone() };
            let is_new = ChallengeLink { challenge, day: self.today }
                .save_merged(self.storage, ChallengeLink::merge);
            added.count("links", (is_new && !is_own).into());
        }
    }

    /// Makes a friend of whoever sent a challenge, if there is room. The challenge is kept either way.
    fn meet(&mut self, sender: &Signature, own: &[PlayerId]) {
        let Some(friend) = Friend::of(sender) else { return };
        let is_known = self.storage.get(&friend.key()).is_some();
        if is_known || people_of(Friend::all(self.storage, ""), own).len() < MOST_FRIENDS {
            friend.save_merged(self.storage, Friend::merge);
        }
    }
}
