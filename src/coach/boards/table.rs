//! The clues that the open boards would give to the few guesses that a playout may use.

use crate::coach::engine::grid::Grid;
use crate::games::Game;
use crate::scoring::Code;

/// One of the secrets of one board.
#[derive(Clone, Copy)]
pub struct Suspect {
    /// Its place among the secrets of all the boards.
    row: u32,
    /// The column that guesses it.
    pub column: u32,
}

/// A column for each guess, and in it the clue of each board's every secret.
pub struct Table {
    /// The guess of each column, in order.
    pub guesses: Vec<Code>,
    /// The secrets of each board.
    pub boards: Vec<Vec<Suspect>>,
    clues: Vec<u8>,
    rows: usize,
}

impl Table {
    /// Scores the secrets of some boards, and some other guesses, against each of those secrets.
    pub fn new(game: &Game, boards: &[Vec<Code>], others: &[Code]) -> Self {
        let mut guesses = [&boards.concat(), others].concat();
        guesses.sort_unstable();
        guesses.dedup();
        let distinct = || boards.chunk_by(|a, b| a == b);
        let rows = distinct().map(|alike| alike[0].len()).sum();
        let (mut clues, mut suspects) = (vec![0; rows * guesses.len()], Vec::new());
        let mut first = 0;
        for alike in distinct() {
            let Some(grid) = Grid::new(game, &alike[0], &guesses) else { continue };
            let own = 0..alike[0].len() as u32;
            for (column, cells) in (0..).zip(clues.chunks_exact_mut(rows)) {
                own.clone().for_each(|row| cells[(first + row) as usize] = grid.cell(row, column));
            }
            let suspect = |row| Suspect { row: first + row, column: grid.own_column(row) };
            suspects.extend(alike.iter().map(|_| own.clone().map(suspect).collect()));
            first += own.end;
        }
        Self { guesses, boards: suspects, clues, rows }
    }

    /// Returns the column of a guess that the table has.
    pub fn column(&self, guess: &Code) -> u32 {
        self.guesses.partition_point(|other| other < guess) as u32
    }

    /// Returns a byte that stands for the clue of a column's guess against a secret.
    pub fn clue(&self, column: u32, secret: Suspect) -> u8 {
        self.clues[column as usize * self.rows + secret.row as usize]
    }
}
