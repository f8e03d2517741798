//! Plays a game out against secrets that are supposed, by a quick rule that does not see them.

use super::table::{Suspect, Table};
use super::worth::{ONE, Split, Waste, doubt_steps};

/// The most secrets of one board that are considered as the next guess.
const MOST_TRIED: usize = 12;

/// One board of a game that is being played out.
#[derive(Clone)]
struct Board {
    secret: Suspect,
    /// The secrets that still fit. A solved board has none.
    left: Vec<Suspect>,
}

/// Plays games out on one table.
pub struct Playout {
    /// The clues.
    pub table: Table,
    /// The effort spent, as `Search::work` counts it.
    pub work: u64,
    /// The columns that are considered at every turn, besides some of the secrets.
    probes: Vec<u32>,
    boards: Vec<Board>,
    steps: Vec<u32>,
    sizes: [u16; 256],
}

impl Playout {
    /// Prepares to play on a table, with some of its columns as guesses that tell much.
    pub fn new(table: Table, probes: Vec<u32>) -> Self {
        let boards = table.boards.iter().map(|all| Board { secret: all[0], left: Vec::new() });
        let steps = doubt_steps(table.boards.iter().map(Vec::len).max().unwrap_or(0));
        Self { boards: boards.collect(), table, work: 0, probes, steps, sizes: [0; 256] }
    }

    /// Returns the guesses that it takes to find a secret on each board, in `ONE`s, if the first is
    /// that of a column. Each counts by its chance of a miss, which varies less than what befalls.
    pub fn length(&mut self, first: u32, secrets: &[Suspect]) -> u64 {
        for ((board, all), &secret) in self.boards.iter_mut().zip(&self.table.boards).zip(secrets) {
            board.secret = secret;
            board.left.clone_from(all);
        }
        let (mut length, mut next) = (secrets.len() as u64 * ONE, Some(first));
        while let Some(column) = next {
            length += self.play(column);
            next = self.choose();
        }
        length
    }

    /// Plays a guess on every board, and returns the chance that it had of solving none.
    fn play(&mut self, column: u32) -> u64 {
        let mut miss = ONE;
        for Board { secret, left } in &mut self.boards {
            let (clue, count) = (self.table.clue(column, *secret), left.len() as u64);
            if left.binary_search_by_key(&column, |it| it.column).is_ok() {
                miss -= miss / count;
            }
            left.retain(|&it| self.table.clue(column, it) == clue && it.column != column);
            self.work += 10 + count;
        }
        miss
    }

    /// Returns the next guess, unless every board is solved.
    fn choose(&mut self) -> Option<u32> {
        let open = || self.boards.iter().map(|board| &board.left).filter(|left| !left.is_empty());
        let smallest = open().min_by_key(|left| left.len())?;
        if smallest.len() == 1 || (smallest.len() == 2 && open().count() == 1) {
            return Some(smallest[0].column);
        }
        let near = open().filter(|left| left.len() <= 2 * smallest.len());
        let tries = near
            .flat_map(|left| left.iter().step_by(left.len().div_ceil(MOST_TRIED)))
            .map(|it| it.column);
        let probes = self.probes.iter().copied().filter(|_| smallest.len() > 2);
        let (mut best, mut work) = (None, 0);
        for column in tries.chain(probes) {
            let mut waste = Waste::START;
            for left in open() {
                let mut split = Split { secrets: left.len() as u32, ..Split::default() };
                for &it in left {
                    let size = &mut self.sizes[usize::from(self.table.clue(column, it))];
                    split.groups += u32::from(*size == 0);
                    split.doubt += u64::from(self.steps[usize::from(*size)]);
                    split.may_win |= it.column == column;
                    *size += 1;
                }
                left.iter()
                    .for_each(|&it| self.sizes[usize::from(self.table.clue(column, it))] = 0);
                waste.add(split);
                work += 10 + 3 * left.len() as u64;
            }
            let option = (waste.cost(), column);
            best = Some(best.map_or(option, |best| option.min(best)));
        }
        self.work += work;
        best.map(|best| best.1)
    }
}
