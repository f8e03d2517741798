//! Calendar dates, with no time of day and no time zone.

use std::fmt;

/// A day in the Gregorian calendar, in the years 1 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// The day of the first daily puzzle.
    pub const FIRST: Self = Self { year: 2026, month: 1, day: 1 };

    /// Returns a date, if there is such a day. Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        ((1..=9999).contains(&year) && (1..=days).contains(&day)).then_some(Self {
            year,
            month,
            day,
        })
    }

    /// Reads a date such as `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// Returns how many days the date comes after `FIRST`.
    pub fn index(self) -> i32 {
        // Counting years from March puts the leap day last.
        let count = |date: Self| {
            let (year, month) = (date.year - u32::from(date.month < 3), (date.month + 9) % 12);
            year * 365 + year / 4 - year / 100 + year / 400 + (month * 153 + 2) / 5 + date.day
        };
        count(self) as i32 - count(Self::FIRST) as i32
    }

    /// Returns the date that has an index, if there is one.
    pub fn from_index(index: i32) -> Option<Self> {
        // Four hundred years have 4,800 months and 146,097 days.
        let near = (i64::from(index) * 4800).div_euclid(146_097) as i32;
        let mut months = (near - 1..=near + 1).filter_map(|step| Self::FIRST.month_after(step));
        months.find_map(|first| first.with_day(u32::try_from(index - first.index() + 1).ok()?))
    }

    /// Returns the seven days that end with this one, the latest first.
    pub fn last_seven_days(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |day| day.previous()).take(7)
    }

    /// Returns the year.
    pub fn year(self) -> u32 {
        self.year
    }

    /// Returns the month, counting from 1.
    pub fn month(self) -> u32 {
        self.month
    }

    /// Returns the day of the month.
    pub fn day(self) -> u32 {
        self.day
    }

    /// Returns the day of the week, counting from Monday as 0.
    pub fn weekday(self) -> u32 {
        (self.index() + 3).rem_euclid(7) as u32
    }

    /// Returns another day of the same month.
    pub fn with_day(self, day: u32) -> Option<Self> {
        Self::new(self.year, self.month, day)
    }

    /// Returns the day before.
    pub fn previous(self) -> Option<Self> {
        let end_of = |month: Self| (28..=31).rev().find_map(|day| month.with_day(day));
        self.with_day(self.day - 1).or_else(|| end_of(self.month_after(-1)?))
    }

    /// Returns the first day of the month that is `step` months later.
    pub fn month_after(self, step: i32) -> Option<Self> {
        let months = (self.year * 12 + self.month - 1).checked_add_signed(step)?;
        Self::new(months / 12, months % 12 + 1, 1)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
