//! What each screen asks of the coach, and what becomes of the answers.

use super::{State, Waiting};
use crate::coach::protocol::{Finding, Request, Review};
use crate::format::Record;
use crate::page::board::{Activity, Drilling, PlayScreen};
use crate::page::effect::{Download, Effect};
use crate::page::practice::AWAITED_GAMES;
use crate::page::screen::Screen;
use crate::play::{Puzzle, Setup, Situation};
use crate::player::items::drills::Drill;
use crate::player::items::review_cache::ReviewCache;
use crate::player::stats::skill::Recent;

impl State {
    /// Returns the games that the screen draws on, and how many of the last it wants reviewed.
    fn recent(&self) -> Option<(&Recent, usize)> {
        match &self.screen {
            Screen::Today(page) if self.waiting.is_none() => Some((&page.results, usize::MAX)),
            Screen::Statistics(page) => Some((&page.recent, usize::MAX)),
            Screen::Practice(page) => Some((&page.recent, AWAITED_GAMES)),
            _ => None,
        }
    }

    /// Returns the next game that the screen needs the review of, if it draws on several.
    pub fn pending_game(&self) -> Option<&Record> {
        self.recent().and_then(|(recent, last)| recent.pending(last, &self.env.dictionary))
    }

    /// Returns the one question that the screen needs answered.
    pub(super) fn question(&self) -> Option<Request> {
        if let Some(game) = self.pending_game() {
            return Request::review(&game.round, false);
        }
        match (self.waiting, &self.screen) {
            (Some(Waiting::Riddle(setup, seed)), _) => Some(Request::Riddle(setup, seed)),
            (None, Screen::Play(board)) => board.question(),
            (None, Screen::Review(page)) if !page.finished.game.round.game().lacks_list() => {
                Request::review(&page.finished.game.round, page.finished.game.has_external_secret)
            }
            (None, Screen::Practice(page)) => {
                Some(Request::Drill(Setup::usual(page.series), page.habit, page.seed))
            }
            _ => None,
        }
    }

    /// Sends for the words of the games that the screen wants reviewed. A game whose words do not
    /// come is left out.
    pub(super) fn fetch_words_to_review(&mut self) {
        let Some((recent, last)) = self.recent() else { return };
        let mut lists = Vec::new();
        for game in recent.unreviewed(last) {
            let list = game.round.game().missing_words(&self.env.dictionary);
            lists.extend(list.filter(|list| !lists.contains(list)));
        }
        self.effects.extend(lists.into_iter().map(|it| Effect::Fetch(Download::Words(it))));
    }

    /// Opens the next of the player's own drills, if one is sought and no review is awaited.
    pub(super) fn open_own_drill(&mut self) {
        if let Screen::Practice(page) = &self.screen
            && self.pending_game().is_none()
            && let Some(drill) = page.own_drill(&mut self.env, &self.skipped_drills)
        {
            self.open_drill(drill);
        }
    }

    /// Puts a drill on the board.
    fn open_drill(&mut self, drill: Drill) {
        let board = PlayScreen::new(Activity::Drilling(Drilling::new(drill)), &mut self.env);
        self.show(Screen::Play(Box::new(board)));
    }

    /// Leaves the drill on the board for another, and keeps it out of the way if it was skipped.
    pub(super) fn next_drill(&mut self) {
        if let Some(Activity::Drilling(it)) = self.board().map(|board| &board.activity) {
            let skipped = it.counted.is_none().then(|| it.drill.situation.clone());
            self.skipped_drills.extend(skipped);
            self.reopen();
        }
    }

    /// Caches the gist of a review that has just come, if it is of a saved game.
    fn keep_summary(&mut self) {
        let Some(summary) = self.coach.review().and_then(Review::summary) else { return };
        let game = match &self.screen {
            Screen::Play(board) => board.activity.record(),
            Screen::Review(page) => page.finished.record.as_ref(),
            _ => self.pending_game(),
        };
        let game = game.filter(|game| game.round.setup().is_studied());
        let Some(round) = game.map(|game| game.round.clone()) else { return };
        ReviewCache::keep(&mut self.env.storage, &round, &summary);
        match &mut self.screen {
            Screen::Today(page) => page.results.catch_up(&mut self.env.storage),
            Screen::Statistics(page) => page.recent.catch_up(&mut self.env.storage),
            Screen::Practice(page) => page.recent.catch_up(&mut self.env.storage),
            _ => {}
        }
    }

    /// Takes a message from the worker, and puts what it says where it belongs.
    pub(super) fn hear(&mut self, message: Option<Vec<u8>>) {
        self.effects.extend(self.coach.hear(message));
        self.keep_summary();
        match (self.coach.answer(), self.waiting, &mut self.screen) {
            (Some(Finding::Riddle(secret, given)), Some(Waiting::Riddle(setup, _)), _) => {
                self.start_puzzle(Puzzle { given: given.clone(), ..Puzzle::new(setup, *secret) });
            }
            (Some(Finding::Drill(turns)), _, Screen::Practice(page)) => {
                let situation = Situation::new(Setup::usual(page.series), turns.clone());
                self.open_drill(Drill::fresh(situation));
            }
            (Some(Finding::GradedGuess(found)), _, Screen::Play(board)) => {
                if let Activity::Drilling(drilling) = &mut board.activity {
                    drilling.note_grade(&mut self.env, found.grade);
                }
            }
            (Some(found), None, Screen::Play(board))
                if matches!(board.activity, Activity::Answering(_)) =>
            {
                if let Activity::Answering(answering) = &mut board.activity {
                    answering.hear(found);
                }
            }
            (Some(Finding::Score(guesses)), _, Screen::Play(board)) => {
                board.to_beat = Some(*guesses);
            }
            (_, None, Screen::Play(board)) if board.panel.asked.is_hint() => {
                if matches!(self.coach.progress().finding, Finding::Advice(_)) {
                    board.note_hint(&mut self.env);
                }
                // A hint takes its room from the board.
                self.effects.push(Effect::ShowActiveRow);
            }
            _ => {}
        }
    }
}
