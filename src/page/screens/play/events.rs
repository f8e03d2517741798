//! What the play screen needs, and what each action and event does to it.

use super::action::{Move, PlayAction};
use super::activity::Activity;
use super::days::HOUR;
use super::free_game;
use super::guessing::{Guessing, Source};
use super::outcome::Outcome;
use super::screen::PlayScreen;
use crate::coach::protocol::Finding;
use crate::format::Route;
use crate::page::common::Page;
use crate::page::effect::{Download, Effect};
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::play::Status;

impl PlayScreen {
    /// Carries out an action.
    pub(in crate::page) fn update(&mut self, action: PlayAction, page: &mut Page) -> Next {
        match action {
            PlayAction::Move(made) => return self.make(made, page),
            PlayAction::NewGame => return self.restart(None, page),
            PlayAction::PlayOn => return free_game::play_on(page),
            PlayAction::Start => return self.submit_sheet(self.activity.purpose(), page),
            PlayAction::StartTo(purpose) => return self.submit_sheet(purpose, page),
            PlayAction::Share => return self.share(page),
            PlayAction::NextExercise => return self.next_exercise(page),
            PlayAction::Review if let Some(game) = self.activity.finished() => {
                return Next::Visit(Route::Review(game.subject));
            }
            PlayAction::LeaveReplay if let Some(Source::Replay(replay)) = self.source() => {
                return replay.leave();
            }
            PlayAction::Review | PlayAction::LeaveReplay => {}
            PlayAction::OpenSheet => self.open_sheet(page),
            PlayAction::CloseSheet => self.sheet = None,
            PlayAction::Fill(change) => _ = self.sheet.as_mut().map(|form| form.change(change)),
        }
        Next::Changed
    }

    /// Returns what the player's guesses are for, if they are guessing.
    fn source(&self) -> Option<&Source> {
        Some(&self.activity.guessing()?.source)
    }

    /// Puts what the coach has found where it belongs.
    fn hear(&mut self, page: &mut Page) {
        self.activity.hear(page);
        let is_hint = self.panel.asked.is_hint();
        if let (Finding::Advice(_), Activity::Guessing(guessing), true) =
            (&page.coach.progress().finding, &mut self.activity, is_hint)
        {
            let outcome = guessing.note_hint(&mut page.env);
            self.follow(outcome, page);
        }
        // The coach's panel takes its room from the board.
        let has_panel = is_hint || matches!(self.source(), Some(Source::Exercise(_)));
        page.effects.extend(has_panel.then_some(Effect::ShowActiveRow));
    }

    /// Carries on now that the words are at hand.
    fn take_words(&mut self, page: &mut Page) -> Next {
        match self.source() {
            // A challenge's secret can be checked only now.
            Some(Source::Saved(_)) => Next::Reopen,
            Some(Source::FriendSecret(secret)) if secret.is_due => self.make(Move::Submit, page),
            _ => Next::Changed,
        }
    }
}

impl ScreenModel for PlayScreen {
    fn needs(&self, _: &Page) -> Needs {
        let game = self.activity.setup().game;
        // Nothing waits for the meanings, so they are sent for only once the game is begun.
        let is_begun = self.activity.round().is_some_and(|it| it.status() != Status::Started);
        let meanings = game.word_list().filter(|&list| is_begun && list.has_meanings());
        Needs {
            words: Some(game),
            files: Vec::from_iter(meanings.map(Download::Meanings)),
            question: self.activity.question(self.panel.asked).filter(|_| !game.lacks_list()),
            spellings: match &self.set {
                Some((progress, _)) => progress.set.words.clone(),
                None => Vec::from_iter(self.activity.guessing().and_then(Guessing::spelling)),
            },
        }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::Opened => {
                // A word of a set takes its own address, so that a reload at its end stays on it.
                if let Some((progress, index)) = &self.set {
                    page.replace_address(&progress.route(Some(*index)));
                }
                self.replace_stale_game(0, page)
            }
            Event::Reloaded => self.keep_last_nights_daily(page),
            Event::SavesChanged if self.is_exercise_overtaken(page) => Next::Reopen,
            Event::SavesChanged => {
                if self.sync(page) != Outcome::Changed {
                    self.look_around(page);
                }
                Next::Changed
            }
            Event::Second => {
                self.follow_midnight(page);
                let Activity::Clues(clues) = &mut self.activity else { return Next::Unchanged };
                Next::changed_if(clues.tick())
            }
            Event::NewDay => {
                self.look_around(page);
                self.follow_midnight(page);
                // A result is not taken from a player who may still be looking at it.
                self.replace_stale_game(HOUR, page)
            }
            Event::CoachReplied => {
                self.hear(page);
                Next::Changed
            }
            Event::WordsArrived => self.take_words(page),
            Event::SavesAtRisk => {
                self.remind(page);
                Next::changed_if(self.is_reminding)
            }
            Event::Retry => Next::Unchanged,
        }
    }
}
