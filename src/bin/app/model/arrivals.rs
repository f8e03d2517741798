//! What arrives later than it was asked for: the coach's replies and the word lists.

use super::{Model, Screen};
use crate::browser::{files, page};
use crate::play::Purpose;
use crate::waiting::Waiting;
use hunch::coach::messages::Finding;
use hunch::dictionary::WordList;
use hunch::games::Game;
use hunch::puzzle::{Puzzle, Setup};

impl Model {
    /// Takes a message from the worker, and puts a final answer where it belongs.
    #[inline(never)]
    pub(super) fn hear(&mut self, message: Option<Vec<u8>>) {
        self.coach.hear(message);
        match (self.coach.finding().filter(|_| self.coach.percent() == 100), &mut self.screen) {
            (Some(Finding::Review(review)), Screen::Stats(ledger)) => {
                ledger.trend.learn(review.cost, &mut self.house.vault);
                // The next game may be the very same question.
                self.coach.follow(None);
            }
            (Some(Finding::Score(guesses)), Screen::Play(play)) => play.to_beat = Some(*guesses),
            (Some(Finding::Riddle(query)), _) => match Puzzle::parse(self.kind.name(), query) {
                Ok(riddle) => self.start(riddle),
                Err(_) => self.coach.has_failed = true,
            },
            _ => {}
        }
    }

    /// Sends for a game's words if they are not at hand, and returns whether it had to.
    pub(super) fn await_words(&mut self, game: &Game, then: Option<Setup>) -> bool {
        let Some(length) = self.house.dictionary.lacks(game) else { return false };
        (self.waiting, self.sheet) =
            (Some(Waiting::Words { length, then, has_failed: false }), None);
        files::fetch_words(length);
        true
    }

    /// Takes a word list that was sent for, and carries on with what was waiting for it.
    #[inline(never)]
    pub(super) fn take_words(&mut self, arrived: usize, packed: Option<String>) {
        let list = packed.as_ref().and_then(|packed| WordList::unpack(arrived, packed).ok());
        let list = list.filter(|list| !list.secrets.is_empty());
        let has_failed = list.is_none();
        if let Some((list, packed)) = list.zip(packed) {
            self.house.dictionary.insert(arrived, list);
            self.coach.learn(arrived, packed);
        }
        let Some(Waiting::Words { length, then, .. }) = self.waiting else { return };
        if length == arrived {
            self.waiting = has_failed.then_some(Waiting::Words { length, then, has_failed });
            match (then, self.play()) {
                (Some(_), _) if !has_failed => self.new_game(then),
                // A challenge's secret can be checked only now.
                (_, Some(play)) if play.purpose == Purpose::Game => self.open(page::hash()),
                _ => {}
            }
        }
    }
}
