//! Finds the few guesses that are worth playing out, among all that are allowed.

use super::worth::{Split, Waste, doubt_steps};
use crate::coach::engine::grid::Grid;
use crate::coach::engine::lanes::LANES;
use crate::games::Game;
use crate::scoring::Code;

/// The list has so many guesses that may solve a board, and as many that cannot.
pub const MOST_OF_A_KIND: usize = 16;

/// Returns how each of some guesses, which are in order, splits a board's secrets.
fn splits(game: &Game, secrets: &[Code], guesses: &[Code]) -> Vec<Split> {
    let Some(grid) = Grid::new(game, secrets, guesses) else { return Vec::new() };
    let (steps, rows) = (doubt_steps(secrets.len()), 0..secrets.len() as u32);
    let mut splits = Vec::with_capacity(guesses.len());
    let mut sizes = [[0u16; 256]; LANES];
    for block in 0..guesses.len().div_ceil(LANES) {
        let (mut groups, mut doubt) = ([0u32; LANES], [0u32; LANES]);
        for row in rows.clone() {
            for (lane, &clue) in grid.row(row)[block].iter().enumerate() {
                let size = &mut sizes[lane][usize::from(clue)];
                groups[lane] += u32::from(*size == 0);
                doubt[lane] += steps[usize::from(*size)];
                *size += 1;
            }
        }
        sizes.fill([0; 256]);
        splits.extend(groups.into_iter().zip(doubt).map(|(groups, doubt)| Split {
            secrets: rows.end,
            groups,
            doubt: doubt.into(),
            may_win: false,
        }));
    }
    rows.for_each(|row| splits[grid.own_column(row) as usize].may_win = true);
    splits
}

/// Returns the most promising of some guesses, best first. They are in order and include every
/// secret. Of equals, one of the `everyday` words is taken.
pub fn shortlist(
    game: &Game,
    boards: &[Vec<Code>],
    guesses: &[Code],
    everyday: &[Code],
) -> Vec<Code> {
    let mut wastes = vec![Waste::START; guesses.len()];
    // Before the first guess, all the boards are alike.
    for alike in boards.chunk_by(|a, b| a == b) {
        for (waste, split) in wastes.iter_mut().zip(splits(game, &alike[0], guesses)) {
            alike.iter().for_each(|_| waste.add(split));
        }
    }
    let mut ranked: Vec<(u64, bool, usize)> = Vec::with_capacity(guesses.len());
    let mut common = everyday.iter().peekable();
    for (index, (waste, guess)) in wastes.iter().zip(guesses).enumerate() {
        while common.next_if(|word| *word < guess).is_some() {}
        ranked.push((waste.cost(), common.peek() != Some(&guess), index));
    }
    ranked.sort_unstable();
    let (mut probes, mut tries) = (0..MOST_OF_A_KIND, 0..MOST_OF_A_KIND);
    let has_room = |&index: &usize| {
        let may_win = wastes[index].miss() < Waste::START.miss();
        if may_win { tries.next() } else { probes.next() }.is_some()
    };
    ranked.into_iter().map(|it| it.2).filter(has_room).map(|index| guesses[index]).collect()
}
