//! A game's puzzle rating, by Glicko's method. `docs/training.md` gives the constants their reasons.

use crate::games::Kind;
use crate::play::{Date, Mode};
use crate::player::sorting::sort_by_key;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};
use std::ops::RangeInclusive;

/// The rating of a new player.
pub const FIRST_RATING: u32 = 1000;
/// No rating falls below this.
const LEAST_RATING: u32 = 100;
/// How unsure a first rating is, and the least that any is, so that it can follow a player who improves.
const DEVIATIONS: (u32, u32) = (350, 55);
/// How unsure an exercise's difficulty is.
const DIFFICULTY_DEVIATION: f64 = 100.0;
/// A rating is provisional until it has so many tries.
const TRIES_TO_SETTLE: u32 = 15;
/// A player passes seven in ten of the exercises that are this far below their rating.
const EASE: i32 = 150;
/// How many of the latest tries make the next exercise harder or easier.
const FORM: usize = 30;
/// How much harder each of those makes it if it was passed, and how much easier if not. They cancel
/// out at seven passes in ten.
const FORM_STEPS: (i32, i32) = (24, 56);

/// Returns the games that have a rating: those that have riddles.
pub fn rated_kinds() -> impl Iterator<Item = Kind> {
    Kind::ALL.into_iter().filter(|&kind| Mode::offered(kind).into_iter().any(Mode::is_riddle))
}

/// What some tries say of a player. The one that rests on more of them sorts last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Estimate {
    /// How many tries it rests on.
    pub tries: u32,
    /// The rating.
    pub points: u32,
    /// How unsure that is.
    pub deviation: u32,
}

impl Estimate {
    /// The estimate before any try.
    const FIRST: Self = Self { tries: 0, points: FIRST_RATING, deviation: DEVIATIONS.0 };

    /// Returns the estimate after one more try. It is rounded, so a transfer can carry it exactly.
    fn after(self, tried: &RatedTry) -> Self {
        let player = GlickoRating { rating: self.points.into(), deviation: self.deviation.into() };
        let exercise =
            GlickoRating { rating: tried.difficulty.into(), deviation: DIFFICULTY_DEVIATION };
        let outcome = if tried.is_passed { Outcomes::WIN } else { Outcomes::LOSS };
        let (next, _) = glicko(&player, &exercise, &outcome, &GlickoConfig { c: 0.0 });
        Self {
            tries: self.tries.saturating_add(1),
            points: (next.rating.round() as u32).max(LEAST_RATING),
            deviation: (next.deviation.round() as u32).max(DEVIATIONS.1),
        }
    }

    /// Tells whether it rests on too few tries to be trusted.
    pub fn is_provisional(self) -> bool {
        self.tries < TRIES_TO_SETTLE
    }
}

/// The first try at one exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedTry {
    /// The local date.
    pub day: Date,
    /// The milliseconds since 1970.
    pub at: u64,
    /// Stands for the exercise's rules and clues.
    pub exercise: u32,
    /// The exercise's difficulty.
    pub difficulty: u32,
    /// Whether it was passed.
    pub is_passed: bool,
    /// The rating before it, if it came in a transfer that had no room for the earlier tries.
    pub carried: Option<Estimate>,
}

/// One try, and what it did to the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingStep {
    /// The try.
    pub tried: RatedTry,
    /// The rating before it.
    pub before: Estimate,
    /// The rating after it.
    pub after: Estimate,
}

/// One game's rating, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rating {
    /// The game.
    pub kind: Kind,
    /// The first try at each exercise, the earliest first.
    pub steps: Vec<RatingStep>,
}

impl Rating {
    /// Returns the rating that some tries come to, in whatever order they are given.
    pub fn of(kind: Kind, mut tries: Vec<RatedTry>) -> Self {
        sort_by_key(&mut tries, |it| (it.at, it.exercise));
        let (mut rating, mut seen) = (Self { kind, steps: Vec::new() }, Vec::new());
        for tried in tries {
            if let Err(place) = seen.binary_search(&tried.exercise) {
                seen.insert(place, tried.exercise);
                // Another device's rating is taken over only if it rests on more than this one's.
                let own = rating.now();
                let before = tried.carried.filter(|it| it.tries > own.tries).unwrap_or(own);
                rating.steps.push(RatingStep { tried, before, after: before.after(&tried) });
            }
        }
        rating
    }

    /// Returns the rating as it stands.
    pub fn now(&self) -> Estimate {
        self.steps.last().map_or(Estimate::FIRST, |step| step.after)
    }

    /// Tells whether an exercise has been rated.
    pub fn has(&self, exercise: u32) -> bool {
        self.steps.iter().any(|step| step.tried.exercise == exercise)
    }

    /// Returns the difficulty at which the player should pass about seven exercises in ten.
    pub fn next_difficulty(&self) -> u32 {
        let shift = |it: &RatingStep| if it.tried.is_passed { FORM_STEPS.0 } else { -FORM_STEPS.1 };
        let form: i32 = self.steps.iter().rev().take(FORM).map(shift).sum();
        self.now().points.saturating_add_signed(form - EASE)
    }

    /// Returns the steps that were taken on some days.
    pub fn steps_on(&self, days: &RangeInclusive<Date>) -> impl Iterator<Item = &RatingStep> {
        self.steps.iter().filter(|step| days.contains(&step.tried.day))
    }

    /// Tells whether every try from a day on is known here. A transfer leaves the earlier ones out.
    pub fn is_whole_from(&self, day: Date) -> bool {
        let tries_before = std::iter::once(0).chain(self.steps.iter().map(|step| step.after.tries));
        let mut steps = self.steps.iter().zip(tries_before);
        steps.all(|(step, known)| step.before.tries == known || step.tried.day < day)
    }

    /// Returns how far the rating moved on some days, if they had any try and all of those are known.
    pub fn change_on(&self, days: &RangeInclusive<Date>) -> Option<i32> {
        let changes =
            self.steps_on(days).map(|it| it.after.points as i32 - it.before.points as i32);
        changes.reduce(|sum, change| sum + change).filter(|_| self.is_whole_from(*days.start()))
    }

    /// Returns up to so many of the latest tries, in a form that comes to the same rating by itself.
    pub fn latest(&self, count: usize) -> Vec<RatedTry> {
        let mut known = Estimate::FIRST;
        let portable = |&RatingStep { tried, before, after }: &RatingStep| {
            let carried = (before != std::mem::replace(&mut known, after)).then_some(before);
            RatedTry { carried, ..tried }
        };
        self.steps[self.steps.len().saturating_sub(count)..].iter().map(portable).collect()
    }
}
