//! Answering the coach's guesses at a secret that the player has thought of.

use super::action::Move;
use super::row::ActiveRow;
use crate::coach::protocol::{Advice, Finding, Scope};
use crate::coach::review::narrowing::breadth;
use crate::play::{Setup, Situation};
use crate::player::items::coach_guesses::CoachGuesses;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;
use crate::scoring::{Clue, Turn};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The coach is choosing a guess.
    Thinking,
    /// The player is setting the clue of a guess.
    Asking {
        /// The guess, and its clue so far.
        turn: Turn,
        /// How many secrets are possible.
        remaining: u32,
        /// Whether only unusual words are left, which a wrong clue often leads to.
        is_doubtful: bool,
    },
    /// Nothing fits the clues, and the player is entering the secret.
    Stumped,
    /// The player has chosen to enter the secret.
    Telling,
    /// The secret is known, and this turn should have had this clue.
    Slipped(usize, Clue),
    /// The secret is known, and every clue fits it.
    Over,
}

/// A game in which the player gives the clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answering {
    /// The game.
    pub coach_guesses: CoachGuesses,
    /// What it is waiting for.
    pub stage: Stage,
    /// The secret, while it is being told.
    pub row: ActiveRow,
    /// Whether the latest move had the clues checked, and they were right.
    pub is_reassured: bool,
    /// The game that this one replaced, while it can be brought back.
    replaced: Option<CoachGuesses>,
}

impl Answering {
    /// Carries on with a game.
    pub fn new(coach_guesses: CoachGuesses) -> Self {
        let stage = match (coach_guesses.slip(), coach_guesses.secret()) {
            (Some((index, clue)), _) => Stage::Slipped(index, clue),
            (_, Some(_)) => Stage::Over,
            _ => Stage::Thinking,
        };
        let row = ActiveRow::new(coach_guesses.setup.game, "");
        Self { row, coach_guesses, stage, is_reassured: false, replaced: None }
    }

    /// Begins a game in place of this one.
    pub(in crate::page) fn restart(&mut self, storage: &mut Storage, setup: Setup) {
        self.sync(storage);
        let is_under_way = !self.coach_guesses.turns.is_empty() && self.stage != Stage::Over;
        let replaced = is_under_way.then(|| self.coach_guesses.clone()).or(self.replaced.take());
        *self = Self { replaced, ..Self::new(CoachGuesses::new(setup)) };
        self.coach_guesses.save(storage);
    }

    /// Takes in what another tab has done to the game, and returns whether it has done anything.
    pub(super) fn sync(&mut self, storage: &mut Storage) -> bool {
        let stored = CoachGuesses::named(storage, self.coach_guesses.setup.game.kind().name());
        stored
            .filter(|stored| *stored != self.coach_guesses)
            .map(|it| *self = Self::new(it))
            .is_some()
    }

    /// Returns what the coach knows. That never includes a secret which it has been told.
    pub(super) fn situation(&self) -> Situation {
        let CoachGuesses { setup, turns, .. } = &self.coach_guesses;
        Situation { setup: *setup, has_external_secret: true, turns: turns.clone() }
    }

    /// Returns how many secrets are possible, while the coach has a guess to make among them.
    pub fn remaining(&self) -> Option<u32> {
        if let Stage::Asking { remaining, .. } = self.stage { Some(remaining) } else { None }
    }

    /// Returns the latest count of the secrets as thousandths of the first, on a logarithmic scale.
    pub fn breadth(&self) -> u32 {
        let counts = [&self.coach_guesses.counts[..], self.remaining().as_slice()].concat();
        counts.last().map_or(1000, |&latest| breadth(latest, counts[0]))
    }

    /// Tells whether the secret is being entered.
    pub fn is_telling(&self) -> bool {
        matches!(self.stage, Stage::Stumped | Stage::Telling)
    }

    /// Tells whether there is an answer to take back, or a game to bring back.
    pub(super) fn can_undo(&self) -> bool {
        !self.coach_guesses.turns.is_empty() || self.replaced.is_some()
    }

    /// Takes the coach's next guess, which is an everyday word where one will do, or its surrender.
    pub(in crate::page) fn hear(&mut self, finding: &Finding) {
        self.stage = match finding {
            _ if self.stage != Stage::Thinking => return,
            Finding::Advice(Advice { best: Some(best), remaining, .. }) => {
                let guess = best.alternative.map_or(best.guess, |plainer| plainer.guess);
                let turn = Turn { guess, clue: self.row.game.scoring().first_clue() };
                Stage::Asking {
                    turn,
                    remaining: remaining.count,
                    is_doubtful: remaining.scope == Scope::Widened,
                }
            }
            _ => Stage::Stumped,
        };
    }

    /// Makes a move, unless another tab has moved first.
    pub(super) fn make(&mut self, storage: &mut Storage, made: Move) {
        if self.sync(storage) {
            return;
        }
        let (mut next, is_telling) = (self.coach_guesses.clone(), self.is_telling());
        match (made, &mut self.stage) {
            (Move::Mark(clue), Stage::Asking { turn, .. }) => turn.clue = clue,
            (Move::Answer(clue), Stage::Asking { turn, remaining, .. }) => {
                next.answer(Turn { clue, ..*turn }, *remaining);
            }
            (Move::Enter | Move::Submit, Stage::Asking { turn, remaining, .. }) => {
                next.answer(*turn, *remaining);
            }
            (Move::GiveUp, Stage::Asking { .. }) if !next.turns.is_empty() => {
                self.stage = Stage::Telling;
            }
            (Move::Input(input), _) if is_telling => self.row.take(input, None),
            (Move::Enter | Move::Submit, _) if is_telling => {
                next.told = self.row.checked(|text| next.setup.game.read(text));
                // While the coach still has guesses, checking the clues does not end the game.
                if self.stage == Stage::Telling && next.told.is_some() && next.slip().is_none() {
                    next.told = None;
                    *self = Self { is_reassured: true, ..Self::new(next.clone()) };
                }
            }
            (Move::Mend, _) => next.mend(),
            (Move::Undo, Stage::Telling) => *self = Self::new(next.clone()),
            (Move::Undo, _) if let Some(replaced) = self.replaced.take() => next = replaced,
            (Move::Undo, _) => {
                next.rewind(next.turns.len().saturating_sub(usize::from(next.told.is_none())));
            }
            _ => {}
        }
        if next != self.coach_guesses {
            next.save(storage);
            *self = Self::new(next);
        }
    }
}
