//! Going to a review, and on from one to a replay or to practice.

use super::State;
use crate::format::Route;
use crate::page::board::{Activity, Note, Replaying};
use crate::page::effect::Effect;
use crate::page::external_game::ExternalGameForm;
use crate::page::finished::Finished;
use crate::page::screen::{Bookmark, Screen};
use crate::play::Habit;

impl State {
    /// Goes to the review of a game, which leads back to the present address.
    fn open_review(&mut self, game: Finished) {
        let route = Route::Review(game.subject.clone());
        self.reviewed_from = Some((game.subject, self.hash.clone()));
        self.visit(&route);
    }

    /// Goes to the review of the finished game on the board.
    pub(super) fn review(&mut self) {
        if let Some(game) = self.board().and_then(|board| board.activity.finished()) {
            self.open_review(game);
        }
    }

    /// Goes to the review of the game in the form, or shows why there is none.
    pub(super) fn review_external_game(&mut self, colours: &[String]) {
        let Screen::ExternalGame(page) = &mut self.screen else { return };
        match page.game(colours) {
            Ok(game) => self.open_review(Finished::external(game)),
            Err(_) => page.refusals += 1,
        }
    }

    /// Points the review on the screen back to where it was opened from, if that is known.
    pub(super) fn link_review_back(&mut self) {
        if let (Screen::Review(page), Some((subject, hash))) =
            (&mut self.screen, &self.reviewed_from)
            && page.finished.subject == *subject
        {
            page.back.clone_from(hash);
        }
    }

    /// Has the form hold the game under review, if the player came to that by a link or a reload.
    pub(super) fn fill_in_form(&mut self) {
        let Screen::Review(page) = &self.screen else { return };
        let Finished { subject, game, .. } = &page.finished;
        if game.has_external_secret
            && self.reviewed_from.as_ref().is_none_or(|from| from.0 != *subject)
        {
            let form = Bookmark::ExternalGame(ExternalGameForm::of(game).into());
            self.keep_bookmark(Route::ExternalGame(self.kind), form);
        }
    }

    /// Adds the mistakes of the game under review to the drills, and goes to work on a habit.
    pub(super) fn practise(&mut self, habit: Habit) {
        if let (Screen::Review(page), Some(review)) = (&self.screen, self.coach.review()) {
            page.add_drills(review, &mut self.env.storage);
            self.visit(&Route::Practice(self.kind, Some(habit)));
        }
    }

    /// Plays the game under review again from after some turns.
    pub(super) fn replay(&mut self, turns: usize) {
        let Screen::Review(page) = &self.screen else { return };
        let route = Route::Replay(page.finished.subject.clone(), turns);
        let replaying =
            Replaying { is_from_review: true, ..Replaying::new(page.finished.clone(), turns) };
        self.go(Activity::Replaying(replaying), Some(Note::ReplayBegun), &route);
    }

    /// Goes back from a replay to the review that it came from.
    pub(super) fn leave_replay(&mut self) {
        let Some(Activity::Replaying(replaying)) = self.board().map(|it| &it.activity) else {
            return;
        };
        let review = Route::Review(replaying.original.subject.clone());
        match self.previous_hash.clone().filter(|_| replaying.is_from_review) {
            Some(review) => {
                self.effects.push(Effect::GoBack);
                self.navigate(review, true);
            }
            None => self.redirect(review.hash()),
        }
    }
}
