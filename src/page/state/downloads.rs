//! What arrives later than it was asked for: word lists, meanings, catalogues and the credits.
//! Each wait can run out, be tried again or be left, and none touches the game beneath it.

use super::{State, Waiting};
use crate::format::Route;
use crate::games::Game;
use crate::page::action::Move;
use crate::page::board::Activity;
use crate::page::effect::{Download, Effect};
use crate::page::screen::{Problem, Screen};
use crate::page::wait::Wait;
use crate::play::{Setup, Status};
use crate::words::{Language, ListId, Sense, WordList};

/// Returns the length of a game's words, if they have meanings. Only the English ones do.
fn length_with_meanings(game: &Game) -> Option<usize> {
    game.word_list().filter(|list| list.language == Language::ENGLISH).map(|list| list.length)
}

impl State {
    /// Sends for a game's words if they are not at hand, and returns whether it had to.
    pub(super) fn await_words(&mut self, game: &Game, then: Option<Setup>) -> bool {
        let Some(list) = game.missing_words(&self.env.dictionary) else { return false };
        (self.waiting, self.sheet) =
            (Some(Waiting::WordList { list, then, wait: Wait::default() }), None);
        self.effects.push(Effect::Fetch(Download::Words(list)));
        true
    }

    /// Sends for the meanings of the board's words, once its game is begun. Nothing waits for them.
    pub(super) fn fetch_meanings(&mut self) {
        let round = self.board().and_then(|board| board.activity.round());
        let begun = round.filter(|round| round.status() != Status::Started);
        let length = begun.and_then(|round| length_with_meanings(round.game()));
        let missing = length.filter(|&length| self.meanings.file(length).is_none());
        self.effects.extend(missing.map(|length| Effect::Fetch(Download::Meanings(length))));
    }

    /// Returns what the secret of the finished game on the board means, if that is known.
    pub fn meaning(&self) -> Vec<Sense> {
        let board =
            self.board().and_then(|it| it.activity.round().zip(it.activity.board_in_view()));
        let word = board
            .and_then(|(it, board)| length_with_meanings(it.game()).and(it.revealed_on(board)));
        word.map_or(Vec::new(), |word| self.meanings.of(&word))
    }

    /// Takes a file that was sent for.
    pub(super) fn take_download(&mut self, download: Download, text: Option<String>) {
        match (download, &mut self.screen) {
            (Download::Words(list), _) => self.take_words(list, text),
            (Download::Catalogue(language), _) => self.take_catalogue(language, text),
            (Download::Meanings(length), _) if let Some(file) = text => {
                self.meanings.insert(length, file);
            }
            (Download::Credits, Screen::Credits(credits)) => {
                *credits = text.map(Into::into).ok_or(Wait::FAILED);
            }
            (Download::Meanings(_) | Download::Credits, _) => {}
        }
    }

    /// Takes a word list that was sent for, and carries on with what was waiting for it.
    fn take_words(&mut self, arrived: ListId, packed: Option<String>) {
        let list = packed.as_ref().and_then(|packed| WordList::unpack(arrived.length, packed));
        let list = list.filter(|list| !list.secrets.is_empty());
        let has_failed = list.is_none();
        if let Some((list, packed)) = list.zip(packed).filter(|_| !self.env.dictionary.has(arrived))
        {
            self.spellings = self.spellings.with(arrived.language, &packed);
            self.env.dictionary.insert(arrived, list);
            self.coach.learn(arrived, packed);
        }
        let Some(Waiting::WordList { list, then, .. }) = self.waiting else { return };
        if list == arrived {
            self.waiting =
                has_failed.then_some(Waiting::WordList { list, then, wait: Wait::FAILED });
            match (then, self.board().map(|board| &board.activity)) {
                (Some(setup), _) if !has_failed => self.start_game(setup),
                // A challenge's secret can be checked only now.
                (_, Some(Activity::Playing(_))) => self.reopen(),
                (_, Some(Activity::Composing(it))) if it.is_due => self.make(Move::Submit),
                _ if !has_failed
                    && matches!(self.screen, Screen::Problem(Problem::NoWordsYet(_))) =>
                {
                    self.reopen();
                }
                _ => {}
            }
        }
    }

    /// Returns the wait for a file, if there is one.
    pub(super) fn download_wait(&mut self) -> Option<&mut Wait> {
        match (&mut self.waiting, &mut self.screen) {
            (Some(Waiting::WordList { wait, .. }), _) | (_, Screen::Credits(Err(wait))) => {
                Some(wait)
            }
            _ => None,
        }
    }

    /// Asks again for whatever did not come.
    pub(super) fn retry(&mut self) {
        self.coach.forget();
        self.retry_catalogue();
        if let Some(wait) = self.download_wait() {
            *wait = Wait::default();
        }
        match self.waiting {
            Some(Waiting::WordList { list, .. }) => {
                self.effects.push(Effect::Fetch(Download::Words(list)));
            }
            _ => self.fetch_for_screen(),
        }
    }

    /// Tells whether what is awaited is the list of the free game itself, which leaves no board to
    /// go back to.
    pub fn is_free_game_stranded(&self) -> bool {
        matches!(self.waiting, Some(Waiting::WordList { then: None, .. }))
            && matches!(&self.screen, Screen::Play(board) if board.activity.is_free_game())
    }

    /// Stops waiting, and goes back to where the player was, or else to a game that needs no list.
    pub(super) fn cancel(&mut self) {
        let is_stranded = self.is_free_game_stranded();
        match self.waiting.take() {
            Some(Waiting::WordList { then: None, .. }) if is_stranded => {
                self.early.clear();
                self.start_game(Setup::usual(self.kind));
            }
            Some(Waiting::WordList { then: None, .. }) => {
                let back = self.previous_hash.take();
                self.redirect(back.unwrap_or_else(|| Route::Free(self.kind).hash()));
            }
            // What was typed during the wait was for the game that did not begin.
            Some(_) => {
                self.early.clear();
                self.effects.extend([Effect::Arrive, Effect::ShowActiveRow]);
            }
            None => {}
        }
    }
}
