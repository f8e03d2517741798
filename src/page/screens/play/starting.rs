//! Starting something else from the play screen: with the sheet's settings, or with the last ones.

use super::activity::Activity;
use super::clues::EnteringClues;
use super::free_game;
use super::guessing::{Guessing, Saved};
use super::screen::{Note, PlayScreen};
use super::undo::{News, Undo};
use crate::format::Route;
use crate::page::common::Page;
use crate::page::exercise::Exercise;
use crate::page::form::{Form, Purpose};
use crate::page::model::Next;
use crate::play::{Puzzle, Setup, Status};
use crate::player::items::assistant_game::AssistantGame;
use crate::player::items::settings::{Choice, Setting};

impl PlayScreen {
    /// Puts an exercise on the board.
    pub(in crate::page) fn exercise(exercise: Exercise, page: &mut Page) -> Self {
        page.kind = exercise.drill.situation.setup.game.kind();
        Self::new(Activity::Guessing(Guessing::exercise(exercise)), page)
    }

    /// Makes a puzzle the free game, in place of the screen that was `last` on show if that had a
    /// board. A game in progress is given up if it was in sight and in the same language, and otherwise
    /// set aside.
    pub(in crate::page) fn start(puzzle: Puzzle, last: Option<&Self>, page: &mut Page) -> Self {
        let env = &mut page.env;
        let free = last.filter(|last| last.activity.is_free_game());
        let is_in_sight = free.is_some_and(|free| {
            let game = free.activity.setup().game;
            game.missing_words(&env.dictionary).is_none()
                && game.language() == puzzle.setup.game.language()
                && free.activity.status() == Status::Playing
        });
        let undo = match Saved::free_in_progress(env, puzzle.setup.game.kind()) {
            Some(saved) => Some(Undo {
                filed: Some(saved.file(env, is_in_sight)),
                earlier: Activity::Guessing(Guessing::resume(saved, env)),
                news: Some(if is_in_sight { News::GivenUp } else { News::SetAside }),
            }),
            // A double tap on New game must lose nothing.
            None => {
                free.filter(|it| !it.activity.status().is_over()).and_then(|it| it.undo.clone())
            }
        };
        let left_daily =
            last.filter(|it| it.is_at_daily() && it.activity.status() == Status::Playing);
        let guessing = Guessing::resume(Saved::start(env, puzzle), env);
        let mut screen = Self::new(Activity::Guessing(guessing), page);
        (screen.undo, screen.note) = (undo, left_daily.map(|_| Note::DailyLeft));
        screen
    }

    /// Opens the sheet on the settings of the next game.
    pub(super) fn open_sheet(&mut self, page: &Page) {
        let setup = self.next_setup(page);
        self.sheet = Some(match self.activity.purpose() {
            Purpose::PassThePhone | Purpose::CoachGuesses => Form::for_two(&setup),
            Purpose::Play | Purpose::Compose | Purpose::Assist => Form::new(&setup),
        });
    }

    /// Returns the board's settings in the language of the player's words, whatever that of a link
    /// or of an earlier game was.
    fn next_setup(&self, page: &Page) -> Setup {
        self.activity.setup().in_language(page.series().language)
    }

    /// Begins something with the sheet's settings, unless they do not suit it.
    pub(super) fn submit_sheet(&mut self, purpose: Purpose, page: &mut Page) -> Next {
        let Some(setup) = self.sheet.as_mut().and_then(|form| form.submit(purpose)) else {
            return Next::Changed;
        };
        self.sheet = None;
        let is_new_language = page.series().language != setup.game.language();
        if is_new_language {
            page.choose(Setting::WordsLanguage, Choice::In(setup.game.language()));
        }
        let is_in_play = self.activity.is_free_game() && self.activity.status() == Status::Playing;
        match purpose {
            // A change of language alone does as it does in Settings.
            Purpose::Play if is_in_play && is_new_language && setup == self.next_setup(page) => {
                self.note = Some(Note::GameKept);
                Next::Changed
            }
            Purpose::Play => Next::NewGame(setup),
            Purpose::Compose => {
                *self = Self::new(Activity::Guessing(Guessing::friend_secret(setup)), page);
                Next::Become(Route::Compose(setup))
            }
            Purpose::Assist if self.activity.purpose() != purpose => {
                let game = AssistantGame::load(&mut page.env.storage, page.kind);
                *self = Self::new(Activity::Clues(EnteringClues::assistant(game)), page);
                self.restart(Some(setup), page)
            }
            _ => self.restart(Some(setup), page),
        }
    }

    /// Begins the activity again, with some settings or the same. One that has no address of its
    /// own to stay at gives way to a free game.
    pub(super) fn restart(&mut self, setup: Option<Setup>, page: &mut Page) -> Next {
        let (route, news) = match self.activity.purpose() {
            Purpose::Play | Purpose::Compose => return free_game::another(page),
            Purpose::Assist => (Route::Assistant(page.kind), None),
            Purpose::PassThePhone => (Route::PassThePhone(page.kind), Some(News::Restarted)),
            Purpose::CoachGuesses => (Route::CoachGuesses(page.kind), None),
        };
        self.sync(page);
        let (mut activity, next) = (self.activity.clone(), self.next_setup(page).everyday());
        let setup = setup.or((next.game != activity.setup().game).then_some(next));
        let is_loss = activity.restart(&mut page.env, setup);
        let Self { activity: earlier, undo, .. } =
            std::mem::replace(self, Self::new(activity, page));
        // A double tap has nothing more to lose, and must keep the way back.
        self.undo = if is_loss { Some(Undo { earlier, filed: None, news }) } else { undo };
        Next::Become(route)
    }
}
