//! The liar: one "too low" or "too high" may be false.

use crate::scoring::{Clue, Code, Turn, fitting_range};
use std::ops::RangeInclusive;

/// Returns the opposite of a clue. A right guess has none, as it is always admitted.
pub fn flipped(clue: Clue) -> Clue {
    match clue {
        Clue::Low => Clue::High,
        Clue::High => Clue::Low,
        clue => clue,
    }
}

/// Returns how many guesses are enough for the coach, when some numbers fit every clue and some
/// fit all but one.
///
/// With q guesses to come, a number that fits every clue has q + 1 ways to be answered, as the lie
/// may fall on any guess or none. Each guess can about halve the ways (Berlekamp's volume bound).
/// Saves rely on this for their turn limit, so its results may never change.
pub fn turns_needed(truthful: u32, lied_about: u32) -> u32 {
    (1..30).find(|&turns| truthful * (turns + 1) + lied_about <= 1 << turns).unwrap_or(30)
}

/// The numbers that are still possible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspects {
    /// Those that fit if every clue was true. The range may be empty.
    pub truthful: RangeInclusive<u32>,
    /// Those that fit if one clue was a lie, in order.
    pub lied_about: Vec<RangeInclusive<u32>>,
}

impl Suspects {
    /// Returns what some turns leave of the numbers up to `max`.
    pub fn after(max: u32, turns: &[Turn]) -> Self {
        let (mut supposed, mut lied_about) = (turns.to_vec(), Vec::<RangeInclusive<u32>>::new());
        for (index, turn) in turns.iter().enumerate().filter(|(_, turn)| turn.clue != Clue::Correct)
        {
            supposed[index].clue = flipped(turn.clue);
            let range = fitting_range(max, &supposed);
            supposed[index].clue = turn.clue;
            if !range.is_empty() {
                lied_about.insert(
                    lied_about.iter().filter(|other| other.start() < range.start()).count(),
                    range,
                );
            }
        }
        Self { truthful: fitting_range(max, turns), lied_about }
    }

    /// Returns the range from the least of the numbers to the greatest.
    pub fn hull(&self) -> RangeInclusive<u32> {
        let runs = self.lied_about.iter().chain([&self.truthful]).filter(|run| !run.is_empty());
        let hull = runs.cloned().reduce(|a, b| *a.start().min(b.start())..=*a.end().max(b.end()));
        hull.unwrap_or(1..=1)
    }

    /// Returns how many numbers fit every clue, and how many fit all but one.
    pub fn counts(&self) -> (u32, u32) {
        let size = |range: &RangeInclusive<u32>| (range.end() + 1).saturating_sub(*range.start());
        (size(&self.truthful), self.lied_about.iter().map(size).sum())
    }
}

/// Returns the guess that best halves the ways in which the game can go on.
pub fn best_guess(max: u32, turns: &[Turn]) -> u32 {
    let now = Suspects::after(max, turns);
    let weight = turns_needed(now.counts().0, now.counts().1);
    let ways = |number: u32, clue| {
        let turn = Turn { guess: Code::from_number(number), clue };
        let (truthful, lied_about) = Suspects::after(max, &[turns, &[turn]].concat()).counts();
        truthful * weight + lied_about
    };
    // "Too low" leaves less as the guess rises and "too high" more, so the best is where they
    // cross.
    let (mut below, mut above) = (1, max);
    while below + 1 < above {
        let middle = below.midpoint(above);
        if ways(middle, Clue::Low) > ways(middle, Clue::High) {
            below = middle
        } else {
            above = middle
        }
    }
    let ranges = now.lied_about.iter().chain([&now.truthful]).filter(|range| !range.is_empty());
    let nearest = ranges
        .flat_map(|range| [below, above].map(|number| number.clamp(*range.start(), *range.end())));
    let risk = |&number: &u32| {
        (ways(number, Clue::Low).max(ways(number, Clue::High)), !now.truthful.contains(&number))
    };
    nearest.min_by_key(risk).unwrap_or(below)
}
