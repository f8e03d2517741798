//! Choosing the next drill.

use crate::coach::protocol::{Finding, Request};
use crate::games::{Game, Series};
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::recent_reviews;
use crate::play::{Habit, Setup, Situation};
use crate::player::games::saved_games::SavedGames;
use crate::player::items::drills::{self, Drill};
use crate::player::stats::skill::Recent;
use crate::player::store::Stored;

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
    /// The game of a drill that waits for its words.
    awaited: Option<Game>,
}

impl Practice {
    /// Begins the search.
    pub(super) fn open(habit: Option<Habit>, page: &mut Page) -> Self {
        let results = SavedGames::load(&mut page.env.storage, page.kind).results;
        let recent = Recent::with_counted(page.kind, &results, &|_| true, &mut page.env.storage);
        let (series, seed) = (page.series(), page.env.random.bits() as u32);
        Self { series, habit, recent, seed, awaited: None }
    }

    /// Returns the first drill that waits for the player and has not been skipped, once no review
    /// is awaited.
    fn own_drill(&mut self, page: &mut Page) -> Option<Drill> {
        if self.recent.pending(AWAITED_GAMES, &page.env.dictionary).is_some() {
            return None;
        }
        let stored = drills::stored(&mut page.env.storage, self.series.kind);
        let waiting = drills::waiting(&stored, &self.recent, self.habit, page.day.date);
        for drill in waiting.into_iter().filter(|it| !page.skipped_drills.contains(&it.situation)) {
            let game = drill.situation.setup.game;
            if game.missing_words(&page.env.dictionary).is_some() {
                self.awaited = Some(game);
                return None;
            } else if !drill.lacks_answer(&page.env.dictionary) {
                return Some(drill);
            }
            // Earlier releases stored such drills, which would come back for ever.
            page.env.storage.set(&drill.key(), None);
        }
        // There is only one opening position, so it cannot be set afresh on the same day.
        let opening = Drill::fresh(Situation::new(Setup::usual(self.series), Vec::new()));
        let is_spent = page.skipped_drills.contains(&opening.situation)
            || opening.with_history(&mut page.env.storage).was_tried_on(page.day.date);
        self.habit.take_if(|&mut habit| habit == Habit::Opener && is_spent);
        None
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
            words: self.awaited.or(Some(self.series.usual())),
            question: reviews.question.or(Some(fresh)),
            ..reviews
        }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::CoachReplied => recent_reviews::hear(&mut self.recent, AWAITED_GAMES, page),
            Event::Opened | Event::SavesChanged | Event::WordsArrived => self.awaited = None,
            _ => return Next::Unchanged,
        }
        let chosen = page.chosen_drill.take().or_else(|| self.fresh_drill(page));
        let drill = chosen.or_else(|| self.own_drill(page));
        drill.map_or(Next::Unchanged, |it| {
            Next::Drill(it.with_history(&mut page.env.storage).into())
        })
    }
}
