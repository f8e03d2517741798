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
    /// Whether the answer has been found or asked for.
    is_over: bool,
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
    /// Returns the round that carries on from a lost game, if the player has guessed on at it.
    pub fn round_after(storage: &mut Storage, game: &Record) -> Option<Round> {
        let stored = game.round.is_over().then(|| Self::named(storage, &name_for(game)))??;
        let guesses = Vec::from_iter(stored.guesses.iter().map(String::as_str));
        let round = (stored.game == Locator::of_copy(game)).then(|| game.round.without_limit())?;
        let mut round = round.replay(&guesses).ok()?;
        if stored.is_over {
            round.give_up();
        }
        Some(round)
    }

    /// Stores the round that carries on from a lost game.
    pub fn keep(storage: &mut Storage, game: &Record, round: &Round) {
        let guesses = round.guesses().skip(game.round.turns().len()).map(|it| it.to_string());
        let (name, game) = (name_for(game), Locator::of_copy(game));
        Self { name, game, guesses: guesses.collect(), is_over: round.is_over() }.save(storage);
    }

    /// Returns the address of each lost game whose answer must not show yet.
    pub fn open_games(storage: &mut Storage) -> Vec<Locator> {
        Self::all(storage, "").iter().filter(|it| !it.is_over).map(|it| it.game).collect()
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
        Ok(Self { name: name.into(), game, guesses, is_over: query.flag("over") == Ok(true) })
    }

    fn write(&self) -> String {
        let mut query = Version::FIRST.begin();
        query.put("game", &self.game);
        query.put_list("guesses", self.guesses.iter());
        query.put_flag("over", self.is_over);
        query.finish()
    }

    /// The one that has come further stands.
    fn merge(self, late: Self) -> Self {
        let progress = |it: &Self| (it.is_over, it.guesses.len());
        if progress(&late) > progress(&self) { late } else { self }
    }
}
