//! How everyone did at a secret that the player chose.

use crate::format::{Challenge, Identity, Locator, Record, Route};
use crate::games::Kind;
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::screens::problem::Problem;
use crate::player::friends::rivals::{Rival, rivals};
use crate::player::games::saved_games;

/// A secret that the player chose, and the replies to it.
pub struct RepliesScreen {
    /// The game that they set.
    pub game: Record,
    /// Everyone's go at it, the best first.
    pub rivals: Vec<Rival>,
}

impl RepliesScreen {
    /// Opens the replies to the game that has an id, if the player chose its secret.
    pub(in crate::page::screens) fn open(
        kind: Kind,
        id: u64,
        page: &mut Page,
    ) -> Result<Self, Problem> {
        let (storage, locator) =
            (&mut page.env.storage, Locator { game: Identity::Id(id), branch: None });
        let game = saved_games::find(storage, kind, locator).filter(Record::is_own_secret);
        let game = game.ok_or(Problem::NotInHistory)?;
        let rivals = rivals(storage, &game);
        page.ensure_id();
        Ok(Self { game, rivals })
    }

    /// Returns the signed challenge, to send to someone else.
    pub fn challenge(&self, page: &Page) -> Route {
        let Record { round, spelling, .. } = self.game.clone();
        let challenge = Challenge::new(round.puzzle().clone(), Some(self.game.identity()));
        Route::Challenge(Challenge { sender: page.signature(), spelling, ..challenge }.into())
    }
}

impl ScreenModel for RepliesScreen {
    fn needs(&self, _: &Page) -> Needs {
        Needs { spellings: Vec::from_iter(self.game.spelling.clone()), ..Needs::default() }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        if event == Event::SavesChanged {
            self.rivals = rivals(&mut page.env.storage, &self.game);
        }
        Next::changed_if(event == Event::SavesChanged)
    }
}
