//! What arrives later than it was asked for: the coach's replies and the word lists.

use super::{State, Waiting};
use crate::activity::board::Activity;
use crate::activity::effect::Effect;
use crate::activity::screen::Screen;
use crate::coach::findings::{Review, Summary};
use crate::coach::messages::Finding;
use crate::games::Game;
use crate::play::{Puzzle, Setup};
use crate::words::WordList;

impl State {
    /// Takes a message from the worker, and puts a final answer where it belongs.
    pub(super) fn hear(&mut self, message: Option<Vec<u8>>) {
        self.effects.extend(self.coach.hear(message));
        match (self.coach.answer(), self.waiting, &mut self.screen) {
            (Some(Finding::Riddle(secret, given)), Some(Waiting::Riddle(setup, _)), _) => {
                self.start_puzzle(Puzzle { given: given.clone(), ..Puzzle::new(setup, *secret) });
            }
            (
                Some(Finding::Review(Review { summary: Summary::Balance { cost, .. }, .. })),
                _,
                Screen::Statistics(page),
            ) => {
                page.trend.learn(cost.hundredths(), &mut self.env.storage);
                // The next game may be the very same question.
                self.coach.forget();
            }
            (Some(Finding::Score(guesses)), _, Screen::Board(board)) => {
                board.to_beat = Some(*guesses);
            }
            // A hint takes its room from the board.
            (_, _, Screen::Board(board)) if board.panel.asked.is_hint() => {
                self.effects.push(Effect::ShowActiveRow);
            }
            _ => {}
        }
    }

    /// Sends for a game's words if they are not at hand, and returns whether it had to.
    pub(super) fn await_words(&mut self, game: &Game, then: Option<Setup>) -> bool {
        let Some(length) = game.missing_words(&self.env.dictionary) else { return false };
        (self.waiting, self.sheet) =
            (Some(Waiting::WordList { length, then, has_failed: false }), None);
        self.effects.push(Effect::FetchWords(length));
        true
    }

    /// Takes a word list that was sent for, and carries on with what was waiting for it.
    pub(super) fn take_words(&mut self, arrived: usize, packed: Option<String>) {
        let list = packed.as_ref().and_then(|packed| WordList::unpack(arrived, packed));
        let list = list.filter(|list| !list.secrets.is_empty());
        let has_failed = list.is_none();
        if let Some((list, packed)) = list.zip(packed) {
            self.env.dictionary.insert(arrived, list);
            self.coach.learn(arrived, packed);
        }
        let Some(Waiting::WordList { length, then, .. }) = self.waiting else { return };
        if length == arrived {
            self.waiting = has_failed.then_some(Waiting::WordList { length, then, has_failed });
            match (then, self.board().map(|board| &board.activity)) {
                (Some(setup), _) if !has_failed => self.start_game(setup),
                // A challenge's secret can be checked only now.
                (_, Some(Activity::Playing(_))) => self.reopen(),
                _ => {}
            }
        }
    }

    /// Asks again for whatever did not come.
    pub(super) fn retry(&mut self) {
        self.coach.forget();
        if let Some(Waiting::WordList { length, has_failed, .. }) = &mut self.waiting {
            *has_failed = false;
            self.effects.push(Effect::FetchWords(*length));
        }
    }
}
