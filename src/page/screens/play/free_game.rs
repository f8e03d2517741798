//! The ways on to a free game, from any screen.

use crate::format::Route;
use crate::page::common::Page;
use crate::page::model::Next;
use crate::play::Setup;
use crate::player::games::slots::{self, Slot};

/// Starts another free game with the last one's settings, in the language of the player's words.
pub fn another(page: &mut Page) -> Next {
    let last = Slot::free(page.kind).peek(&mut page.env.storage);
    let setup = last.map_or(Setup::usual(page.kind), |last| *last.round.setup());
    Next::NewGame(setup.in_language(page.series().language))
}

/// Goes on to the free game if that is in progress, or else to a new one.
pub fn play_on(page: &mut Page) -> Next {
    if slots::is_free_game_in_progress(&mut page.env.storage, page.kind) {
        Next::Visit(Route::Free(page.kind))
    } else {
        another(page)
    }
}
