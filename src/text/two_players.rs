//! What is said to two players on one device, and to a player whose secret the coach is guessing.

use super::catalogue::Text;
use super::pieces::{caption, sentences};
use super::share::with_link;
use crate::format::Route;
use crate::play::Status;
use crate::player::items::coach_guesses::CoachGuesses;
use crate::player::items::pass_the_phone::PassThePhone;

impl Text {
    /// Returns the message that stands above the board of a match.
    pub fn pass_message(self, pass_the_phone: &PassThePhone) -> String {
        let (setter, guesser) = (pass_the_phone.setter() + 1, pass_the_phone.guesser() + 1);
        match &pass_the_phone.round {
            None => self.pass_set(setter, guesser),
            Some(round) if round.status() == Status::Started => {
                let notice = if round.setup().is_own() { self.own_notice() } else { "" };
                sentences(&[&self.pass_hidden(guesser), notice])
            }
            Some(round) if round.is_over() => sentences(&[
                &self.headline(round),
                &self.pass_points(pass_the_phone.points(), guesser),
            ]),
            Some(round) => self.headline(round),
        }
    }

    /// Says who leads a match whose round is over, or who is owed a turn to guess.
    pub fn pass_lead(self, pass_the_phone: &PassThePhone) -> String {
        match pass_the_phone.scores() {
            _ if pass_the_phone.setter() == 0 => self.pass_turn_owed(pass_the_phone.setter() + 1),
            [first, second] if first == second => self.pass_level().into(),
            [first, second] => {
                self.pass_leads(if first > second { 1u32 } else { 2 }, first.abs_diff(second))
            }
        }
    }

    /// Returns the text that shares the score of a match. `address` is the page's public address.
    pub fn shared_pass_the_phone(
        self,
        pass_the_phone: &PassThePhone,
        address: Option<&str>,
    ) -> String {
        let (kind, scores) = (pass_the_phone.setup.game.kind(), pass_the_phone.scores());
        let mut lines = vec![caption(&[&self.share_heading(self.kind(kind)), self.pass_title()])];
        lines.extend((1u32..).zip(scores).map(|(who, score)| self.pass_score(score, who)));
        with_link(lines, address, Route::PassThePhone(kind))
    }

    /// Writes how many secrets were possible before each guess, and at the end: "100 → 50 → 24".
    pub fn dwindling(self, coach_guesses: &CoachGuesses, now: Option<u32>) -> String {
        let counts =
            coach_guesses.counts.iter().copied().chain(now).map(|count| self.number(count));
        counts.collect::<Vec<_>>().join(" → ")
    }

    /// Returns the text that shares how the coach did. `address` is the page's public address.
    pub fn shared_coach_guesses(
        self,
        coach_guesses: &CoachGuesses,
        address: Option<&str>,
    ) -> String {
        let kind = coach_guesses.setup.game.kind();
        let outcome = self.outcome(&coach_guesses.turns, coach_guesses.told.is_none());
        let title = caption(&[self.coach_guesses_title(), self.kind(kind), &outcome]);
        with_link(
            vec![title, self.dwindling(coach_guesses, None)],
            address,
            Route::CoachGuesses(kind),
        )
    }
}
