//! What the guesses of recent games cost, with the luck taken out.
//!
//! The figures come from reviews, which are slow, so they are cached. Losing the cache loses nothing.

use super::record::Record;
use super::vault::Vault;
use crate::dictionary::USUAL_LENGTH;
use crate::games::Kind;
use crate::modes::Mode;
use crate::query::{Query, put};

/// How many games the trend covers.
const GAMES: usize = 20;

/// The latest classic games, of five letters in Words, that were played to the end without hints,
/// oldest first, each with its cost in hundredths of a guess once that is known.
pub struct Trend(pub Vec<(Record, Option<u32>)>);

/// Returns the key of a game's cache.
fn key(kind: Kind) -> String {
    format!("cache:skill:{}", kind.name())
}

impl Trend {
    /// Returns the trend of a history, as far as the cache knows it.
    #[inline(never)]
    pub fn of(history: &[Record], kind: Kind, vault: &Vault) -> Self {
        let cache = vault.get(&key(kind)).unwrap_or_default();
        let cache = Query::new(&cache);
        let counts = |game: &&Record| {
            let (round, setup) = (&game.round, game.round.setup());
            let is_comparable = setup.mode == Mode::Classic
                && setup.game.word_length().is_none_or(|length| length == USUAL_LENGTH);
            is_comparable && round.is_over() && !round.is_given_up() && !game.hinted
        };
        let mut games = Vec::new();
        for game in history.iter().rev().filter(counts).take(GAMES) {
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
    #[inline(never)]
    pub fn learn(&mut self, cost: u32, vault: &mut Vault) {
        let Some(pending) = self.0.iter_mut().rev().find(|game| game.1.is_none()) else { return };
        pending.1 = Some(cost);
        let (key, mut cache) = (key(pending.0.kind()), String::new());
        for (game, cost) in &self.0 {
            if let Some(cost) = cost {
                put(&mut cache, &game.id.to_string(), cost);
            }
        }
        vault.set(&key, Some(&cache));
    }
}
