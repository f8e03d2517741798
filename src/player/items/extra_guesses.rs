//! The guesses that a player makes off the record, after a game is lost and before its answer shows.

use crate::format::{Locator, Origin, Record, Unreadable, Version};
use crate::play::Round;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;

/// The guesses after the end of one game. There is room for those of one free game, one daily puzzle
/// and one challenge in each series, so none is left behind for ever.
pub struct ExtraGuesses {
    name: String,
    /// The address of the game.
    game: Locator,
    guesses: Vec<String>,
}

/// Returns the name that the guesses after a game are stored under.
fn name_for(game: &Record) -> String {
    let origin = match game.origin {
        Origin::Free => "free",
        Origin::Daily(_) => "daily",
        Origin::Challenge(_) => "challenge",
    };
    format!("{}:{origin}", game.series().name(':'))
}

impl ExtraGuesses {
    /// Returns the round that carries on from a lost game, if the player is still at it.
    pub fn round_after(storage: &mut Storage, game: &Record) -> Option<Round> {
        let stored = game.round.is_over().then(|| Self::named(storage, &name_for(game)))??;
        let guesses = Vec::from_iter(stored.guesses.iter().map(String::as_str));
        let round = (stored.game == Locator::of_copy(game)).then(|| game.round.without_limit())?;
        round.replay(&guesses).ok().filter(|round| !round.is_over())
    }

    /// Stores the round that carries on from a lost game, or removes it once that is over too.
    pub fn keep(storage: &mut Storage, game: &Record, round: &Round) {
        let guesses = round.guesses().skip(game.round.turns().len()).map(|it| it.to_string());
        let extra =
            Self { name: name_for(game), game: Locator::of_copy(game), guesses: guesses.collect() };
        storage.set(&extra.key(), (!round.is_over()).then(|| extra.write()).as_deref());
    }
}

impl Stored for ExtraGuesses {
    const PREFIX: &str = "extra:";
    const BACKUP_PART: Option<&str> = None;

    fn name(&self) -> String {
        self.name.clone()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(text)?;
        let game = query.get("game").and_then(Locator::parse).ok_or(Unreadable::Damaged)?;
        let guesses = query.list("guesses").into_iter().map(String::from).collect();
        Ok(Self { name: name.into(), game, guesses })
    }

    fn write(&self) -> String {
        let mut query = Version::FIRST.begin();
        query.put("game", &self.game);
        query.put_list("guesses", self.guesses.iter());
        query.finish()
    }

    /// The one with more in it stands.
    fn merge(self, late: Self) -> Self {
        if late.guesses.len() > self.guesses.len() { late } else { self }
    }
}
