//! Bounds the total of every guess at once, from the sizes of the parts that it splits a set into.

use super::grid::Grid;
use super::lanes::{LANES, Lanes};

/// Above this many secrets, counting clues is quicker than comparing every pair of them.
const MOST_FOR_PAIRS: usize = if cfg!(target_family = "wasm") { 96 } else { 200 };
/// With no more kinds of clue than this, each kind can be counted in a pass of its own.
const FEW_CLASSES: usize = 32;

/// What a scan learns of one guess.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// The guess's column.
    pub column: u32,
    /// No strategy that starts with the guess has a lower total.
    pub bound: u32,
    /// How many pairs of secrets the guess fails to tell apart.
    pub pairs: u32,
}

/// The sums of one block of guesses.
struct Sums {
    /// The guesses that the parts need beyond one for each secret, at the least.
    excess: [u32; LANES],
    pairs: [u32; LANES],
}

/// Scans the guesses of one game.
pub struct Scanner {
    classes: usize,
    branches: u32,
    /// A copy of one block of each row, so that the inner loops read memory in order.
    block: Vec<Lanes>,
    counts: Vec<[u32; LANES]>,
    /// The effort spent, in rough nanoseconds.
    pub work: u64,
}

impl Scanner {
    /// Returns a scanner for a game with so many bytes for clues, and so many wrong clues.
    pub fn new(classes: usize, branches: u32) -> Self {
        Self { classes, branches, block: Vec::new(), counts: vec![[0; LANES]; classes], work: 0 }
    }

    /// Passes each guess whose bound is below `limit` to `take`, which returns the limit to go on
    /// with.
    #[cfg_attr(target_family = "wasm", target_feature(enable = "simd128"))]
    pub fn scan(
        &mut self,
        grid: &Grid,
        rows: &[u32],
        mut limit: u32,
        take: &mut dyn FnMut(Outlook) -> u32,
    ) {
        let base = 2 * rows.len() as u32;
        let sources: Vec<&[Lanes]> = rows.iter().map(|&row| grid.row(row)).collect();
        let mut own = rows.iter().map(|&row| grid.own_column(row) as usize).peekable();
        let mut sums = Sums { excess: [0; LANES], pairs: [0; LANES] };
        self.block.resize(rows.len().max(self.block.len()), [0; LANES]);
        for block in 0..grid.guesses.len().div_ceil(LANES) {
            let first = block * LANES;
            // A guess that may be the secret wins it at once, which saves one guess.
            let mut may_win = 0u64;
            while let Some(column) = own.next_if(|&column| column < first + LANES) {
                may_win |= 1 << (column - first);
            }
            let most = (limit + u32::from(may_win != 0)).saturating_sub(base);
            let is_open = if most == 0 {
                false
            } else if rows.len() <= MOST_FOR_PAIRS.min(self.classes * 3 / 2) {
                self.by_pairs(&sources, block, most, &mut sums)
            } else {
                self.by_counts(&sources, block, most, &mut sums)
            };
            for lane in (0..LANES.min(grid.guesses.len() - first)).filter(|_| is_open) {
                let bound = base + sums.excess[lane] - (may_win >> lane & 1) as u32;
                if bound < limit {
                    limit = take(Outlook {
                        column: (first + lane) as u32,
                        bound,
                        pairs: sums.pairs[lane],
                    });
                }
            }
        }
    }

    /// Sums a block by comparing each secret's clues with those before it. Returns whether any
    /// guess has an excess below `most`, and stops as soon as none can.
    #[inline(always)]
    fn by_pairs(&mut self, rows: &[&[Lanes]], block: usize, most: u32, sums: &mut Sums) -> bool {
        let (mut excess, mut pairs) = ([0u8; LANES], [0u16; LANES]);
        let most = most.min(255) as u8;
        for (index, row) in rows.iter().enumerate() {
            let (clues, mut alike) = (row[block], [0u8; LANES]);
            for earlier in &self.block[..index] {
                for lane in 0..LANES {
                    alike[lane] = alike[lane].wrapping_add(u8::from(clues[lane] == earlier[lane]));
                }
            }
            self.block[index] = clues;
            let mut any_open = 0;
            for lane in 0..LANES {
                excess[lane] = excess[lane].wrapping_add(alike[lane].min(1));
                pairs[lane] = pairs[lane].wrapping_add(u16::from(alike[lane]));
                any_open |= most.saturating_sub(excess[lane]);
            }
            self.work += 12 + index as u64 * 2;
            if any_open == 0 {
                return false;
            }
        }
        for lane in 0..LANES {
            (sums.excess[lane], sums.pairs[lane]) = (excess[lane].into(), pairs[lane].into());
        }
        true
    }

    /// Sums a block from how often each guess gets each clue. Returns whether any guess has an
    /// excess below `most`.
    #[inline(always)]
    fn by_counts(&mut self, rows: &[&[Lanes]], block: usize, most: u32, sums: &mut Sums) -> bool {
        self.counts.fill([0; LANES]);
        if self.classes <= FEW_CLASSES {
            for rows in rows.chunks(255) {
                let copy = &mut self.block[..rows.len()];
                copy.iter_mut().zip(rows).for_each(|(clues, row)| *clues = row[block]);
                for (class, counts) in self.counts.iter_mut().enumerate() {
                    let mut found = [0u8; LANES];
                    for clues in &*copy {
                        for lane in 0..LANES {
                            found[lane] =
                                found[lane].wrapping_add(u8::from(clues[lane] == class as u8));
                        }
                    }
                    for lane in 0..LANES {
                        counts[lane] = counts[lane].wrapping_add(u32::from(found[lane]));
                    }
                }
            }
        } else {
            for row in rows {
                for (lane, &class) in row[block].iter().enumerate() {
                    self.counts[usize::from(class)][lane] += 1;
                }
            }
        }
        self.work += (rows.len() * self.classes.min(FEW_CLASSES) * 2 + self.classes * 40) as u64;
        self.add_up(rows.len() as u32, sums);
        sums.excess.iter().fold(u32::MAX, |least, &excess| least.min(excess)) < most
    }

    /// Turns the counts of a block into its sums. This is `least_total`, for every lane at once.
    #[inline(always)]
    fn add_up(&self, secrets: u32, sums: &mut Sums) {
        (sums.excess, sums.pairs) = ([0; LANES], [0; LANES]);
        for counts in &self.counts {
            for (pairs, &count) in sums.pairs.iter_mut().zip(counts) {
                *pairs = pairs.wrapping_add(count.wrapping_mul(count.wrapping_sub(1)) / 2);
            }
            let mut found = 1u32;
            while found < secrets {
                for (excess, &count) in sums.excess.iter_mut().zip(counts) {
                    *excess = excess.wrapping_add(count.saturating_sub(found));
                }
                found = found.saturating_mul(self.branches).saturating_add(1);
            }
        }
    }
}
