//! Passing the phone: one player sets a secret, the other guesses it, and then they swap.

use super::source::{GuessSource, Synced};
use crate::format::Route;
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::screens::play::action::Move;
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::view::{Card, NextStep, PlayView, Scoreboard};
use crate::play::{Round, Setup, Taken};
use crate::player::items::pass_the_phone::PassThePhone;
use crate::player::store::Stored;
use crate::text::sentences;

impl GuessSource for PassThePhone {
    fn setup(&self) -> Setup {
        self.round.as_ref().map_or(self.setup, |round| *round.setup())
    }

    fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        self.round.as_mut()
    }

    /// The row is the next round's secret.
    fn submit(&mut self, row: &mut ActiveRow, env: &mut Environment) -> Outcome {
        let Some(secret) = row.checked_as_secret(&env.dictionary) else { return Outcome::Refused };
        self.round = Some(Round::new(env.set_puzzle(self.setup, secret)));
        GuessSource::save(self, env);
        Outcome::Changed
    }

    fn save(&self, env: &mut Environment) {
        Stored::save(self, &mut env.storage);
    }

    fn sync(&mut self, env: &mut Environment) -> Synced {
        let stored = Self::named(&mut env.storage, &self.name()).filter(|stored| stored != self);
        let Some(stored) = stored else { return Synced::Unchanged };
        let before = std::mem::replace(self, stored);
        let puzzles = before.round.as_ref().zip(self.round.as_ref());
        let is_same = puzzles.is_some_and(|(before, now)| before.puzzle() == now.puzzle());
        if is_same { Synced::MovedOn } else { Synced::Replaced }
    }

    fn describe(&self, view: &mut PlayView, page: &Page) {
        let text = page.text().of(&self.setup.game);
        let holder = if self.round.is_some() { self.guesser() } else { self.setter() };
        view.name(text.pass_title(), text);
        view.introduction =
            Some(text.mode_introduction(text.pass_title(), text.pass_explanation()));
        view.other_games = (!self.is_begun()).then_some(Route::PassThePhone);
        let can_set_again = self.round.as_ref().is_some_and(|round| !round.is_over());
        view.scoreboard = Some(Scoreboard { scores: self.scores(), holder, can_set_again });
        view.message.body = text.pass_message(self);
        match (&self.round, &mut view.board) {
            (None, Some(board)) => board.submit_label = Some(text.pass_hide()),
            (Some(round), _) if round.is_over() => {
                let points = text.pass_points(self.points(), self.guesser() + 1);
                view.card = Some(Card {
                    headline: text.headline(round),
                    score: Some(text.taken(round.setup(), Taken::of(round))),
                    lines: vec![sentences(&[&points, &text.pass_lead(self)])],
                    share: Some(
                        text.shared_pass_the_phone(self, page.device.public_address.as_deref()),
                    ),
                    next: Some(NextStep::Action(text.pass_swap(), Move::Swap.into())),
                    ..Card::default()
                });
            }
            _ => {}
        }
    }
}
