//! Finding the player's own mistakes that are due, which may have to wait for the coach.

use crate::games::{Game, Kind};
use crate::page::common::Page;
use crate::page::model::Needs;
use crate::page::recent_reviews;
use crate::play::Habit;
use crate::player::items::drills::{self, Drill};
use crate::player::stats::skill::Recent;
use crate::player::store::Stored;
use crate::words::Language;

/// How many of the latest games are reviewed before a drill is chosen. Older ones count too, if
/// they have been reviewed already.
const AWAITED_GAMES: usize = 5;

/// How the search stands.
pub enum Due {
    /// It waits for a review or a word list.
    Waiting,
    /// This drill comes first.
    Drill(Drill),
    /// No drill is due.
    Nothing,
}

/// The search for one game's first drill that is due.
pub struct DueDrills {
    kind: Kind,
    /// The games whose mistakes make the drills.
    recent: Recent,
    /// The game of a drill that waits for its words.
    awaited: Option<Game>,
}

impl DueDrills {
    /// Begins the search.
    pub fn new(kind: Kind, page: &mut Page) -> Self {
        Self { kind, recent: Recent::load(&mut page.env.storage, kind), awaited: None }
    }

    /// Returns what the search is waiting for.
    pub fn needs(&self, page: &Page) -> Needs {
        Needs { words: self.awaited, ..recent_reviews::needs(&self.recent, AWAITED_GAMES, page) }
    }

    /// Takes the coach's reply to the question that `needs` asked.
    pub fn hear(&mut self, page: &mut Page) {
        recent_reviews::hear(&mut self.recent, AWAITED_GAMES, page);
    }

    /// Looks for the first drill that is due and has not been skipped, on one habit or on any. It
    /// may have to be in one language.
    pub fn first(
        &mut self,
        habit: Option<Habit>,
        language: Option<Language>,
        page: &mut Page,
    ) -> Due {
        self.awaited = None;
        if self.recent.pending(AWAITED_GAMES, &page.env.dictionary).is_some() {
            return Due::Waiting;
        }
        let stored = drills::stored(&mut page.env.storage, self.kind);
        let mut waiting = drills::waiting(&stored, &self.recent, habit, page.day.date);
        let is_other = |game: Game| {
            game.word_list().is_some_and(|it| language.is_some_and(|wanted| it.language != wanted))
        };
        waiting.retain(|drill| !is_other(drill.situation.setup.game));
        for drill in waiting.into_iter().filter(|it| !page.skipped_drills.contains(&it.situation)) {
            let game = drill.situation.setup.game;
            if game.missing_words(&page.env.dictionary).is_some() {
                self.awaited = Some(game);
                return Due::Waiting;
            } else if !drill.lacks_answer(&page.env.dictionary) {
                return Due::Drill(drill);
            }
            // Earlier releases stored such drills, which would come back for ever.
            page.env.storage.set(&drill.key(), None);
        }
        Due::Nothing
    }
}
