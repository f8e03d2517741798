//! The screen that says whether the player is getting better, and leads to each way to train.

use super::run;
use crate::format::{Passes, Route};
use crate::games::Kind;
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::recent_reviews;
use crate::player::items::workouts::Workouts;
use crate::player::stats::skill::Recent;
use crate::player::stats::training::Training;

/// How the player stands in one game.
pub struct GameProgress {
    /// The game.
    pub kind: Kind,
    /// Its rating and its runs, if it has those.
    pub training: Option<Training>,
    /// Its latest games, with their reviews.
    pub recent: Recent,
}

/// The player's progress in each game.
pub struct TrainScreen {
    /// How far today's workout has come.
    pub workout: Passes,
    /// Each game.
    pub games: Vec<GameProgress>,
}

/// What the player can do on the screen alone.
#[derive(Clone, Debug)]
pub enum TrainAction {
    /// Goes to a game's run in progress, or to a new one.
    Run(Kind),
}

impl TrainScreen {
    /// Opens the screen.
    pub(in crate::page) fn open(page: &mut Page) -> Self {
        let storage = &mut page.env.storage;
        let mut training = Training::load(storage);
        let progress = |kind| GameProgress {
            kind,
            training: training.extract_if(.., |it| it.rating.kind == kind).next(),
            recent: Recent::load(storage, kind),
        };
        let games = Kind::ALL.map(progress).into();
        Self { workout: Workouts::on(storage, page.day.date), games }
    }

    /// Returns the place of the first game that the coach has a result of to review.
    pub fn reviewing(&self, page: &Page) -> Option<usize> {
        self.games
            .iter()
            .position(|it| it.recent.pending(usize::MAX, &page.env.dictionary).is_some())
    }

    /// Carries out an action.
    pub(in crate::page) fn update(
        &mut self,
        TrainAction::Run(kind): TrainAction,
        page: &mut Page,
    ) -> Next {
        run::begin(kind, page);
        Next::Visit(Route::Run(kind))
    }
}

impl ScreenModel for TrainScreen {
    fn needs(&self, page: &Page) -> Needs {
        let needs = |game: &GameProgress| recent_reviews::needs(&game.recent, usize::MAX, page);
        let files = self.games.iter().flat_map(|game| needs(game).files).collect();
        let question = self.games.iter().find_map(|game| needs(game).question);
        Needs { files, question, ..Needs::default() }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::SavesChanged | Event::NewDay => *self = Self::open(page),
            Event::CoachReplied if let Some(place) = self.reviewing(page) => {
                recent_reviews::hear(&mut self.games[place].recent, usize::MAX, page);
            }
            _ => return Next::Unchanged,
        }
        Next::Changed
    }
}
