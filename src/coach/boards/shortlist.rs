//! Finds the few guesses that are worth playing out, among all that are allowed.

use super::worth::{Split, Waste, doubt_steps};
use crate::coach::engine::grid::Grid;
use crate::coach::engine::lanes::LANES;
use crate::games::Game;
use crate::scoring::Code;

/// The list has so many guesses that may solve a board, and as many that cannot.
pub const MOST_OF_A_KIND: usize = 16;
/// It has up to so many obscure words besides.
const MOST_OBSCURE: usize = 8;

/// The most promising guesses, best first.
#[derive(Default)]
pub struct Shortlist {
    /// Those that the coach may offer.
    pub familiar: Vec<Code>,
    /// Obscure words that look about as good as the first of those, or better.
    pub obscure: Vec<Code>,
}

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

/// Returns the most promising of some guesses, which are in order and include every secret.
pub fn shortlist(
    game: &Game,
    boards: &[Vec<Code>],
    guesses: &[Code],
    is_familiar: &dyn Fn(&Code) -> bool,
) -> Shortlist {
    let mut wastes = vec![Waste::START; guesses.len()];
    // Before the first guess, all the boards are alike.
    for alike in boards.chunk_by(|a, b| a == b) {
        for (waste, split) in wastes.iter_mut().zip(splits(game, &alike[0], guesses)) {
            alike.iter().for_each(|_| waste.add(split));
        }
    }
    let mut ranked: Vec<(u64, usize)> = wastes.iter().map(|it| it.cost()).zip(0..).collect();
    ranked.sort_unstable();
    let (mut listed, mut room) = (Shortlist::default(), [MOST_OF_A_KIND; 2]);
    for (_, index) in ranked {
        let (guess, may_win) = (guesses[index], wastes[index].miss() < Waste::START.miss());
        let room = &mut room[usize::from(may_win)];
        let is_near_top =
            listed.familiar.len() < MOST_OBSCURE && listed.obscure.len() < MOST_OBSCURE;
        match (*room > 0 || is_near_top).then(|| is_familiar(&guess)) {
            Some(true) if *room > 0 => {
                *room -= 1;
                listed.familiar.push(guess);
            }
            Some(false) if is_near_top => listed.obscure.push(guess),
            _ => {}
        }
    }
    // A site's own list of secrets may leave no everyday word among those that fit.
    if listed.familiar.is_empty() {
        listed.familiar = std::mem::take(&mut listed.obscure);
    }
    listed
}
