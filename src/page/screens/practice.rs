//! Choosing the next drill.

use crate::coach::protocol::{Finding, Request};
use crate::games::Series;
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::recent_reviews;
use crate::play::{Habit, Setup, Situation};
use crate::player::games::saved_games::SavedGames;
use crate::player::items::drills::{self, Drill};
use crate::player::stats::skill::Recent;

/// How many of the latest games are reviewed before a drill is chosen. Older ones count too, if
/// they have been reviewed already.
const AWAITED_GAMES: usize = 5;

/// The search for a drill, which may have to wait for the coach.
pub struct Practice {
    /// The game, and the language of a fresh drill.
    series: Series,
    /// The habit to work on, if the player has chosen one.
    habit: Option<Habit>,
    /// The games whose mistakes make the drills.
    recent: Recent,
    /// What a fresh drill is set from.
    seed: u32,
}

impl Practice {
    /// Begins the search.
    pub(super) fn open(habit: Option<Habit>, page: &mut Page) -> Self {
        let results = SavedGames::load(&mut page.env.storage, page.kind).results;
        let recent = Recent::of(&results, &|_| true, &mut page.env.storage);
        Self { series: page.series(), habit, recent, seed: page.env.random.bits() as u32 }
    }

    /// Returns the first drill that waits for the player and has not been skipped, once no review
    /// is awaited.
    fn own_drill(&self, page: &mut Page) -> Option<Drill> {
        if self.recent.pending(AWAITED_GAMES, &page.env.dictionary).is_some() {
            return None;
        }
        let stored = drills::stored(&mut page.env.storage, self.series.kind);
        let waiting = drills::waiting(&stored, &self.recent, self.habit, page.day.date);
        waiting.into_iter().find(|drill| !page.skipped_drills.contains(&drill.situation))
    }

    /// Returns the drill that the coach has set, once it has.
    fn fresh_drill(&self, page: &Page) -> Option<Drill> {
        let Finding::Drill(turns) = page.coach.answer()? else { return None };
        Some(Drill::fresh(Situation::new(Setup::usual(self.series), turns.clone())))
    }
}

impl ScreenModel for Practice {
    fn needs(&self, page: &Page) -> Needs {
        let reviews = recent_reviews::needs(&self.recent, AWAITED_GAMES, page);
        let fresh = Request::Drill(Setup::usual(self.series), self.habit, self.seed);
        Needs {
            words: Some(self.series.usual()),
            question: reviews.question.or(Some(fresh)),
            ..reviews
        }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::CoachReplied => recent_reviews::hear(&mut self.recent, AWAITED_GAMES, page),
            Event::Opened | Event::SavesChanged => {}
            _ => return Next::Unchanged,
        }
        let drill = self.fresh_drill(page).or_else(|| self.own_drill(page));
        drill.map_or(Next::Unchanged, |drill| Next::Drill(drill.into()))
    }
}
