//! The guesses that a player makes off the record, after a game is lost and before its answer shows.

use crate::format::{Locator, Record, Unreadable, Version};
use crate::play::{Round, Status};
use crate::player::store::storage::Storage;
use crate::player::store::{Added, Stored};

/// The guesses after the end of one game.
pub struct ExtraGuesses {
    /// The address of the game.
    game: Locator,
    guesses: Vec<String>,
    /// Whether the answer has been found or asked for.
    is_over: bool,
}

impl ExtraGuesses {
    /// Returns the round that carries on from a lost game, if the player has guessed on at it.
    pub fn round_after(storage: &mut Storage, game: &Record) -> Option<Round> {
        let is_lost = game.round.status() == Status::Lost;
        let stored =
            is_lost.then(|| Self::named(storage, &Locator::of_copy(game).to_string()))??;
        let guesses = Vec::from_iter(stored.guesses.iter().map(String::as_str));
        let mut round = game.round.without_limit().replay(&guesses).ok()?;
        if stored.is_over {
            round.give_up();
        }
        Some(round)
    }

    /// Tells whether the player is guessing on at a lost game, so that its answer must not show yet.
    pub fn are_open(storage: &mut Storage, game: &Record) -> bool {
        Self::round_after(storage, game).is_some_and(|round| !round.is_over())
    }

    /// Returns the address of each such game.
    pub fn open_games(storage: &mut Storage) -> Vec<Locator> {
        Self::all(storage, "").iter().filter(|it| !it.is_over).map(|it| it.game).collect()
    }

    /// Stores the round that carries on from a lost game.
    pub fn keep(storage: &mut Storage, game: &Record, round: &Round) {
        let guesses = round.guesses().skip(game.round.turns().len()).map(|it| it.to_string());
        let (game, is_over) = (Locator::of_copy(game), round.is_over());
        Self { game, guesses: guesses.collect(), is_over }.save(storage);
    }
}

impl Stored for ExtraGuesses {
    const PREFIX: &str = "extra:";
    const BACKUP_PART: Option<&str> = Some("extra");

    fn name(&self) -> String {
        self.game.to_string()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(text)?;
        let game = Locator::parse(name).ok_or(Unreadable::Damaged)?;
        let guesses = query.list("guesses").into_iter().map(String::from).collect();
        Ok(Self { game, guesses, is_over: query.flag("over") == Ok(true) })
    }

    fn write(&self) -> String {
        let mut query = Version::FIRST.begin();
        query.put_list("guesses", self.guesses.iter());
        query.put_flag("over", self.is_over);
        query.finish()
    }

    /// The one that has come further stands.
    fn merge(self, late: Self) -> Self {
        let progress = |it: &Self| (it.is_over, it.guesses.len());
        if progress(&late) > progress(&self) { late } else { self }
    }

    /// They count as part of their game, so they are not reported.
    fn import(imported: Vec<Self>, storage: &mut Storage, _: &mut Added) {
        for extra in imported {
            extra.save_merged(storage, Self::merge);
        }
    }
}
