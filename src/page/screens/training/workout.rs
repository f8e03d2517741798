//! The day's workout: the wait for its next exercise, and then its result.

use super::due_drills::{Due, DueDrills};
use crate::coach::protocol::Request;
use crate::format::Passes;
use crate::games::Kind;
use crate::page::common::Page;
use crate::page::exercise::{Course, Exercise};
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::player::items::settings::Setting;
use crate::player::items::workouts::{WORKOUT_LENGTH, Workouts};
use crate::player::stats::training::Training;

/// The most exercises of a workout that are the player's own mistakes. The rest are rated, so that a
/// long backlog does not stop the rating.
const MOST_MISTAKES: usize = 3;

/// Today's workout, between its exercises.
pub struct WorkoutScreen {
    /// How it has gone so far.
    pub passes: Passes,
    /// The ratings, once it is over.
    pub training: Vec<Training>,
    /// The search for mistakes in each game that may still have one.
    due: Vec<DueDrills>,
    /// The question that sets a rated exercise, once no mistake is due.
    fresh: Option<Request>,
}

impl WorkoutScreen {
    /// Opens the workout as far as it has come.
    pub(in crate::page) fn open(page: &mut Page) -> Self {
        let passes = Workouts::on(&mut page.env.storage, page.day.date);
        let mut kinds = Kind::ALL;
        // The games take turns, so that one game's mistakes do not crowd out another's.
        kinds.rotate_left(passes.tried() % Kind::ALL.len());
        let searched = kinds.into_iter().filter(|_| passes.tried() < MOST_MISTAKES);
        let due = searched.map(|kind| DueDrills::new(kind, page)).collect();
        let mut screen = Self { passes, training: Vec::new(), due, fresh: None };
        if screen.is_over() {
            screen.training = Training::load(&mut page.env.storage);
        }
        screen
    }

    /// Tells whether every exercise has been tried.
    pub fn is_over(&self) -> bool {
        self.passes.tried() >= WORKOUT_LENGTH
    }

    /// Returns the exercise that comes next, once that is known.
    fn next(&mut self, page: &mut Page) -> Option<Exercise> {
        let course = &Course::Workout(page.day.date, self.passes.clone());
        while let Some(due) = self.due.first_mut() {
            match due.first(None, Some(page.settings.language(Setting::WordsLanguage)), page) {
                Due::Waiting => return None,
                Due::Drill(drill) => {
                    return Some(Exercise::unrated(drill, course, &mut page.env.storage));
                }
                Due::Nothing => _ = self.due.remove(0),
            }
        }
        self.fresh = course.next_question(page);
        Exercise::rated(self.fresh.as_ref()?, course, page)
    }
}

impl ScreenModel for WorkoutScreen {
    fn needs(&self, page: &Page) -> Needs {
        let due = self.due.first().map(|due| due.needs(page)).unwrap_or_default();
        due.or_asking(self.fresh.as_ref())
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::CoachReplied => self.due.iter_mut().take(1).for_each(|due| due.hear(page)),
            Event::SavesChanged => *self = Self::open(page),
            Event::Opened | Event::WordsArrived => {}
            _ => return Next::Unchanged,
        }
        self.next(page).map_or(Next::Changed, |it| Next::Exercise(it.into()))
    }
}
