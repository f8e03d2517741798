//! The one Share of a result card.

use super::screen::PlayScreen;
use crate::coach::protocol::Review;
use crate::format::{DailyResult, Origin, Route};
use crate::page::common::Page;
use crate::page::effect::Effect;
use crate::page::model::Next;

impl PlayScreen {
    /// Shares the result on the card. The link of one of the player's own games opens the same puzzle,
    /// and carries the result. That of a word of a set carries all their results at the set.
    pub(super) fn share(&mut self, page: &mut Page) -> Next {
        let Some(text) = self.view(page).card.and_then(|card| card.share) else {
            return Next::Unchanged;
        };
        match &self.set {
            // A teacher must know whose the results are, and the overview asks for a name.
            Some((set, _)) if page.settings.name.is_none() => return Next::Visit(set.route(None)),
            Some((set, _)) => set.share(page),
            None if let Some(link) = self.link(page) => page.share(text, link),
            // A game for two players has its link in its text.
            None => page.effects.push(Effect::Share(text)),
        }
        Next::Changed
    }

    /// Returns the signed link to the game on the board, if it is the player's own.
    fn link(&self, page: &mut Page) -> Option<Route> {
        let guessing = self.activity.guessing()?;
        let challenge = guessing.challenge()?;
        let Some((game, Origin::Daily(date))) = guessing.original().map(|it| (it, it.origin))
        else {
            return Some(page.challenge_link(challenge));
        };
        let skill = page.coach.review().and_then(Review::balance).map(|it| it.skill_score);
        Some(match DailyResult::of(game).filter(|_| challenge.rival.is_some()) {
            Some(result) => page.results_link(&[DailyResult { skill, ..result }]),
            None => Route::Daily(game.series(), Some(date)),
        })
    }
}
