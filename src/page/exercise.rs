//! A drill or a riddle that takes one answer, and what that answer counts towards.

use super::common::Page;
use super::environment::Environment;
use crate::coach::protocol::{Finding, RatedExercise, Request};
use crate::format::Passes;
use crate::games::{Kind, Series};
use crate::play::{Date, Random, Setup};
use crate::player::items::drills::{Drill, Try};
use crate::player::items::rated_tries::RatedTries;
use crate::player::items::runs::{Run, Runs};
use crate::player::items::workouts::{WORKOUT_LENGTH, Workouts};
use crate::player::stats::rating::{RatedTry, RatingStep, rated_kinds};
use crate::player::store::storage::Storage;
use crate::scoring::Code;

/// What an exercise is a part of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Course {
    /// Practice at a game, which has no end.
    Practice(Kind),
    /// A day's workout, as far as it has come.
    Workout(Date, Passes),
    /// A run at a game, as far as it has come.
    Run(Kind, Run),
}

impl Course {
    /// Returns how its exercises have gone, if it has an end.
    pub fn passes(&self) -> Option<&Passes> {
        match self {
            Self::Practice(_) => None,
            Self::Workout(_, passes) | Self::Run(_, Run { passes, .. }) => Some(passes),
        }
    }

    /// Tells whether it has come to its end.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Practice(_) => false,
            Self::Workout(_, passes) => passes.tried() >= WORKOUT_LENGTH,
            Self::Run(_, run) => run.lives() == 0,
        }
    }

    /// Tells whether another tab or device has gone on with it.
    pub fn is_overtaken(&self, storage: &mut Storage) -> bool {
        match self {
            Self::Practice(_) => false,
            Self::Workout(day, passes) => Workouts::on(storage, *day) != *passes,
            Self::Run(kind, run) => {
                Runs::load(storage, *kind).with_id(run.id).is_some_and(|stored| stored != run)
            }
        }
    }

    /// Notes an answer that has yet to be graded, so that a reload cannot take it back.
    pub fn note_answer(&mut self, answer: Code, storage: &mut Storage) {
        if let Self::Run(kind, run) = self {
            run.ungraded = Some(answer);
            Runs::keep(storage, *kind, run.clone());
        }
    }

    /// Adds how one more exercise went, and stores that.
    fn add(&mut self, is_passed: bool, env: &mut Environment) {
        match self {
            Self::Practice(_) => {}
            Self::Workout(day, passes) => {
                passes.0.push(is_passed);
                Workouts::keep(&mut env.storage, *day, passes.clone());
            }
            Self::Run(kind, run) => {
                run.passes.0.push(is_passed);
                (run.ungraded, run.day) = (None, env.clock.today());
                Runs::keep(&mut env.storage, *kind, run.clone());
            }
        }
    }

    /// Returns the question that sets its next rated exercise, if it has one. A workout and a run ask
    /// the same after a reload.
    pub fn next_question(&self, page: &mut Page) -> Option<Request> {
        let index = self.passes().map_or(0, Passes::tried);
        let (series, seed) = match self {
            _ if self.is_over() => return None,
            &Self::Practice(kind) => {
                rated_kinds().find(|&rated| rated == kind)?;
                let seed = page.exercise_seed.get_or_insert_with(|| page.env.random.bits());
                (page.settings.series(kind), *seed)
            }
            Self::Workout(day, _) => {
                let (kinds, day) = (workout_kinds(page), day.index().unsigned_abs());
                (page.settings.series(kinds[(day as usize + index) % kinds.len()]), day.into())
            }
            Self::Run(kind, run) => (Series::new(*kind, run.language), run.id),
        };
        let difficulty = match self {
            Self::Run(_, run) => run.next_difficulty(),
            _ => RatedTries::rating(&mut page.env.storage, series.kind).next_difficulty(),
        };
        let seed = Random(Random(seed).bits() ^ index as u64).bits() as u32;
        Some(Request::Exercise { setup: Setup::usual(series), difficulty, seed })
    }
}

/// Returns the rated games that are among the player's dailies, or all of them if none is.
fn workout_kinds(page: &Page) -> Vec<Kind> {
    let dailies = page.settings.dailies();
    let is_chosen = |kind: &Kind| dailies.iter().any(|series| series.kind == *kind);
    let has_any = rated_kinds().any(|kind| is_chosen(&kind));
    rated_kinds().filter(|kind| !has_any || is_chosen(kind)).collect()
}

/// A drill or a riddle that is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// Its position. A riddle's has the mode of one.
    pub drill: Drill,
    /// Its difficulty, if it is rated.
    pub difficulty: Option<u32>,
    /// What it is a part of.
    pub course: Course,
}

/// What came of the first answer to an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counted {
    /// Whether it was the day's first try at its position.
    pub is_first_today: bool,
    /// What it did to the rating, if it was rated.
    pub step: Option<RatingStep>,
}

impl Exercise {
    /// Returns a drill that is not rated.
    pub fn unrated(drill: Drill, course: &Course, storage: &mut Storage) -> Self {
        Self { drill: drill.with_history(storage), difficulty: None, course: course.clone() }
    }

    /// Returns the exercise that a question has set, once it has.
    pub fn rated(question: &Request, course: &Course, page: &mut Page) -> Option<Self> {
        let Finding::Exercise(set) = page.coach.answer_to(question)? else { return None };
        let RatedExercise { situation, secret, difficulty } = set.clone();
        let drill = Drill { secret, ..Drill::fresh(situation) };
        page.exercise_seed = None;
        Some(Self { drill, difficulty: Some(difficulty), course: course.clone() })
    }

    /// Tells whether it is a riddle.
    pub fn is_riddle(&self) -> bool {
        self.drill.situation.setup.mode.is_riddle()
    }

    /// Stores how the first answer went, wherever that counts.
    pub fn count(&mut self, is_passed: bool, env: &mut Environment) -> Counted {
        let (day, at) = (env.clock.today(), env.stamp());
        let drill = self.drill.clone().with_history(&mut env.storage);
        let is_first_today = !drill.was_tried_on(day) || self.course.passes().is_some();
        // A riddle teaches nothing a second time, and a run would flood the drills that come back.
        if !drill.was_tried_on(day) && !self.is_riddle() && !matches!(self.course, Course::Run(..))
        {
            Drill { last_try: Some(Try { day, at, is_passed }), ..drill }.keep(&mut env.storage);
        }
        self.course.add(is_passed, env);
        Counted { is_first_today, step: self.rate(is_passed, at, env) }
    }

    /// Rates a try that was made at some time, unless the exercise is unrated or has been tried.
    fn rate(&self, is_passed: bool, at: u64, env: &mut Environment) -> Option<RatingStep> {
        let (kind, exercise) =
            (self.drill.situation.setup.game.kind(), self.drill.fingerprint() as u32);
        let difficulty = self.difficulty?;
        let rating =
            Some(RatedTries::rating(&mut env.storage, kind)).filter(|it| !it.has(exercise))?;
        // Tries count in the order of their times, so a clock that is behind must not put this one early.
        let at = rating.steps.last().map_or(at, |last| at.max(last.tried.at + 1));
        let tried =
            RatedTry { day: env.clock.today(), at, exercise, difficulty, is_passed, carried: None };
        RatedTries::add(&mut env.storage, kind, tried);
        RatedTries::rating(&mut env.storage, kind).steps.pop()
    }
}
