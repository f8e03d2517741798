//! Traps: secrets that differ in one place only, such as BATCH, CATCH and HATCH.

use crate::coach::protocol::Trap;
use crate::games::Game;
use crate::scoring::{Code, Scoring};

/// The fewest secrets that make a trap.
const SMALLEST: usize = 3;
/// Among more secrets than this, no trap is the main danger.
const MOST_SEARCHED: usize = 30;

/// Returns the symbol that each of some secrets which are in a trap has in its open place.
pub fn ways_out(trap: &Trap, secrets: &[Code]) -> Vec<u8> {
    let (example, place) = (trap.example.symbols(), trap.place as usize);
    let is_in = |word: &&[u8]| (0..word.len()).all(|at| at == place || word[at] == example[at]);
    secrets.iter().map(Code::symbols).filter(is_in).map(|word| word[place]).collect()
}

/// Returns the largest trap among some secrets, if it holds most of them. Only a game that marks
/// each symbol has traps.
pub fn main_trap(game: &Game, secrets: &[Code]) -> Option<Trap> {
    let is_marked = matches!(game.scoring(), Scoring::Marks { .. });
    let examples = secrets.iter().filter(|_| is_marked && secrets.len() <= MOST_SEARCHED);
    let traps = examples.flat_map(|&example| {
        (0..example.symbols().len() as u32).map(move |place| {
            let trap = Trap { example, place, count: 0 };
            Trap { count: ways_out(&trap, secrets).len() as u32, ..trap }
        })
    });
    let is_main = |trap: &Trap| trap.count as usize >= SMALLEST.max(secrets.len() / 2 + 1);
    traps.max_by_key(|trap| trap.count).filter(is_main)
}

/// Returns the ways out of a trap that a guess tests.
pub fn tested(trap: &Trap, secrets: &[Code], guess: &Code) -> Vec<u8> {
    let place = trap.place as usize;
    let elsewhere = |symbol: u8| {
        trap.example.count(symbol) - usize::from(trap.example.symbols()[place] == symbol)
    };
    // A symbol that they all have elsewhere is tested only in the open place, or by one more copy.
    let is_tested = |&way: &u8| guess.symbols()[place] == way || guess.count(way) > elsewhere(way);
    ways_out(trap, secrets).into_iter().filter(is_tested).collect()
}
