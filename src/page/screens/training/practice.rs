//! Choosing the next exercise in practice: the player's own mistakes, and then fresh ones.

use super::due_drills::{Due, DueDrills};
use crate::coach::protocol::{Finding, Request};
use crate::page::common::Page;
use crate::page::exercise::{Course, Exercise};
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::play::{Habit, Setup, Situation};
use crate::player::items::drills::Drill;

/// The search for an exercise, which may have to wait for the coach.
pub struct Practice {
    /// The habit to work on, if the player has chosen one.
    habit: Option<Habit>,
    due: DueDrills,
    /// The question that sets a fresh exercise, once no mistake is due.
    fresh: Option<Request>,
}

impl Practice {
    /// Begins the search.
    pub(in crate::page) fn open(habit: Option<Habit>, page: &mut Page) -> Self {
        Self { habit, due: DueDrills::new(page.kind, page), fresh: None }
    }

    /// Returns the question that sets a fresh exercise. One that suits a habit is not rated.
    fn fresh_question(&self, page: &mut Page) -> Request {
        let setup = Setup::usual(page.series());
        // There is only one opening position, so it cannot be set afresh on the same day.
        let opening = Drill::fresh(Situation::new(setup, Vec::new()));
        let is_spent = page.skipped_drills.contains(&opening.situation)
            || opening.with_history(&mut page.env.storage).was_tried_on(page.day.date);
        let habit = self.habit.filter(|&habit| habit != Habit::Opener || !is_spent);
        let rated = Course::Practice(page.kind).next_question(page).filter(|_| habit.is_none());
        rated.unwrap_or_else(|| Request::Drill(setup, habit, page.env.random.bits() as u32))
    }

    /// Returns the exercise that comes next, once that is known.
    fn next(&mut self, page: &mut Page) -> Option<Exercise> {
        let course = &Course::Practice(page.kind);
        let due = page
            .chosen_drill
            .take()
            .map_or_else(|| self.due.first(self.habit, None, page), Due::Drill);
        let drill = match due {
            Due::Waiting => return None,
            Due::Drill(drill) => drill,
            Due::Nothing => {
                let question = self.fresh.take().unwrap_or_else(|| self.fresh_question(page));
                let question = self.fresh.insert(question);
                let Some(Finding::Drill(turns)) = page.coach.answer_to(question) else {
                    return Exercise::rated(question, course, page);
                };
                Drill::fresh(Situation::new(*question.setup()?, turns.clone()))
            }
        };
        Some(Exercise::unrated(drill, course, &mut page.env.storage))
    }
}

impl ScreenModel for Practice {
    fn needs(&self, page: &Page) -> Needs {
        self.due.needs(page).or_asking(self.fresh.as_ref())
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::CoachReplied => self.due.hear(page),
            Event::Opened | Event::SavesChanged | Event::WordsArrived => {}
            _ => return Next::Unchanged,
        }
        self.next(page).map_or(Next::Unchanged, |it| Next::Exercise(it.into()))
    }
}
