//! How each day's workout went.

use crate::format::{Passes, Unreadable, Version};
use crate::play::Date;
use crate::player::store::storage::Storage;
use crate::player::store::{Stored, Urgency};

/// How many exercises a workout has.
pub const WORKOUT_LENGTH: usize = 5;

/// The days that have a workout, the earliest first, each with how its exercises went.
#[derive(Default)]
pub struct Workouts(Vec<(Date, Passes)>);

impl Workouts {
    /// Returns how far a day's workout has come.
    pub fn on(storage: &mut Storage, day: Date) -> Passes {
        let Self(days) = Self::named(storage, "").unwrap_or_default();
        days.into_iter().find(|it| it.0 == day).map(|it| it.1).unwrap_or_default()
    }

    /// Stores how far a day's workout has come, unless the stored copy has come further.
    pub fn keep(storage: &mut Storage, day: Date, passes: Passes) {
        Self(vec![(day, passes)]).save_merged(storage, Self::merge);
    }
}

impl Stored for Workouts {
    const PREFIX: &str = "workouts";
    const BACKUP_PART: Option<&str> = Some("workouts");
    const BACKUP_VERSION: Version = Version::TRAINING;
    const URGENCY: Option<Urgency> = Some(Urgency::Begun);

    fn name(&self) -> String {
        String::new()
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        let read = |line: &str| {
            let (day, passes) = line.split_once(' ')?;
            let passes = Passes::parse(passes).filter(|it| it.tried() <= WORKOUT_LENGTH)?;
            Some((Date::parse(day)?, passes))
        };
        Version::NEWEST.read_lines(text, read).map(Self)
    }

    fn write(&self) -> String {
        Version::TRAINING.write_lines(&mut self.0.iter().map(|(day, it)| format!("{day} {it}")))
    }

    /// Of two copies of a day, the one that has come further stands.
    fn merge(mut self, other: Self) -> Self {
        for theirs in other.0 {
            match self.0.binary_search_by_key(&theirs.0, |day| day.0) {
                Ok(same) if theirs.1.supersedes(&self.0[same].1) => self.0[same] = theirs,
                Ok(_) => {}
                Err(place) => self.0.insert(place, theirs),
            }
        }
        self
    }

    /// A transfer has only the latest.
    fn transfer(storage: &mut Storage) -> Vec<String> {
        let latest = Self::named(storage, "").and_then(|mut it| it.0.pop());
        Vec::from_iter(latest.map(|day| Self(vec![day]).to_backup()))
    }
}
