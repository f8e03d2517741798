//! What the clues have proved, in a game whose clues do not say which symbol earned them.

use crate::games::Game;
use crate::scoring::{Code, Scoring, digit};
use serde::{Deserialize, Serialize};

/// What every secret that fits the clues has in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proved {
    /// The symbols that each place can still hold, in order.
    pub places: Vec<Vec<u8>>,
    /// The symbols that every secret has.
    pub present: Vec<u8>,
    /// The game's symbols that none has.
    pub absent: Vec<u8>,
}

impl Proved {
    /// Returns what some secrets have in common, if the game's clues are counts.
    pub fn of(game: &Game, secrets: &[Code]) -> Option<Self> {
        let Scoring::Counts { length } = game.scoring() else { return None };
        let (mut places, mut in_all) = (vec![0u16; length], u16::MAX);
        for secret in secrets {
            let mut in_this = 0;
            for (place, &symbol) in places.iter_mut().zip(secret.symbols()) {
                *place |= 1 << digit(symbol);
                in_this |= 1 << digit(symbol);
            }
            in_all &= in_this;
        }
        let symbols = |set: u16| {
            let all = (b'0'..).take(game.size().range as usize);
            all.filter(|&symbol| set >> digit(symbol) & 1 == 1).collect()
        };
        let in_any = places.iter().fold(0, |all, place| all | place);
        Some(Self {
            places: places.into_iter().map(symbols).collect(),
            present: symbols(in_all),
            absent: symbols(!in_any),
        })
    }
}
