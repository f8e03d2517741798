//! What the guesses of recent games cost, with the luck taken out.
//!
//! The figures come from reviews, which are slow, so they are cached. Losing the cache loses
//! nothing.

use super::storage::Storage;
use crate::format::{Query, QueryWriter, Record};
use crate::games::Kind;
use crate::play::{Mode, Provenance};
use crate::words::USUAL_LENGTH;

/// How many games the trend covers.
const GAMES: usize = 20;

/// The latest classic games, with words of the usual length if any, that were played to the end
/// without hints, oldest first, each with its cost in hundredths of a guess once that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend(pub Vec<(Record, Option<u32>)>);

/// Returns the key of a game's cache.
fn key(kind: Kind) -> String {
    format!("cache:skill:{}", kind.name())
}

impl Trend {
    /// Returns the trend of some results, as far as the cache knows it.
    pub fn of(results: &[Record], kind: Kind, storage: &Storage) -> Self {
        let cache = storage.get(&key(kind)).unwrap_or_default();
        let cache = Query::new(&cache);
        let counts = |game: &&Record| {
            let (round, setup) = (&game.round, game.round.setup());
            let is_comparable = setup.mode == Mode::Classic
                && setup.game.word_length().is_none_or(|length| length == USUAL_LENGTH);
            is_comparable && !round.is_given_up() && game.provenance() == Provenance::Unaided
        };
        let mut games = Vec::new();
        for game in results.iter().rev().filter(counts).take(GAMES) {
            games.insert(
                0,
                (game.clone(), cache.get(&game.id.to_string()).and_then(|cost| cost.parse().ok())),
            );
        }
        Self(games)
    }

    /// Returns the latest game whose cost is not yet known.
    pub fn pending(&self) -> Option<&Record> {
        self.0.iter().rev().find(|game| game.1.is_none()).map(|game| &game.0)
    }

    /// Notes the cost of the pending game.
    pub fn learn(&mut self, cost: u32, storage: &mut Storage) {
        let Some(pending) = self.0.iter_mut().rev().find(|game| game.1.is_none()) else { return };
        pending.1 = Some(cost);
        let (key, mut cache) = (key(pending.0.kind()), QueryWriter::default());
        for (game, cost) in &self.0 {
            if let Some(cost) = cost {
                cache.put(&game.id.to_string(), cost);
            }
        }
        storage.set(&key, Some(&cache.finish()));
    }
}
