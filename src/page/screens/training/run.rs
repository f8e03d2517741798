//! A run: the wait for its next exercise, and then its result.

use crate::coach::protocol::Request;
use crate::format::{Passes, Route};
use crate::games::Kind;
use crate::page::common::Page;
use crate::page::effect::Effect;
use crate::page::exercise::{Course, Exercise};
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::player::items::runs::{Run, Runs};
use crate::text::with_link;

/// A run, between its exercises.
pub struct RunScreen {
    /// The run.
    pub run: Run,
    /// All the runs of its game.
    pub runs: Runs,
    /// The question that sets its next exercise, unless it is over.
    next: Option<Request>,
}

/// What the player can do at the end of a run.
#[derive(Clone, Debug)]
pub enum RunAction {
    /// Shares the score.
    Share,
    /// Begins another run.
    Again,
}

/// Begins a run of a game, unless one is in progress.
pub(super) fn begin(kind: Kind, page: &mut Page) -> Run {
    let runs = Runs::load(&mut page.env.storage, kind);
    let (day, language) = (page.day.date, page.settings.series(kind).language);
    // One that has had no answer gives way to another language.
    let is_kept = |run: &&Run| run.language == language || run.passes.tried() > 0;
    runs.open().filter(is_kept).cloned().unwrap_or_else(|| {
        let id = page.env.stamp().max(runs.all.last().map_or(0, |last| last.id + 1));
        let run = Run { id, day, language, passes: Passes::default(), ungraded: None };
        Runs::keep(&mut page.env.storage, kind, run.clone());
        run
    })
}

impl RunScreen {
    /// Opens the run in progress, or the result of one that ended today, or else a new one.
    pub(in crate::page) fn open(kind: Kind, page: &mut Page) -> Self {
        let runs = Runs::load(&mut page.env.storage, kind);
        let latest = runs.all.iter().rfind(|run| run.lives() == 0 && run.day == page.day.date);
        let is_followed = |ended: &&Run| {
            runs.open().is_some_and(|open| open.id > ended.id || open.passes.tried() > 0)
        };
        let ended = latest.filter(|ended| !is_followed(ended)).cloned();
        let run = ended.unwrap_or_else(|| begin(kind, page));
        Self { next: Course::Run(kind, run.clone()).next_question(page), run, runs }
    }

    /// Tells whether the run has beaten every earlier one.
    pub fn is_best(&self) -> bool {
        self.runs.best() == Some(&self.run)
    }

    /// Carries out an action.
    pub(in crate::page) fn update(&mut self, action: RunAction, page: &mut Page) -> Next {
        let kind = self.runs.kind;
        match action {
            RunAction::Share => {
                let (lines, address) = (
                    page.text().shared_run(kind, &self.run),
                    page.device.public_address.as_deref(),
                );
                page.effects.push(Effect::Share(with_link(lines, address, Route::Run(kind))));
                Next::Changed
            }
            RunAction::Again => {
                begin(kind, page);
                Next::Reopen
            }
        }
    }
}

impl ScreenModel for RunScreen {
    fn needs(&self, _: &Page) -> Needs {
        Needs::default().or_asking(self.next.as_ref())
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        let course = Course::Run(self.runs.kind, self.run.clone());
        let Some(question) = &self.next else { return Next::Unchanged };
        match event {
            Event::SavesChanged if course.is_overtaken(&mut page.env.storage) => Next::Reopen,
            Event::Opened | Event::CoachReplied | Event::WordsArrived => {
                Exercise::rated(question, &course, page)
                    .map_or(Next::Unchanged, |it| Next::Exercise(it.into()))
            }
            _ => Next::Unchanged,
        }
    }
}
