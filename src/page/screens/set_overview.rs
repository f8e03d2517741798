//! How far the player has come with a word set.

use crate::format::{Challenge, Locator, Record, Route, SetResult, SetView, WordSet};
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::play::Status;
use crate::player::friends::reports;
use crate::player::games::GameQuery;
use crate::player::games::saved_games::SavedGames;
use crate::player::items::extra_guesses::ExtraGuesses;
use crate::player::items::saved_set::{Role, SavedSet};
use crate::player::store::Stored;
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

/// What the player can do on a set's overview.
#[derive(Clone, Debug)]
pub enum SetAction {
    /// Shares their results at the set.
    Share,
}

/// Returns the address of an unfinished game as a word of its set, if it is one.
pub(super) fn route_in_set(game: &Record, page: &mut Page) -> Option<Route> {
    let may_be = game.round.setup().is_own() && !game.round.is_over();
    let sets = may_be.then(|| SavedSet::all(&mut page.env.storage, ""))?;
    let route = |saved: SavedSet| {
        let word = SetView::Word(saved.place_of(game)?);
        Some(Route::Set(saved.set?.into(), word))
    };
    sets.into_iter().find_map(route)
}

impl SetProgress {
    /// Keeps a set that the player has opened, so that Today lists it, and returns their progress.
    pub(super) fn open(set: WordSet, page: &mut Page) -> Self {
        SavedSet::keep(&mut page.env.storage, &set, Role::Pupil, page.day.date);
        Self::load(&mut page.env.storage, set.into())
    }

    /// Carries out an action.
    pub(super) fn update(&mut self, SetAction::Share: SetAction, page: &mut Page) -> Next {
        self.share(page);
        Next::Changed
    }

    /// Shares the player's results so far, in one link for whoever made the set.
    pub(super) fn share(&self, page: &mut Page) {
        page.ensure_id();
        let score = |game: &Option<Record>| {
            Some(game.as_ref().filter(|it| it.round.is_over())?.attempt().score())
        };
        let (set, scores) = (&*self.set, Vec::from_iter(self.games.iter().map(score)));
        let text = page.text().shared_set(set, &scores, page.settings.name.as_ref());
        let result = SetResult {
            person: page.signature(),
            set_id: set.id(),
            set: Some(set.clone()),
            scores,
        };
        page.share(text, reports::set_link(result));
    }

    /// Tells whether any word has had a guess.
    pub fn is_begun(&self) -> bool {
        self.games.iter().flatten().any(Record::has_guesses)
    }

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
