//! Starting an activity: from the sheet, or with the last one's settings.

use super::{State, Waiting};
use crate::format::{Origin, Route};
use crate::games::Kind;
use crate::page::board::{Activity, Assisting, Composing, Fate, Note, Playing};
use crate::page::effect::Effect;
use crate::page::form::{Form, Purpose};
use crate::page::screen::Screen;
use crate::play::{Mode, Puzzle, Setup, Status};
use crate::player::games::slots;
use crate::player::items::assistant_game::AssistantGame;

/// Returns what the sheet's settings are wanted for, by a player who carries on with an activity.
fn purpose_of(activity: &Activity) -> Purpose {
    match activity {
        Activity::Assisting(_) => Purpose::Assist,
        Activity::Composing(_) => Purpose::Compose,
        Activity::Passing(_) => Purpose::Pass,
        Activity::Answering(_) => Purpose::Answer,
        _ => Purpose::Play,
    }
}

impl State {
    /// Returns what the board is for, even while something is awaited in its place.
    fn activity(&self) -> Option<&Activity> {
        match &self.screen {
            Screen::Play(board) => Some(&board.activity),
            _ => None,
        }
    }

    /// Opens the sheet on the board's settings. A new game is in the language of the player's
    /// words, whatever that of a link was.
    pub(super) fn open_sheet(&mut self) {
        let language = self.settings.series(self.kind).language;
        self.sheet = self.activity().map(|activity| match purpose_of(activity) {
            Purpose::Play => Form::new(&activity.setup().in_language(language)),
            Purpose::Pass | Purpose::Answer => Form::for_two(&activity.setup()),
            _ => Form::new(&activity.setup()),
        });
    }

    /// Begins something with the sheet's settings, unless they do not suit it. With no purpose, the
    /// player carries on with what they are doing.
    pub(super) fn submit_sheet(&mut self, purpose: Option<Purpose>) {
        let purpose = purpose.or(self.activity().map(purpose_of)).unwrap_or(Purpose::Play);
        let Some(setup) = self.sheet.as_mut().and_then(|form| form.submit(purpose)) else { return };
        self.adopt_words_language(setup.game.language());
        match purpose {
            Purpose::Play => self.start_game(setup),
            Purpose::Assist => self.assist(|notes| *notes = notes.with_setup(setup)),
            Purpose::Pass | Purpose::Answer => self.restart_for_two(setup),
            Purpose::Compose => {
                self.go(Activity::Composing(Composing::new(setup)), None, &Route::Compose(setup));
            }
        }
    }

    /// Opens the assistant, after a change to its notes.
    fn assist(&mut self, change: impl FnOnce(&mut AssistantGame)) {
        let mut assisting = match self.activity() {
            Some(Activity::Assisting(assisting)) => assisting.clone(),
            _ => Assisting::new(AssistantGame::load(&mut self.env.storage, self.kind)),
        };
        assisting.change(&mut self.env.storage, change);
        assisting.row.clear();
        self.go(Activity::Assisting(assisting), None, &Route::Assistant(self.kind));
    }

    /// Begins the two-player game on the board again, with some settings.
    fn restart_for_two(&mut self, setup: Setup) {
        let Some(mut activity) = self.activity().cloned() else { return };
        let route = match &mut activity {
            Activity::Passing(passing) => {
                passing.restart(&mut self.env.storage, setup);
                Route::PassThePhone(self.kind)
            }
            Activity::Answering(answering) => {
                answering.restart(&mut self.env.storage, setup);
                Route::CoachGuesses(self.kind)
            }
            _ => return,
        };
        self.go(activity, None, &route);
    }

    /// Starts afresh: the assistant's notes, a game for two, or else the free game with the last
    /// one's settings.
    pub(super) fn new_game(&mut self) {
        match self.activity().map(|activity| (purpose_of(activity), activity.setup())) {
            Some((Purpose::Assist, _)) => self.assist(|notes| *notes = notes.cleared()),
            Some((Purpose::Pass | Purpose::Answer, setup)) => {
                self.restart_for_two(setup.everyday())
            }
            _ => {
                let setup = *Playing::free(&mut self.env, self.kind).record.round.setup();
                self.start_game(setup.in_language(self.settings.series(self.kind).language));
            }
        }
    }

    /// Goes on from a finished game: to the free game if that is in progress, or else to a new one.
    pub(super) fn play_on(&mut self) {
        let is_waiting = match self.board() {
            Some(board) => board.is_free_game_waiting,
            None => slots::is_free_game_in_progress(&mut self.env.storage, self.kind),
        };
        if is_waiting {
            let free = Activity::Playing(Playing::free(&mut self.env, self.kind));
            self.go(free, Some(Note::GameResumed), &Route::Free(self.kind));
        } else {
            self.new_game();
        }
    }

    /// Starts a free game at its usual size, in some mode and on some boards.
    pub(super) fn try_out(&mut self, kind: Kind, mode: Mode, boards: u32) {
        self.kind = kind;
        self.start_game(Setup::new(self.settings.series(kind).usual(), mode).on_boards(boards));
    }

    /// Starts a free game with some settings, as soon as there is a puzzle for it.
    pub(super) fn start_game(&mut self, setup: Setup) {
        if self.await_words(&setup.game, Some(setup)) {
            self.effects.push(Effect::Arrive);
        } else if setup.mode.is_riddle() {
            let seed = self.env.random.bits() as u32;
            (self.waiting, self.sheet) = (Some(Waiting::Riddle(setup, seed)), None);
        } else {
            let puzzle = self.env.deal(setup);
            self.start_puzzle(puzzle);
        }
    }

    /// Makes a puzzle the free game, and shows it. Only a game that was in sight is given up.
    pub(super) fn start_puzzle(&mut self, puzzle: Puzzle) {
        let shown = match self.activity() {
            Some(Activity::Playing(playing)) if playing.is_free_game() => Some(playing.clone()),
            _ => None,
        };
        let is_seen = |playing: &Playing| {
            playing.record.round.game().missing_words(&self.env.dictionary).is_none()
                && playing.record.round.status() == Status::Playing
        };
        let fate = if shown.as_ref().is_some_and(is_seen) { Fate::GivenUp } else { Fate::SetAside };
        let mut playing = Playing::start(&mut self.env, puzzle, fate);
        if let Some(earlier) = &shown {
            playing.inherit_undo(earlier);
        }
        let is_at_daily = |it: &&Activity| {
            matches!(it.origin(), Some(Origin::Daily(_))) && it.status() == Status::Playing
        };
        let note = self.activity().filter(is_at_daily).map(|_| Note::DailyLeft);
        self.go(Activity::Playing(playing), note, &Route::Free(self.kind));
    }
}
