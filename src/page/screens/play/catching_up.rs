//! Playing what was entered on the painted board, before the app was live.

use super::action::Move;
use super::free_game;
use super::screen::PlayScreen;
use crate::games::{Edit, Game};
use crate::page::common::Page;
use crate::page::early::Early;
use crate::page::model::Next;

/// Tells whether something that was entered puts a symbol in a game's row.
fn begins_a_guess(entry: &Early, game: &Game) -> bool {
    match entry {
        Early::Key(key) => matches!(game.key(&key.to_ascii_lowercase()), Some(Edit::Type(_))),
        Early::Row(draft) => !game.draft(draft).is_blank(),
    }
}

impl PlayScreen {
    /// Takes and plays what was entered before there was a board, unless it needs a new game first.
    pub(in crate::page) fn catch_up(&mut self, early: &mut Vec<Early>, page: &mut Page) -> Next {
        // The painted board was empty, so its guesses were meant for a new game.
        if self.activity.is_free_game()
            && self.activity.status().is_over()
            && early.iter().any(|entry| begins_a_guess(entry, &self.activity.row().game))
        {
            return free_game::another(page);
        }
        let mut passed_over = None;
        for entry in std::mem::take(early) {
            let row = self.activity.row();
            let made = match entry {
                // Enter only ever submits, or an early win would be replaced before it was seen.
                Early::Key(key) => Move::of_key(&row.game, &key)
                    .map(|made| if made == Move::Enter { Move::Submit } else { made }),
                Early::Row(draft) => {
                    passed_over = row.objection.or(passed_over);
                    Some(Move::replace(draft))
                }
            };
            made.map(|made| self.play(made, page));
        }
        // The painted board moved on from a guess that is refused, so the player must be told.
        if let Some(objection) = passed_over
            && self.activity.row().objection.is_none()
            && !self.activity.status().is_over()
        {
            self.activity.row_mut().refuse(objection);
        }
        Next::Changed
    }
}
