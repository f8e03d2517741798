//! The way back from a move that throws something away.

use super::activity::Activity;
use crate::format::Record;
use crate::page::environment::Environment;
use crate::player::games::history;

/// What the player is told became of the last game, while that can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// They were looking at it, and have given it up.
    GivenUp,
    /// It was out of sight, so it waits in the history to be played on.
    SetAside,
    /// It was a match between two players, which has begun again.
    Restarted,
}

/// An activity as it was before New game, Give up or the removal of a guess.
#[derive(Clone)]
pub struct Undo {
    /// The activity.
    pub(super) earlier: Activity,
    /// What went to the history in its place.
    pub(super) filed: Option<Record>,
    /// What the player is told.
    pub news: Option<News>,
}

impl Undo {
    /// Saves the earlier activity as the present one, and returns it.
    pub(super) fn apply(mut self, env: &mut Environment) -> Activity {
        self.earlier.restore(env);
        // What was in the row comes back, but not the reason that it was once refused for.
        let row = self.earlier.row_mut();
        row.restart(&row.draft.text());
        if let Some(filed) = &self.filed {
            history::take_back(&mut env.storage, filed);
        }
        self.earlier
    }
}
