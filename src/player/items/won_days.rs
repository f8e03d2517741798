//! The days on which a daily puzzle was won on another device. They keep a streak whole where there
//! was no room to send its games.

use crate::format::{Unreadable, Version};
use crate::games::{Kind, Series};
use crate::play::{Date, Status};
use crate::player::games::saved_games::SavedGames;
use crate::player::store::storage::Storage;
use crate::player::store::{Added, Stored, Urgency};

/// How many days from the first puzzle on can be noted. It is over a hundred years.
const MOST_DAYS: usize = 40_000;
/// How many of the latest runs of days, won or not, a transfer has.
const MOST_SENT_RUNS: usize = 200;

/// The days on which one series' puzzle was begun and won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WonDays {
    series: Series,
    /// Whether each day was, by its index.
    days: Vec<bool>,
}

impl WonDays {
    /// Returns no days.
    pub fn none(series: Series) -> Self {
        Self { series, days: Vec::new() }
    }

    /// Returns the days that are stored for a series.
    pub fn load(storage: &mut Storage, series: Series) -> Self {
        Self::named(storage, &series.name(':')).unwrap_or(Self::none(series))
    }

    /// Tells whether a date is one of them.
    pub fn has(&self, date: Date) -> bool {
        usize::try_from(date.index()).is_ok_and(|day| self.days.get(day) == Some(&true))
    }

    /// Returns the index of each.
    pub fn indices(&self) -> impl Iterator<Item = i32> {
        (0..).zip(&self.days).filter(|day| *day.1).map(|day| day.0)
    }

    /// Says whether a date is one of them.
    pub fn set(&mut self, date: Date, is_won: bool) {
        if let Some(day) = usize::try_from(date.index()).ok().filter(|&day| day < MOST_DAYS) {
            self.days.resize(self.days.len().max(day + 1), false);
            self.days[day] = is_won;
        }
    }

    /// Returns the runs of days that were won and that were not, in turn, up to the last win.
    fn runs(&self) -> impl Iterator<Item = &[bool]> {
        let end = self.days.iter().rposition(|&is_won| is_won).map_or(0, |last| last + 1);
        self.days[..end].chunk_by(bool::eq)
    }

    /// Returns the days without the old runs, but for the longest.
    fn trimmed(self) -> Self {
        let runs: Vec<&[bool]> = self.runs().collect();
        let longest = runs.iter().filter(|run| run[0]).map(|run| run.len()).max();
        let best = runs.iter().rposition(|run| run[0] && Some(run.len()) == longest);
        let is_kept = |place| place + MOST_SENT_RUNS >= runs.len() || Some(place) == best;
        let kept = |(place, run): (usize, &&[bool])| vec![run[0] && is_kept(place); run.len()];
        Self { days: runs.iter().enumerate().flat_map(kept).collect(), ..self }
    }

    /// Stores those of the days that this device has no result for, and returns whether any is news.
    pub fn keep(mut self, storage: &mut Storage) -> bool {
        let games = SavedGames::dailies(storage, self.series);
        games.counted().filter(|game| game.is_on_time()).for_each(|game| self.set(game.day, false));
        self.days.contains(&true) && self.save_merged(storage, Self::merge)
    }
}

impl Stored for WonDays {
    const PREFIX: &str = "won:";
    const BACKUP_PART: Option<&str> = Some("streaks");
    const BACKUP_VERSION: Version = Version::FRIENDS;
    const URGENCY: Option<Urgency> = Some(Urgency::Essential);

    fn name(&self) -> String {
        self.series.name(':')
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(text)?;
        let mut won = Self::none(Series::named(name, ':').ok_or(Unreadable::Damaged)?);
        for (run, is_won) in query.list("runs").into_iter().zip([false, true].into_iter().cycle()) {
            let end = run.parse::<u16>().ok().map(|length| won.days.len() + usize::from(length));
            won.days
                .resize(end.filter(|&end| end <= MOST_DAYS).ok_or(Unreadable::Damaged)?, is_won);
        }
        Ok(won)
    }

    /// The lengths of the runs begin with one that was not won, which may be empty.
    fn write(&self) -> String {
        let (mut query, empty) = (Version::FRIENDS.begin(), self.has(Date::FIRST).then_some(0));
        query.put_list("runs", empty.into_iter().chain(self.runs().map(<[bool]>::len)));
        query.finish()
    }

    fn merge(mut self, late: Self) -> Self {
        self.days.resize(self.days.len().max(late.days.len()), false);
        self.days.iter_mut().zip(late.days).for_each(|(ours, theirs)| *ours |= theirs);
        self
    }

    /// A transfer has the days that were won on this device too.
    fn transfer(storage: &mut Storage) -> Vec<String> {
        let mut all = Self::all(storage, "");
        for kind in Kind::ALL {
            for game in SavedGames::load(storage, kind).counted().filter(|it| it.is_on_time()) {
                let at = all.iter().position(|it| it.series == game.series).unwrap_or(all.len());
                all.extend((at == all.len()).then(|| Self::none(game.series)));
                all[at].set(game.day, game.status == Status::Won);
            }
        }
        all.into_iter().map(|days| days.trimmed().to_backup()).collect()
    }

    fn import(imported: Vec<Self>, storage: &mut Storage, added: &mut Added) {
        for days in imported {
            added.count("streaks", days.keep(storage).into());
        }
    }
}
