//! How far the player has come with a word set.

use crate::format::{Challenge, Locator, Record, Route, SetView, WordSet};
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::play::Status;
use crate::player::games::GameQuery;
use crate::player::games::saved_games::SavedGames;
use crate::player::items::extra_guesses::ExtraGuesses;
use crate::player::store::storage::Storage;
use std::rc::Rc;

/// A set, and the player's game at each of its words.
pub struct SetProgress {
    /// The set.
    pub set: Rc<WordSet>,
    /// For each word, the game that counts, if there is one.
    pub games: Vec<Option<Record>>,
    /// The lost games that the player is guessing on at.
    guessed_on: Vec<Locator>,
}

impl SetProgress {
    /// Returns the progress as storage now has it.
    pub(super) fn load(storage: &mut Storage, set: Rc<WordSet>) -> Self {
        let saved = SavedGames::matching(storage, set.series.kind, GameQuery::OwnWords);
        let game = |it: &Challenge| {
            let id = it.id();
            let copies = saved.all().filter(|game| game.id == id);
            copies.map(|game| game.record()).find(|game| *game.round.puzzle() == it.puzzle)
        };
        let games = set.challenges().iter().map(game).collect();
        Self { set, games, guessed_on: ExtraGuesses::open_games(storage) }
    }

    /// Returns how the game at one word stands.
    pub fn status(&self, index: usize) -> Status {
        self.games[index].as_ref().map_or(Status::Started, |game| game.round.status())
    }

    /// Returns the game at one word, once its secret may be shown.
    pub fn uncovered(&self, index: usize) -> Option<&Record> {
        let game = self.games[index].as_ref().filter(|game| game.round.is_over());
        game.filter(|game| !self.guessed_on.contains(&Locator::of_copy(game)))
    }

    /// Returns how many of the words have been played to the end, and how many were found.
    pub fn played_and_won(&self) -> (usize, usize) {
        let statuses = || (0..self.games.len()).map(|index| self.status(index));
        let played = statuses().filter(|status| status.is_over()).count();
        (played, statuses().filter(|&status| status == Status::Won).count())
    }

    /// Returns the first word that is unfinished, from one on and going round.
    pub fn unfinished_from(&self, start: usize) -> Option<usize> {
        let count = self.games.len();
        (start..start + count).map(|at| at % count).find(|&at| !self.status(at).is_over())
    }

    /// Returns the word that an address opens, unless it opens the overview.
    pub(super) fn word_shown(&self, view: SetView) -> Option<usize> {
        match view {
            SetView::Next => self.unfinished_from(0),
            SetView::Word(index) => Some(index),
            SetView::Overview => None,
        }
    }

    /// Takes in what has been saved since.
    pub(super) fn reload(&mut self, storage: &mut Storage) {
        *self = Self::load(storage, self.set.clone());
    }

    /// Returns the address of one word, or with none, of the overview.
    pub fn route(&self, word: Option<usize>) -> Route {
        Route::Set((*self.set).clone().into(), word.map_or(SetView::Overview, SetView::Word))
    }
}

impl ScreenModel for SetProgress {
    fn needs(&self, _: &Page) -> Needs {
        Needs { spellings: self.set.words.clone(), ..Needs::default() }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        if event == Event::SavesChanged {
            self.reload(&mut page.env.storage);
        }
        Next::changed_if(event == Event::SavesChanged)
    }
}
