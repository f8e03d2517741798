//! The games as stored things. A copy of a game may belong under another key than the one that it
//! came with, so they are merged by the rules of `merging`, and not key by key.

use super::copies::first_finished;
use super::query::GameQuery;
use super::saved_games::SavedGames;
use super::slots::{self, OPEN, Slot};
use super::{history, merging};
use crate::format::{Origin, Record, Unreadable};
use crate::games::Kind;
use crate::play::Setup;
use crate::player::sorting::sort_by_key;
use crate::player::store::storage::Storage;
use crate::player::store::{Added, MOST_LINES, SavedGame, Stored, Urgency};

/// A transfer prefers a daily puzzle to another game that is up to so many milliseconds newer.
const DAILIES_LEAD: u64 = 7 * 24 * 60 * 60 * 1000;
/// The most games in progress that a transfer has, so that they leave room for results.
const MOST_SENT_OPEN: usize = 6;

/// Returns the lines of up to so many of some games, those that another device would miss most first.
fn most_wanted(mut games: Vec<SavedGame>, most: usize) -> Vec<String> {
    let lead = |game: &SavedGame| u64::from(matches!(game.origin, Origin::Daily(_))) * DAILIES_LEAD;
    sort_by_key(&mut games, |game| game.at.saturating_add(lead(game)));
    games.iter().rev().take(most).map(|game| game.line().into()).collect()
}

/// Takes in the games of a backup, and counts those that had anything new.
fn import(games: Vec<Record>, storage: &mut Storage, added: &mut Added) {
    let merged = merging::merge(storage, &games);
    added.count("games", merged.finished);
    added.count("open", merged.unfinished);
}

/// A page of the history, or one game that is not yet in a page.
pub struct PastGames {
    name: String,
    games: Vec<Record>,
}

impl Stored for PastGames {
    const PREFIX: &str = history::PAST;
    const BACKUP_PART: Option<&str> = Some("games");
    const URGENCY: Option<Urgency> = Some(Urgency::Recent);

    fn name(&self) -> String {
        self.name.clone()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let games = text.split('\n').map(Record::parse).collect::<Result<_, _>>()?;
        Ok(Self { name: name.into(), games })
    }

    fn write(&self) -> String {
        self.games.iter().map(Record::line).collect::<Vec<_>>().join("\n")
    }

    /// Its name follows from its text, so the copies are the same.
    fn merge(self, _: Self) -> Self {
        self
    }

    fn from_backup(line: &str) -> Result<Self, Unreadable> {
        Ok(Self { name: String::new(), games: vec![Record::parse(line)?] })
    }

    fn export(storage: &mut Storage) -> Vec<String> {
        let games = Kind::ALL.map(|kind| history::all(storage, kind));
        games.iter().flatten().map(Record::line).collect()
    }

    fn transfer(storage: &mut Storage) -> Vec<String> {
        most_wanted(
            Kind::ALL.map(|kind| SavedGames::load(storage, kind).results).concat(),
            MOST_LINES,
        )
    }

    fn import(imported: Vec<Self>, storage: &mut Storage, added: &mut Added) {
        import(imported.into_iter().flat_map(|it| it.games).collect(), storage, added);
    }
}

/// The game in one slot.
pub struct OpenGame(Record);

impl Stored for OpenGame {
    const PREFIX: &str = OPEN;
    const BACKUP_PART: Option<&str> = Some("open");
    const URGENCY: Option<Urgency> = Some(Urgency::Begun);

    fn name(&self) -> String {
        Slot::holding(&self.0).name().into()
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        Record::parse(text).map(Self)
    }

    fn write(&self) -> String {
        self.0.line()
    }

    /// The slot keeps its game. `retry` and `import` find a place for the other.
    fn merge(self, _: Self) -> Self {
        self
    }

    fn from_backup(line: &str) -> Result<Self, Unreadable> {
        Self::read("", line)
    }

    fn retry(self, storage: &mut Storage) {
        merging::keep(storage, &self.0);
    }

    fn export(storage: &mut Storage) -> Vec<String> {
        let games = Kind::ALL.map(|kind| slots::open(storage, kind, GameQuery::All));
        games.iter().flatten().map(|game| game.line().into()).collect()
    }

    fn transfer(storage: &mut Storage) -> Vec<String> {
        let mut games = Kind::ALL.map(|kind| slots::open(storage, kind, GameQuery::All)).concat();
        games.retain(|game| game.guesses > 0 || game.hinted);
        most_wanted(games, MOST_SENT_OPEN)
    }

    fn import(imported: Vec<Self>, storage: &mut Storage, added: &mut Added) {
        import(imported.into_iter().map(|it| it.0).collect(), storage, added);
    }
}

/// A free board that is not in play, which is all that remembers the options that it was given.
pub struct LastOptions(Record);

/// Tells whether a game has the settings that its kind starts with.
fn has_usual_options(game: &Record) -> bool {
    *game.round.setup() == Setup::usual(game.kind())
}

impl Stored for LastOptions {
    const PREFIX: &str = OPEN;
    const BACKUP_PART: Option<&str> = Some("options");

    fn name(&self) -> String {
        Slot::free(self.0.kind()).name().into()
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        Record::parse(text).map(Self)
    }

    fn write(&self) -> String {
        self.0.line()
    }

    /// The other board is taken only if free play is not in use, and has no options of its own.
    fn merge(self, other: Self) -> Self {
        if !self.0.is_in_play() && has_usual_options(&self.0) { other } else { self }
    }

    fn is_worth_moving(&self) -> bool {
        self.0.origin == Origin::Free && !self.0.is_in_play() && !has_usual_options(&self.0)
    }

    fn from_backup(line: &str) -> Result<Self, Unreadable> {
        Self::read("", line)
    }

    fn export(storage: &mut Storage) -> Vec<String> {
        let boards = Kind::ALL.into_iter().filter_map(|kind| Self::named(storage, kind.name()));
        boards.filter(Self::is_worth_moving).map(|board| board.write()).collect()
    }

    fn import(imported: Vec<Self>, storage: &mut Storage, added: &mut Added) {
        for Self(last) in imported.into_iter().filter(Self::is_worth_moving) {
            // The board may have been played since, and must not be dealt again.
            let latest = first_finished(&history::copies(storage, &last)).cloned().unwrap_or(last);
            let board = Self(Record { origin: Origin::Free, ..latest });
            added.count("settings", board.save_merged(storage, Self::merge).into());
        }
    }
}
