//! Several boards as the coach sees them.

use super::look_ahead::LookAhead;
use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::position::Position;
use crate::coach::protocol::Prospect;
use crate::play::Situation;
use crate::player::stats::statistics::percent;
use crate::scoring::{Code, Turn};
use crate::words::Dictionary;

/// A chance that is certain, in the units that chances are multiplied in.
const CERTAIN: u32 = 1_000_000;

/// The position of each board that is not solved.
#[derive(Clone)]
pub struct OpenBoards(Vec<Option<Position>>);

impl OpenBoards {
    /// Returns how some boards stand.
    pub fn of(boards: &[Situation], dictionary: &Dictionary) -> Self {
        let start = Position::of(&boards[0].rewound(0), dictionary);
        let position = |board: &Situation| {
            let after = || board.turns.iter().fold(start.clone(), |at, turn| at.after(turn));
            (!board.is_solved()).then(after)
        };
        Self(boards.iter().map(position).collect())
    }

    /// Returns the position of one board, unless it is solved.
    pub(super) fn board(&self, index: usize) -> Option<&Position> {
        self.0.get(index)?.as_ref()
    }

    /// Returns the boards that are not solved.
    pub(in crate::coach) fn open(&self) -> Vec<&Position> {
        self.0.iter().flatten().collect()
    }

    /// Tells whether every board is solved.
    pub fn is_solved(&self) -> bool {
        self.open().is_empty()
    }

    /// Returns how many secrets the open boards have between them.
    pub(in crate::coach) fn count(&self) -> u32 {
        self.open().iter().map(|board| board.count() as u32).sum()
    }

    /// Returns the boards that have one secret left, each by its place from 0 and with the secret.
    pub(super) fn known(&self) -> impl Iterator<Item = (u32, Code)> {
        (0..).zip(&self.0).filter_map(|(index, board)| match board.as_ref()?.candidates.secrets[..]
        {
            [secret] => Some((index, secret)),
            _ => None,
        })
    }

    /// Returns what a guess may do for the boards.
    pub(super) fn prospect(&self, guess: &Code) -> Prospect {
        let open = self.open();
        let possible = open.iter().filter(|board| board.candidates.is_possible(guess));
        let miss = possible.fold(CERTAIN, |miss, board| miss - miss / board.count() as u32);
        let is_narrowed = |board: &&&Position| board.candidates.sizes(guess).len() > 1;
        Prospect {
            solves: self.known().find(|known| known.1 == *guess).map(|known| known.0),
            chance: percent(CERTAIN - miss, CERTAIN),
            narrows: open.iter().filter(is_narrowed).count() as u32,
            open: open.len() as u32,
        }
    }

    /// Returns how many secrets a guess leaves on average, over all the open boards.
    pub(in crate::coach) fn usually_left(&self, guess: &Code) -> u32 {
        self.open().iter().map(|board| board.candidates.usually_left(guess)).sum()
    }

    /// Returns how the boards stand after a guess, given their secrets.
    pub fn after(&self, guess: Code, secrets: &[Code]) -> Self {
        let next = |(board, secret): (&Option<Position>, &Code)| {
            let board = board.as_ref().filter(|_| guess != *secret)?;
            let clue = board.candidates.game.score(&guess, secret);
            Some(board.after(&Turn { guess, clue }).or_only(*secret))
        };
        Self(self.0.iter().zip(secrets).map(next).collect())
    }

    /// Returns the guess that a settled hint gives, unless the slice of work runs out first.
    pub(in crate::coach) fn hinted_guess(&self, evaluator: &mut Evaluator) -> Option<Code> {
        match (&self.open()[..], self.known().next()) {
            (_, Some((_, secret))) => Some(secret),
            ([last], _) => Some(evaluator.advise(last)?.given.guess),
            (open, _) => {
                evaluator.spend(LookAhead::EFFORT)?;
                Some(LookAhead::new(open, None).finished().best())
            }
        }
    }
}
