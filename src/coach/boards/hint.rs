//! Advice on several boards. The count, the nudge and the list are those of the chosen board, and
//! the best guess is for them all.

use super::look_ahead::LookAhead;
use super::open_boards::OpenBoards;
use crate::coach::hint::advice::basis;
use crate::coach::protocol::{
    Advice, Alternative, Certainty, Difference, Finding, Nudge, Outlook, Reason, Recommendation,
    Reply,
};
use crate::scoring::Code;

/// The work on one hint, while at least two boards are open.
pub struct BoardsHint {
    boards: OpenBoards,
    /// The part of the advice that no search changes.
    basis: Advice,
    look_ahead: Option<LookAhead>,
    percent: u8,
}

impl BoardsHint {
    /// Begins a hint, unless fewer than two boards are open or nothing fits one of them.
    pub fn new(boards: OpenBoards, chosen: usize) -> Option<Self> {
        let (open, board) = (boards.open(), boards.board(chosen)?);
        let mut basis = basis(&board.candidates, board.remaining());
        if let Some((index, _)) = boards.known().next().filter(|_| board.count() > 1) {
            basis.nudge = Nudge::OtherBoard(index);
        }
        let is_sound = open.len() > 1 && open.iter().all(|board| board.count() > 0);
        is_sound.then_some(Self { boards, basis, look_ahead: None, percent: 0 })
    }

    /// Does some work, and returns the advice as it then stands. The first call is a glance.
    pub fn step(&mut self) -> Reply {
        let open = self.boards.open();
        let best = if self.percent == 0 {
            self.percent = 10;
            let smallest = open.iter().min_by_key(|board| board.count());
            smallest
                .map(|board| self.recommend(board.candidates.sampled_guess(&board.everyday), None))
        } else {
            let search = self.look_ahead.get_or_insert_with(|| LookAhead::new(&open, None));
            self.percent = if search.step() { 100 } else { (self.percent + 15).min(95) };
            let is_certain = self.boards.known().count() == open.len();
            let outlook = Outlook::Expect {
                guesses: search.expected(),
                certainty: if is_certain { Certainty::Proven } else { Certainty::Estimated },
                is_sampled: search.is_sampled,
                sure_win: None,
            };
            let guess = search.best();
            let alternative =
                search.sharper().filter(|_| self.percent == 100).map(|(guess, saved)| {
                    Alternative {
                        guess,
                        difference: Difference::Saves(saved, Certainty::Estimated),
                    }
                });
            let is_in_reach = open[0].turns_left() as usize >= open.len();
            Some(Recommendation {
                alternative,
                ..self.recommend(guess, is_in_reach.then_some(outlook))
            })
        };
        Reply {
            percent: self.percent,
            finding: Finding::Advice(Advice { best, ..self.basis.clone() }),
        }
    }

    /// Returns a guess with what it achieves.
    fn recommend(&self, guess: Code, outlook: Option<Outlook>) -> Recommendation {
        let reason = Reason::AcrossBoards(self.boards.prospect(&guess));
        Recommendation { guess, reason, outlook, alternative: None }
    }
}
