//! The shape of a round, which can be shown to someone who has yet to play it.

use super::board::Board;
use super::round::Round;
use crate::scoring::{Clue, Mark, Turn};

#[doc(hidden)]
impl Round {
    /// Returns the shape of the round with nothing in it that gives a secret away: a row for each
    /// guess, or where a clue is one mark or there are several boards, a row for each board.
    pub fn outline(&self) -> Vec<Vec<Mark>> {
        match self.boards() {
            [only] if !self.game().scoring().is_order() => only.turns.iter().map(marks).collect(),
            boards => boards.iter().map(Board::hits).collect(),
        }
    }
}

/// Returns a mark for each place of a guess. Those of pegs are in no order but best first.
fn marks(turn: &Turn) -> Vec<Mark> {
    let Clue::Pegs { black, white } = turn.clue else { return turn.clue.marks() };
    let mut marks = vec![Mark::Correct; black.into()];
    marks.resize((black + white).into(), Mark::Misplaced);
    marks.resize(turn.guess.symbols().len(), Mark::Wrong);
    marks
}
