//! The clue of every guess against every secret.

use super::kernel::{Kernel, LONGEST_SHORT_WORD};
use super::lanes::{LANES, Lanes};
use crate::games::Game;
use crate::play::Random;
use crate::scoring::{Code, Scoring};
use std::array::from_fn;

/// Returns the random number that stands for an index in a sum that names a set.
pub fn token(index: u32) -> u64 {
    Random(u64::from(index) << 32).bits()
}

/// Returns the cells of one secret in a game whose clues are "too low" and "too high".
fn order_cells(guesses: &[Code], secret: &Code) -> Vec<Lanes> {
    let class = |guess: &Code| (guess.cmp(secret) as i8 + 1) as u8;
    guesses.chunks(LANES).map(|block| from_fn(|lane| block.get(lane).map_or(0, class))).collect()
}

/// Returns the cells of words that have more clues than a byte has values. Each guess numbers its
/// own clues as it meets them, so this fails only if one guess gets more than 256.
fn long_word_cells(
    kernel: &Kernel,
    blocks: usize,
    secrets: &[Code],
    length: usize,
) -> Option<Vec<Lanes>> {
    let mut cells = vec![[0; LANES]; blocks * secrets.len()];
    // For each clue: the last column that met it, counting from 1, above the byte it was given.
    let mut met = vec![0u32; 3usize.pow(length as u32)];
    let mut clues = Vec::with_capacity(secrets.len());
    for block in 0..blocks {
        clues.clear();
        clues.extend(secrets.iter().map(|secret| kernel.score_long(block, secret)));
        for lane in 0..LANES {
            let (column, mut count) = ((block * LANES + lane + 1) as u32, 0);
            for (row, clues) in clues.iter().enumerate() {
                let entry = &mut met[clues[lane] as usize];
                if *entry >> 8 != column {
                    *entry = column << 8 | u32::from(u8::try_from(count).ok()?);
                    count += 1u32;
                }
                cells[row * blocks + block][lane] = *entry as u8;
            }
        }
    }
    Some(cells)
}

/// A row for each secret and a column for each guess. A cell is a byte that stands for a clue.
pub struct Grid {
    cells: Vec<Lanes>,
    blocks: usize,
    /// Each column's place in the search's list of guesses.
    pub guesses: Vec<u32>,
    /// The column that guesses each row's secret. These rise with the rows.
    pub own_columns: Vec<u32>,
    /// Each row's part in the name of a set of secrets.
    pub tokens: Vec<u64>,
    /// The name of the set of columns.
    pub name: u64,
}

impl Grid {
    /// Returns how many bytes stand for clues in a game, and how many clues a wrong guess can get.
    pub fn classes_and_branches(game: &Game) -> (usize, u32) {
        match game.scoring() {
            Scoring::Marks { length } => (256, 3u32.pow(length as u32)),
            Scoring::Counts { length } => {
                // One count is the win, and one white with the rest black cannot happen.
                let classes = (length + 1) * (length + 2) / 2;
                (classes, classes as u32 - 2)
            }
            Scoring::Order { .. } => (3, 2),
        }
    }

    /// Scores guesses against secrets, unless some guess gets more clues than a byte can tell
    /// apart. Both are in order, and every secret is among the guesses.
    pub fn new(game: &Game, secrets: &[Code], guesses: &[Code]) -> Option<Self> {
        let (scoring, blocks) = (game.scoring(), guesses.len().div_ceil(LANES));
        let cells = match (Kernel::new(scoring, guesses), scoring) {
            (Some(kernel), Scoring::Marks { length }) if length > LONGEST_SHORT_WORD => {
                long_word_cells(&kernel, blocks, secrets, length)?
            }
            (Some(kernel), _) => kernel.score(secrets),
            (None, _) => secrets.iter().flat_map(|secret| order_cells(guesses, secret)).collect(),
        };
        let own = |secret| guesses.partition_point(|guess| guess < secret) as u32;
        let own_columns: Vec<u32> = secrets.iter().map(own).collect();
        let tokens = own_columns.iter().map(|&column| token(column)).collect();
        let guesses = (0..guesses.len() as u32).collect();
        Some(Self { cells, blocks, guesses, own_columns, tokens, name: 0 })
    }

    /// Returns a grid of only some rows and columns, both in order.
    pub fn narrowed(&self, rows: &[u32], columns: &[u32], name: u64) -> Self {
        let blocks = columns.len().div_ceil(LANES);
        let mut cells = vec![[0; LANES]; blocks * rows.len()];
        for (narrow, &row) in cells.chunks_exact_mut(blocks).zip(rows) {
            let wide = self.row(row).as_flattened();
            for (cell, &column) in narrow.as_flattened_mut().iter_mut().zip(columns) {
                *cell = wide[column as usize];
            }
        }
        let own =
            |&row: &u32| columns.partition_point(|&column| column < self.own_column(row)) as u32;
        Self {
            cells,
            blocks,
            guesses: columns.iter().map(|&column| self.guesses[column as usize]).collect(),
            own_columns: rows.iter().map(own).collect(),
            tokens: rows.iter().map(|&row| self.tokens[row as usize]).collect(),
            name,
        }
    }

    /// Returns a secret's clues, in blocks. The last block may run past the last guess.
    pub fn row(&self, row: u32) -> &[Lanes] {
        &self.cells[row as usize * self.blocks..][..self.blocks]
    }

    /// Returns the clue of one guess against one secret.
    pub fn cell(&self, row: u32, column: u32) -> u8 {
        self.cells.as_flattened()[row as usize * self.blocks * LANES + column as usize]
    }

    /// Returns the column that guesses a row's secret.
    pub fn own_column(&self, row: u32) -> u32 {
        self.own_columns[row as usize]
    }

    /// Returns a row's secret, as a place in the search's list of guesses.
    pub fn secret(&self, row: u32) -> u32 {
        self.guesses[self.own_column(row) as usize]
    }

    /// Returns the rows that a guess does not win, grouped by clue, and where each group ends.
    pub fn partition(&self, rows: &[u32], column: u32) -> (Vec<u32>, Vec<u32>) {
        let wrong = || rows.iter().copied().filter(|&row| self.own_column(row) != column);
        // Groups are numbered as they are met, which spares a pass over all 256 bytes.
        let mut group_of = [0u16; 256];
        let mut ends: Vec<u32> = Vec::with_capacity(rows.len().min(256));
        for row in wrong() {
            let group = &mut group_of[usize::from(self.cell(row, column))];
            if *group == 0 {
                ends.push(0);
                *group = ends.len() as u16;
            }
            ends[usize::from(*group) - 1] += 1;
        }
        let mut start = 0;
        for size in &mut ends {
            (start, *size) = (start + *size, start);
        }
        let mut grouped = vec![0; start as usize];
        for row in wrong() {
            let next = &mut ends[usize::from(group_of[usize::from(self.cell(row, column))]) - 1];
            grouped[*next as usize] = row;
            *next += 1;
        }
        (grouped, ends)
    }
}
