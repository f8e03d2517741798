//! One friend's results at the daily puzzles of one month.

use super::friend::Friend;
use crate::format::{DailyResult, PlayerId, Unreadable, Version, daily_limit, merge_result};
use crate::games::{Series, Strictness};
use crate::play::{Date, Score, Taken};
use crate::player::store::storage::Storage;
use crate::player::store::{Added, Stored, Urgency};

/// Stands in a line for a loss, and for what is not known.
const NONE: &str = "-";

/// One friend's results in one month.
pub struct FriendResults {
    /// The id that they are filed under.
    pub id: PlayerId,
    /// The results, in the order of their puzzles.
    pub results: Vec<DailyResult>,
    /// The month, as `2026-12`.
    month: String,
}

/// Returns the month of a date, as a key has it.
fn month_of(date: Date) -> String {
    format!("{:04}-{:02}", date.year(), date.month())
}

/// Writes a result as its day, series, guesses taken, Skill and guesses, and then any marks.
fn write_line(result: &DailyResult) -> String {
    let Score { is_on_time, taken, is_hinted, rule } = result.score;
    let (day, series, taken) = (result.date.day(), result.series.name(':'), taken.or(NONE));
    let skill = result.skill.map_or(NONE.into(), |skill| skill.to_string());
    let marks = [
        (!is_on_time, "late"),
        (is_hinted, "hinted"),
        (rule != Strictness::Normal, rule.name()),
        (result.is_relayed, "relayed"),
    ];
    let line =
        format!("{day} {series} {taken} {skill} {}", result.guesses.as_deref().unwrap_or(NONE));
    marks.iter().filter(|mark| mark.0).fold(line, |line, mark| line + " " + mark.1)
}

/// Reads such a line, of some month.
fn read_line(month: Date, line: &str) -> Option<DailyResult> {
    let fields: Vec<&str> = line.split(' ').collect();
    let [day, series, taken, skill, guesses, ref marks @ ..] = fields[..] else { return None };
    let series = Series::named(series, ':')?;
    let is_possible = |taken: &u32| (1..=daily_limit(series)).contains(taken);
    let taken = match taken {
        NONE => Taken::Lost,
        won => Taken::Won(won.parse().ok().filter(is_possible)?),
    };
    let rule = Strictness::ALL.into_iter().find(|rule| marks.contains(&rule.name()));
    let (is_on_time, is_hinted) = (!marks.contains(&"late"), marks.contains(&"hinted"));
    Some(DailyResult {
        date: month.with_day(day.parse().ok()?)?,
        series,
        is_relayed: marks.contains(&"relayed"),
        score: Score { is_on_time, taken, is_hinted, rule: rule.unwrap_or_default() },
        skill: skill.parse().ok().filter(|&skill| skill <= 100),
        guesses: (guesses != NONE).then(|| guesses.into()),
    })
}

impl FriendResults {
    /// Returns every friend's results in the months of some dates, which are in order.
    pub fn around(storage: &mut Storage, dates: impl Iterator<Item = Date>) -> Vec<Self> {
        let mut months: Vec<String> = dates.map(month_of).collect();
        months.dedup();
        months.iter().flat_map(|month| Self::all(storage, month)).collect()
    }

    /// Returns all that is filed under some ids.
    pub fn under(storage: &mut Storage, ids: &[PlayerId]) -> Vec<Self> {
        let is_theirs = |key: &str| ids.iter().any(|id| key.ends_with(&format!(":{id}")));
        let keys = storage.keys(Self::PREFIX).into_iter().filter(|key| is_theirs(key));
        keys.filter_map(|key| Self::named(storage, &key[Self::PREFIX.len()..])).collect()
    }

    /// Files some results, which are in order, under an id. Returns how many were news.
    pub fn file(storage: &mut Storage, id: PlayerId, results: &[DailyResult]) -> usize {
        let mut news = 0;
        for month in results.chunk_by(|a, b| a.date.with_day(1) == b.date.with_day(1)) {
            let empty = Self { id, results: Vec::new(), month: month_of(month[0].date) };
            let mut stored = Self::named(storage, &empty.name()).unwrap_or(empty);
            let added = stored.add(month);
            if added > 0 {
                stored.save(storage);
            }
            news += added;
        }
        news
    }

    /// Takes in some results of the month, and returns how many were news.
    fn add(&mut self, results: &[DailyResult]) -> usize {
        results.iter().filter(|&result| merge_result(&mut self.results, result.clone())).count()
    }
}

impl Stored for FriendResults {
    const PREFIX: &str = "results:";
    const BACKUP_PART: Option<&str> = Some("results");
    const BACKUP_VERSION: Version = Version::FRIENDS;
    const URGENCY: Option<Urgency> = None;

    fn name(&self) -> String {
        format!("{}:{}", self.month, self.id)
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let mut lines = text.lines();
        Version::NEWEST.open(lines.next().unwrap_or_default())?;
        let read = || {
            let (month, id) = name.split_once(':')?;
            let (first, mut results) = (Date::parse(&format!("{month}-01"))?, Vec::new());
            for line in lines {
                merge_result(&mut results, read_line(first, line)?);
            }
            Some(Self { id: PlayerId::parse(id)?, results, month: month_of(first) })
        };
        read().ok_or(Unreadable::Damaged)
    }

    fn write(&self) -> String {
        let lines = self.results.iter().map(write_line);
        lines.fold(Version::FRIENDS.begin().finish(), |text, line| text + "\n" + &line)
    }

    fn merge(mut self, late: Self) -> Self {
        self.add(&late.results);
        self
    }

    /// Those of a friend who has been removed here are passed over.
    fn import(imported: Vec<Self>, storage: &mut Storage, added: &mut Added) {
        for Self { id, results, .. } in imported {
            if Friend::named(storage, &id.to_string()).is_some_and(|it| !it.choices.is_removed) {
                added.count("results", Self::file(storage, id, &results));
            }
        }
    }
}
