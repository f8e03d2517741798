//! The pieces that sentences are made with: figures, dates, lists and quotations.

use super::catalogue::Text;
use crate::coach::protocol::{Certainty, Guesses};
use crate::play::Date;

/// The most characters of outside text that a message repeats.
const LONGEST_QUOTATION: usize = 24;

/// Joins sentences into a paragraph, leaving out any that are empty.
pub fn sentences(parts: &[&str]) -> String {
    joined(parts, " ")
}

/// Joins short facts into one line, leaving out any that are empty: "5 letters · hard".
pub fn caption(parts: &[&str]) -> String {
    joined(parts, " · ")
}

/// Joins the parts that are not empty.
fn joined(parts: &[&str], separator: &str) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

impl Text {
    /// Writes a figure, rounded to some decimal places, at least one.
    pub fn decimal(self, figure: Guesses, places: u32) -> String {
        figure.rounded(places, self.decimal_point())
    }

    /// Writes a cost, with enough places to show that it is not nothing.
    pub fn cost(self, cost: Guesses) -> String {
        match cost.0 {
            ..50 => self.tiny_cost().into(),
            50..950 => self.decimal(cost, 2),
            _ => self.decimal(cost, 1),
        }
    }

    /// Says how far a figure can be trusted.
    pub fn certainty(self, certainty: Certainty) -> &'static str {
        match certainty {
            Certainty::Estimated => self.estimated(),
            Certainty::BestFound => self.best_found(),
            Certainty::Proven => self.proven(),
        }
    }

    /// Writes runs of numbers, each given by its first and last: "1 to 9 and 12".
    pub fn runs(self, runs: &[(u32, u32)]) -> String {
        let mut items = Vec::new();
        for &(first, last) in runs {
            if last > first + 1 {
                items.push(self.span(first, last));
            } else {
                items.extend((first..=last).map(|number| self.number(number)));
            }
        }
        self.list(items)
    }

    /// Joins items as a sentence would: "A, B and C".
    pub fn list(self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { self.list_last(&self.series(items), &last) }
    }

    /// Joins items of which only one holds: "A, B or C".
    pub fn choices(self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { self.either(&self.series(items), &last) }
    }

    /// Joins items with no word before the last: "A, B, C".
    pub fn series(self, items: Vec<String>) -> String {
        items.into_iter().reduce(|first, next| self.list_next(&first, &next)).unwrap_or_default()
    }

    /// Quotes text from outside, cut short enough for a message.
    pub fn quoted(self, outside: &str) -> String {
        let mut kept: String = outside.chars().take(LONGEST_QUOTATION).collect();
        if kept.len() < outside.len() {
            kept.push('…');
        }
        self.quotation(&kept)
    }

    /// Names a day: "25 December 2026".
    pub fn date(self, date: Date) -> String {
        self.day_month_year(date.day(), &self.month_name(date.month()), &date.year().to_string())
    }

    /// Names a day in short: "25 Dec 2026".
    pub fn short_date(self, date: Date) -> String {
        let month = self.month_abbreviation(date.month());
        self.day_month_year(date.day(), &month, &date.year().to_string())
    }

    /// Names a day in short, with its year only if that is not today's: "25 Dec".
    pub fn recent_date(self, date: Date, today: Date) -> String {
        if date.year() == today.year() {
            self.day_month(date.day(), &self.month_abbreviation(date.month()))
        } else {
            self.short_date(date)
        }
    }

    /// Names a day's month: "December 2026".
    pub fn month(self, date: Date) -> String {
        self.month_year(&self.month_name(date.month()), &date.year().to_string())
    }
}
