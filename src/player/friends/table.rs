//! The player and their friends over the last seven days.

use super::own_games::own_results;
use super::people::{Person, people};
use crate::format::DailyResult;
use crate::games::{Kind, Series};
use crate::play::{Date, Taken};
use crate::player::items::friend_results::FriendResults;
use crate::player::items::review_cache::ReviewCache;
use crate::player::sorting::sort_by_key;
use crate::player::store::storage::Storage;

/// One person's week.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The friend, or with none, the player.
    pub friend: Option<Person>,
    /// Their results, in the order of the puzzles.
    pub results: Vec<DailyResult>,
}

impl Row {
    /// Returns their result at one puzzle.
    pub fn result(&self, date: Date, series: Series) -> Option<&DailyResult> {
        self.results.iter().find(|result| result.puzzle() == (date, series))
    }

    /// Returns their points from those of their results that count.
    pub fn points(&self, counts: &dyn Fn(&DailyResult) -> bool) -> u32 {
        self.results.iter().filter(|result| counts(result)).map(DailyResult::points).sum()
    }
}

/// Where someone stands among some people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// One more than the number who did better.
    pub place: usize,
    /// How many there are, with them.
    pub among: usize,
    /// Whether another did just as well.
    pub is_shared: bool,
}

impl Place {
    /// Returns the place of one figure among some `others`, where less is better.
    pub fn of<T: Ord>(ours: &T, others: &[T]) -> Self {
        let place = 1 + others.iter().filter(|&other| other < ours).count();
        Self { place, among: others.len() + 1, is_shared: others.contains(ours) }
    }
}

/// Someone's line in the week's standings.
pub struct Standing<'a> {
    /// One more than the number who have more points.
    pub place: usize,
    /// Their points.
    pub points: u32,
    /// Their week.
    pub row: &'a Row,
}

/// The player and their friends over the last seven days.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendsTable {
    /// The last of the days.
    pub today: Date,
    /// The player's row, and then each friend's, by name.
    pub rows: Vec<Row>,
}

/// Returns the player's results of the last seven days, with their guesses and any Skill that is known.
pub(super) fn own_week(storage: &mut Storage, today: Date) -> Vec<DailyResult> {
    let (mut week, reviews) = (Vec::new(), Kind::ALL.map(|kind| ReviewCache::load(storage, kind)));
    for (result, game) in own_results(storage, today.last_seven_days().last().unwrap_or(today)) {
        let round = game.record().round;
        let skill = reviews[game.series.kind as usize].of(&round).map(|it| it.skill);
        week.extend(
            (result.date <= today).then(|| DailyResult { skill, ..result.with_guesses(&round) }),
        );
    }
    week
}

impl FriendsTable {
    /// Returns the table as storage has it.
    pub fn load(storage: &mut Storage, today: Date) -> Self {
        let filed = FriendResults::around(storage, today.last_seven_days());
        let mut rows = vec![Row { friend: None, results: own_week(storage, today) }];
        for friend in people(storage) {
            let mut results = friend.results_in(&filed);
            results.retain(|result| today.last_seven_days().any(|day| day == result.date));
            rows.push(Row { friend: Some(friend), results });
        }
        Self { today, rows }
    }

    /// Returns the friends.
    pub fn friends(&self) -> impl Iterator<Item = &Person> {
        self.rows.iter().filter_map(|row| row.friend.as_ref())
    }

    /// Returns some `series`, and each other that has a result which counts, in their usual order.
    pub fn columns(&self, series: &[Series], counts: &dyn Fn(&DailyResult) -> bool) -> Vec<Series> {
        let results = self.rows.iter().flat_map(|row| &row.results).filter(|result| counts(result));
        let mut columns: Vec<Series> = Vec::new();
        for series in results.map(|result| result.series).chain(series.iter().copied()) {
            _ = columns.binary_search(&series).map_err(|at| columns.insert(at, series));
        }
        columns
    }

    /// Returns all who have played this week, the most points first.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let mut standings: Vec<Standing> = Vec::new();
        let played = || self.rows.iter().filter(|row| !row.results.is_empty());
        let all: Vec<u32> = played().map(|row| row.points(&|_| true)).collect();
        for (row, &points) in played().zip(&all) {
            let place = 1 + all.iter().filter(|&&other| other > points).count();
            standings.push(Standing { place, points, row });
        }
        sort_by_key(&mut standings, |standing| standing.place);
        standings
    }

    /// Returns the player's place in the week, if they and a friend have both played.
    pub fn own_place(&self) -> Option<Place> {
        let standings = self.standings();
        let own = standings.iter().find(|it| it.row.friend.is_none())?;
        let others = standings.iter().filter(|it| it.row.friend.is_some()).map(|it| it.place);
        Some(Place::of(&own.place, &Vec::from_iter(others))).filter(|place| place.among > 1)
    }

    /// Tells whether nobody has taken fewer guesses at one of today's puzzles.
    pub fn is_best_today(&self, series: Series, taken: Taken) -> bool {
        self.rows
            .iter()
            .filter_map(|row| row.result(self.today, series))
            .all(|it| it.score.taken >= taken)
    }

    /// Returns how many friends have a result today.
    pub fn friends_played_today(&self) -> usize {
        self.rows[1..]
            .iter()
            .filter(|row| row.results.iter().any(|it| it.date == self.today))
            .count()
    }

    /// Returns the table that is shared: without those who are left out, and maybe the player.
    pub fn shared(&self, has_player: bool) -> Self {
        let is_in =
            |row: &&Row| row.friend.as_ref().map_or(has_player, |it| !it.choices().is_left_out);
        let rows = self.rows.iter().filter(is_in).filter(|row| !row.results.is_empty());
        Self { rows: rows.cloned().collect(), today: self.today }
    }
}
