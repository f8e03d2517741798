//! Playing what was entered on the painted board, before the app was live.

use super::State;
use crate::games::{Edit, Game};
use crate::page::action::{Action, Early, Move, PaintedBoard};
use crate::page::board::PlayScreen;
use crate::page::effect::Effect;
use crate::page::environment::Environment;
use crate::page::screen::Screen;

/// Tells whether something that was entered puts a symbol in a game's row.
fn begins_a_guess(entry: &Early, game: &Game) -> bool {
    match entry {
        Early::Key(key) => matches!(game.key(&key.to_ascii_lowercase()), Some(Edit::Type(_))),
        Early::Row(draft) => !game.draft(draft).is_blank(),
    }
}

impl State {
    /// Opens the page at an address, and plays what was entered on each painted board, whether the
    /// player is still at it or has moved on.
    pub fn take_over(
        mut env: Environment,
        hash: String,
        painted: &[PaintedBoard],
    ) -> (Self, Vec<Effect>) {
        let (mut entered_here, mut unplayed) = (Vec::new(), Vec::new());
        for board in painted.iter().filter(|board| !board.entered.is_empty()).cloned() {
            if board.hash == hash {
                entered_here.extend(board.entered);
            } else {
                let (mut elsewhere, _) = Self::open(env, board.hash);
                elsewhere.update(Action::CatchUp(board.entered));
                elsewhere.put_early_aside();
                unplayed.append(&mut elsewhere.unplayed);
                env = elsewhere.env;
            }
        }
        let (mut state, mut effects) = Self::open(env, hash);
        state.unplayed = unplayed;
        effects.extend(state.update(Action::CatchUp(entered_here)));
        (state, effects)
    }

    /// Keeps what still awaits its board, for when the player comes back to this address.
    pub(super) fn put_early_aside(&mut self) {
        if !self.early.is_empty() {
            let entered = std::mem::take(&mut self.early);
            self.unplayed.push(PaintedBoard { hash: self.hash.clone(), entered });
        }
    }

    /// Takes up what was put aside at this address.
    pub(super) fn take_early_up(&mut self) {
        for board in self.unplayed.extract_if(.., |board| board.hash == self.hash) {
            self.early.extend(board.entered);
        }
    }

    /// Plays what has been entered, once there is a board for it.
    pub(super) fn catch_up(&mut self) {
        if self.early.is_empty() {
            return;
        }
        // The painted board was empty, so its guesses were meant for a new game.
        if let Some(PlayScreen { activity, .. }) = self.board()
            && activity.is_free_game()
            && activity.status().is_over()
            && self.early.iter().any(|entry| begins_a_guess(entry, &activity.row().game))
        {
            self.new_game();
        }
        if self.waiting.is_some() {
            return;
        }
        let early = std::mem::take(&mut self.early);
        let Screen::Play(board) = &mut self.screen else { return };
        let (mut passed_over, before) = (None, board.activity.status());
        for entry in early {
            let row = board.activity.row();
            let made = match entry {
                // Enter only ever submits, or an early win would be replaced before it was seen.
                Early::Key(key) => Move::of_key(&row.game, &key)
                    .map(|made| if made == Move::Enter { Move::Submit } else { made }),
                Early::Row(draft) => {
                    passed_over = row.objection.or(passed_over);
                    Some(Move::replace(draft))
                }
            };
            self.effects
                .extend(made.map(|made| board.make(&mut self.env, made)).unwrap_or_default());
        }
        // The painted board moved on from a guess that is refused, so the player must be told.
        if let Some(objection) = passed_over
            && board.activity.row().objection.is_none()
            && !board.activity.status().is_over()
        {
            board.activity.row_mut().refuse(objection);
        }
        let status = board.activity.status();
        if status != before {
            self.follow_status(status);
        }
    }
}
