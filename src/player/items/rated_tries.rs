//! The first try at each exercise that was rated. A rating is worked out from these.

use crate::format::{Unreadable, Version};
use crate::games::Kind;
use crate::play::Date;
use crate::player::stats::rating::{Estimate, RatedTry, Rating};
use crate::player::store::storage::Storage;
use crate::player::store::{Added, Stored, Urgency};

/// How many of the latest tries at each game a transfer has.
const MOST_SENT: usize = 10;

impl RatedTry {
    /// Reads what `line` wrote.
    fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split(' ').collect();
        let &[day, at, exercise, difficulty, outcome, ref carried @ ..] = &fields[..] else {
            return None;
        };
        let small = |text: &str| text.parse::<u16>().ok().map(u32::from);
        Some(Self {
            day: Date::parse(day)?,
            at: u64::from_str_radix(at, 16).ok().filter(|&at| at < u64::MAX / 2)?,
            exercise: u32::from_str_radix(exercise, 16).ok()?,
            difficulty: small(difficulty)?,
            is_passed: ["-", "+"].iter().position(|&sign| sign == outcome)? == 1,
            carried: match *carried {
                [] => None,
                [tries, points, deviation] => Some(Estimate {
                    tries: tries.parse().ok()?,
                    points: small(points)?,
                    deviation: small(deviation)?,
                }),
                _ => return None,
            },
        })
    }

    /// Returns the line that it is saved as.
    fn line(&self) -> String {
        let Self { day, at, exercise, difficulty, is_passed, carried } = self;
        let carried = carried.map(|it| format!(" {} {} {}", it.tries, it.points, it.deviation));
        let outcome = if *is_passed { '+' } else { '-' };
        format!("{day} {at:x} {exercise:x} {difficulty} {outcome}{}", carried.unwrap_or_default())
    }
}

/// One month's tries at one game, the earliest first.
pub struct RatedTries {
    /// The game and the month, as `words:2026-12`.
    name: String,
    tries: Vec<RatedTry>,
}

impl RatedTries {
    /// Returns one try at a game, under its month.
    fn of(kind: Kind, tried: RatedTry) -> Self {
        let name = format!("{}:{}-{:02}", kind.name(), tried.day.year(), tried.day.month());
        Self { name, tries: vec![tried] }
    }

    /// Stores a try at a game.
    pub fn add(storage: &mut Storage, kind: Kind, tried: RatedTry) {
        Self::of(kind, tried).save_merged(storage, Self::merge);
    }

    /// Returns a game's rating, from all its tries.
    pub fn rating(storage: &mut Storage, kind: Kind) -> Rating {
        let months = Self::all(storage, &format!("{}:", kind.name()));
        Rating::of(kind, months.into_iter().flat_map(|month| month.tries).collect())
    }
}

impl Stored for RatedTries {
    const PREFIX: &str = "rated:";
    const BACKUP_PART: Option<&str> = Some("rated");
    const BACKUP_VERSION: Version = Version::TRAINING;
    const URGENCY: Option<Urgency> = Some(Urgency::Essential);

    fn name(&self) -> String {
        self.name.clone()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let tries = Version::NEWEST.read_lines(text, RatedTry::parse)?;
        name.split_once(':').and_then(|it| Kind::named(it.0)).ok_or(Unreadable::Damaged)?;
        Ok(Self { name: name.into(), tries })
    }

    fn write(&self) -> String {
        Version::TRAINING.write_lines(&mut self.tries.iter().map(RatedTry::line))
    }

    /// Each try is kept once, with the most that either copy knows of the rating before it.
    fn merge(mut self, other: Self) -> Self {
        let key = |it: &RatedTry| (it.at, it.exercise);
        for theirs in other.tries {
            match self.tries.binary_search_by_key(&key(&theirs), key) {
                Ok(same) => self.tries[same].carried = self.tries[same].carried.max(theirs.carried),
                Err(place) => self.tries.insert(place, theirs),
            }
        }
        self
    }

    /// A transfer has the latest tries, and the rating before the first of them.
    fn transfer(storage: &mut Storage) -> Vec<String> {
        let mut months: Vec<Self> = Vec::new();
        for kind in Kind::ALL {
            for tried in Self::rating(storage, kind).latest(MOST_SENT) {
                let month = Self::of(kind, tried);
                match months.iter_mut().find(|it| it.name == month.name) {
                    Some(begun) => begun.tries.push(tried),
                    None => months.push(month),
                }
            }
        }
        months.iter().map(Self::to_backup).collect()
    }

    fn import(imported: Vec<Self>, storage: &mut Storage, added: &mut Added) {
        for month in imported {
            let name = month.name();
            let count =
                |storage: &mut _| Self::named(storage, &name).map_or(0, |it| it.tries.len());
            let before = count(storage);
            month.save_merged(storage, Self::merge);
            added.count("rated", count(storage).saturating_sub(before));
        }
    }
}
