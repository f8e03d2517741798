//! A game that counts: what each move does to it and to the saves.

use super::guessing::Guessing;
use super::panel::Asked;
use crate::activity::action::{Input, Move};
use crate::activity::environment::Environment;
use crate::format::{Origin, Record};
use crate::games::Kind;
use crate::play::{Puzzle, Round, Setup, Status};
use crate::player::copies::joined;
use crate::player::history;
use crate::player::saves::{self, Slot};

/// A free game, a daily puzzle or a challenge, which is saved after every move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playing {
    /// The game.
    pub record: Record,
    /// The player's side of it.
    pub guessing: Guessing,
    /// The game of whoever sent this challenge.
    pub rival: Option<Round>,
    /// The game and its draft before it was replaced or given up, while they can be brought back.
    pub(super) replaced: Option<Box<(Record, String)>>,
}

impl Playing {
    /// Lays out a game, with some text in the active row.
    fn new(record: Record, draft: &str) -> Self {
        let guessing = Guessing::new(*record.round.game(), draft);
        Self { record, guessing, rival: None, replaced: None }
    }

    /// Lays out a game with its saved draft.
    fn resumed(env: &Environment, record: Record) -> Self {
        let draft = Slot::holding(&record).draft(&env.storage);
        Self::new(record, &draft)
    }

    /// Opens the free game in progress, or deals one.
    pub fn free(env: &mut Environment, kind: Kind) -> Self {
        let record = Slot::free(kind).load(&mut env.storage).unwrap_or_else(|| {
            let puzzle = env.deal(Setup::usual(kind));
            let record = env.begin(Origin::Free, puzzle);
            saves::save(&mut env.storage, &record);
            record
        });
        Self::resumed(env, record)
    }

    /// Opens a daily puzzle or a challenge where it was left.
    pub fn fixed(env: &mut Environment, origin: Origin, puzzle: Puzzle) -> Self {
        let saved = Slot::of(origin, &puzzle).load(&mut env.storage);
        let record = saved.unwrap_or_else(|| env.begin(origin, puzzle));
        Self::resumed(env, record)
    }

    /// Replaces the free game. One that has a guess in it goes to the history as given up.
    pub fn start(env: &mut Environment, puzzle: Puzzle) -> Self {
        let slot = Slot::free(puzzle.setup.game.kind());
        let old = slot.load(&mut env.storage).filter(|old| old.round.status() == Status::Playing);
        let replaced = old.map(|old| {
            let mut abandoned = Record { at: env.stamp(), ..old.clone() };
            abandoned.round.give_up();
            history::add(&mut env.storage, &abandoned);
            Box::new((old, slot.draft(&env.storage)))
        });
        let playing = Self { replaced, ..Self::new(env.begin(Origin::Free, puzzle), "") };
        playing.save(env);
        playing
    }

    /// Keeps the way back that an earlier game had, so that a double tap on New game loses nothing.
    pub(in crate::activity) fn inherit_undo(&mut self, earlier: &Self) {
        let is_same_game = earlier.record.kind() == self.record.kind();
        if self.replaced.is_none() && is_same_game && !earlier.record.round.is_over() {
            self.replaced = earlier.replaced.clone();
        }
    }

    /// Makes a move.
    pub fn make(&mut self, env: &mut Environment, made: Move) {
        match made {
            Move::Input(input) => self.take(env, input),
            Move::Enter | Move::Submit => {
                self.step(env, Guessing::think_out);
                self.sync(env);
                self.step(env, Guessing::submit);
            }
            Move::Think => _ = self.step(env, Guessing::think_on),
            Move::GiveUp => self.give_up(env),
            Move::Undo => self.undo(env),
            Move::Ask(Asked::Hint { .. }) => self.take_hint(env),
            _ => {}
        }
    }

    /// Changes the guess that is being entered, and saves it.
    fn take(&mut self, env: &mut Environment, input: Input) {
        let before = self.guessing.row.draft.text();
        self.guessing.take(&self.record.round, input);
        if self.guessing.row.draft.text() != before {
            self.save_draft(env);
        }
    }

    /// Takes a step that may end a turn, saves the game if it did, and returns whether it did.
    fn step(
        &mut self,
        env: &mut Environment,
        step: fn(&mut Guessing, &mut Round, &mut Environment) -> bool,
    ) -> bool {
        let has_ended = step(&mut self.guessing, &mut self.record.round, env);
        if let Some(at) = self.guessing.played_at.filter(|_| has_ended) {
            (self.record.at, self.replaced) = (at, None);
            self.save(env);
        }
        has_ended
    }

    /// Marks the game as one that the coach helped with.
    fn take_hint(&mut self, env: &mut Environment) {
        self.sync(env);
        if !self.record.round.is_over() {
            self.record.hinted = true;
            saves::save(&mut env.storage, &self.record);
        }
    }

    /// Ends the game as a loss, which can be undone.
    fn give_up(&mut self, env: &mut Environment) {
        self.sync(env);
        let before = Box::new((self.record.clone(), self.guessing.row.draft.text()));
        if self.step(env, Guessing::give_up) {
            self.replaced = Some(before);
        }
    }

    /// Brings back the game that this one replaced.
    fn undo(&mut self, env: &mut Environment) {
        self.sync(env);
        if let Some(replaced) = self.replaced.take() {
            self.swap_in(replaced.0, &replaced.1);
            self.save(env);
            history::take_back(&mut env.storage, &self.record);
        }
    }

    /// Takes in what other tabs have done to this game.
    pub fn sync(&mut self, env: &mut Environment) {
        let Some(stored) = Slot::holding(&self.record).load(&mut env.storage) else { return };
        let record = if stored.id == self.record.id {
            joined(&self.record, &stored)
        } else {
            stored.clone()
        };
        if record != stored {
            saves::save(&mut env.storage, &record);
        }
        if record != self.record {
            let is_same_puzzle = record.round.puzzle() == self.record.round.puzzle();
            let draft = if is_same_puzzle { self.guessing.row.draft.text() } else { String::new() };
            self.swap_in(record, &draft);
        }
    }

    /// Puts another state of the game in place of this one.
    fn swap_in(&mut self, record: Record, draft: &str) {
        *self = Self { rival: self.rival.take(), ..Self::new(record, draft) };
    }

    /// Saves the game and the guess that is being entered.
    fn save(&self, env: &mut Environment) {
        saves::save(&mut env.storage, &self.record);
        self.save_draft(env);
    }

    /// Saves the guess that is being entered.
    fn save_draft(&self, env: &mut Environment) {
        let draft = &self.guessing.row.draft;
        let text = (!draft.is_blank()).then(|| draft.text());
        Slot::holding(&self.record).save_draft(&mut env.storage, text.as_deref());
    }
}
