//! Guesses that differ only by a swap of places or colours that no clue has told apart.

use crate::games::Game;
use crate::scoring::{Code, digit};

/// Stands for a colour that no guess has used, which can be swapped with any other such.
const FREE: u8 = u8::MAX;

/// A reordering of places and a renaming of colours that leave every guess so far as it was.
#[derive(Clone, Copy)]
struct Swap {
    places: [u8; 6],
    colours: [u8; 10],
}

impl Swap {
    /// Returns the colours that it turns a guess into. Free colours take the lowest that there are.
    fn image(&self, guess: &[u8]) -> impl Iterator<Item = u8> {
        let mut colours = self.colours;
        let mut free = (0..10).filter(|&colour| self.colours[usize::from(colour)] == FREE);
        self.places[..guess.len()].iter().map(move |&place| {
            let image = &mut colours[digit(guess[usize::from(place)])];
            if *image == FREE {
                *image = free.next().unwrap_or(FREE);
            }
            *image
        })
    }
}

/// Every swap that a position has. It is empty in a game that has none.
#[derive(Clone, Default)]
pub struct Symmetry(Vec<Swap>);

impl Symmetry {
    /// Returns the symmetry of a game before any guess.
    pub fn of(game: &Game) -> Self {
        if !game.is_symmetric() {
            return Self::default();
        }
        let mut swaps = vec![Swap { places: [0, 1, 2, 3, 4, 5], colours: [FREE; 10] }];
        for last in 1..game.size().length {
            for index in 0..swaps.len() {
                for other in 0..last {
                    let mut swap = swaps[index];
                    swap.places.swap(other, last);
                    swaps.push(swap);
                }
            }
        }
        Self(swaps)
    }

    /// Returns the symmetry that is left after a guess.
    pub fn after(&self, guess: &Code) -> Self {
        let guess = guess.symbols();
        let keep = |&(mut swap): &Swap| {
            for (&place, &symbol) in swap.places.iter().zip(guess) {
                let (from, to) = (digit(guess[usize::from(place)]), digit(symbol) as u8);
                if swap.colours[from] == FREE && !swap.colours.contains(&to) {
                    swap.colours[from] = to;
                }
                if swap.colours[from] != to {
                    return None;
                }
            }
            Some(swap)
        };
        Self(self.0.iter().filter_map(keep).collect())
    }

    /// Returns the first in order of the guesses that are as good as one by symmetry.
    pub fn first(&self, guess: &Code) -> Code {
        let image = |swap: &Swap| {
            let symbols: Vec<u8> = swap.image(guess.symbols()).collect();
            Code::from_fn(symbols.len(), |place| b'0' + symbols[place])
        };
        self.0.iter().map(image).min().unwrap_or(*guess)
    }

    /// Tells whether a guess is the first in order among those that are as good as it by symmetry.
    pub fn is_first(&self, guess: &Code) -> bool {
        let colours = || guess.symbols().iter().map(|&symbol| digit(symbol) as u8);
        self.0.iter().all(|swap| swap.image(guess.symbols()).ge(colours()))
    }
}
