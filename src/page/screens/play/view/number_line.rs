//! The stretch of the numbers that a board shows, which closes in on those that are left.

use std::ops::RangeInclusive;

/// The fewest numbers that are shown on each side of those that are left.
const LEAST_MARGIN: u32 = 2;
/// How many digits the labels of the scale have room for, all together.
const LABEL_ROOM: u32 = 24;

/// A stretch of the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberLine {
    /// The first number that is shown.
    pub first: u32,
    /// The last.
    pub last: u32,
}

impl NumberLine {
    /// Returns the stretch of the numbers up to `max` that shows a range, and a little around it.
    pub fn around(range: &RangeInclusive<u32>, max: u32) -> Self {
        let (least, most) = (*range.start(), *range.end());
        let margin = LEAST_MARGIN.max(most.saturating_sub(least) / 3);
        Self { first: least.saturating_sub(margin).max(1), last: max.min(most + margin) }
    }

    /// Returns how many numbers are shown.
    pub fn count(self) -> u32 {
        self.last + 1 - self.first
    }

    /// Tells whether a number is shown.
    pub fn shows(self, number: u32) -> bool {
        (self.first..=self.last).contains(&number)
    }

    /// Returns those of some numbers that have room for a label, each giving way to those before it.
    pub fn labelled(self, numbers: impl Iterator<Item = u32>) -> Vec<u32> {
        let width = u64::from(self.last.ilog10() * 4 / 3 + 2) * u64::from(self.count());
        let mut labelled: Vec<u32> = Vec::new();
        for number in numbers.filter(|&number| self.shows(number)) {
            let is_clear = |&other: &u32| u64::from(number.abs_diff(other) * LABEL_ROOM) >= width;
            labelled.extend(labelled.iter().all(is_clear).then_some(number));
        }
        labelled
    }

    /// Returns the round numbers that mark the scale.
    pub fn ticks(self) -> impl Iterator<Item = u32> {
        let most = LABEL_ROOM / (self.last.ilog10() + 2);
        let mut steps = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
        let step = steps.find(|step| self.count() <= step * most).unwrap_or(self.last);
        (self.first.div_ceil(step)..=self.last / step).map(move |multiple| multiple * step)
    }
}
