//! Guessing, as the play screen sees it.

use super::source::{GuessSource, Synced};
use super::state::{Guessing, Latest, Source};
use super::turns::SLICE;
use crate::coach::protocol::{Finding, Request};
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::finished::Finished;
use crate::page::form::Purpose;
use crate::page::recent_reviews;
use crate::page::screens::play::action::Move;
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::panel::Asked;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::shape::Shape;
use crate::page::screens::play::view::{BoardView, Duel, PlayView};
use crate::play::{Mode, Round, Setup, Situation, Status};
use crate::player::items::pass_the_phone::PassThePhone;
use crate::scoring::has_spare_letter;
use crate::text::{Text, sentences};

impl Shape for Guessing {
    fn setup(&self) -> Setup {
        self.source.get().setup()
    }

    fn purpose(&self) -> Purpose {
        match self.source {
            Source::PassThePhone(_) => Purpose::PassThePhone,
            Source::FriendSecret(_) => Purpose::Compose,
            Source::Saved(_) | Source::Replay(_) | Source::Exercise(_) => Purpose::Play,
        }
    }

    fn row(&self) -> &ActiveRow {
        &self.row
    }

    fn row_mut(&mut self) -> &mut ActiveRow {
        &mut self.row
    }

    fn status(&self) -> Status {
        match self.source {
            Source::Exercise(_) => Status::Playing,
            _ => self.round().map_or(Status::Started, Round::status),
        }
    }

    fn finished(&self) -> Option<Finished> {
        self.source.get().finished()
    }

    fn make(&mut self, env: &mut Environment, made: Move) -> Outcome {
        match (made, &mut self.source) {
            (Move::Input(input), _) => self.take(env, input),
            (Move::Enter | Move::Submit, _) => self.submit(env),
            (Move::Think, _) => self.think(env, SLICE),
            (Move::GiveUp, Source::Exercise(tried)) => tried.give_up(&mut self.row),
            (Move::GiveUp, _) => self.give_up(env),
            (Move::Undo, Source::Exercise(tried)) => tried.try_again(&mut self.row),
            (made @ (Move::Swap | Move::SetAgain), Source::PassThePhone(game))
                if game.round().is_some_and(|round| round.is_over() == (made == Move::Swap)) =>
            {
                if game.sync(env) == Synced::Unchanged {
                    game.leave_round();
                    game.save(env);
                }
                self.lay_out("");
                self.notes = Default::default();
                Outcome::Changed
            }
            _ => Outcome::Ignored,
        }
    }

    fn sync(&mut self, env: &mut Environment) -> Outcome {
        Outcome::Changed.only_if(self.catch_up(env) != Synced::Unchanged)
    }

    fn restart(&mut self, env: &mut Environment, setup: Option<Setup>) -> bool {
        let Source::PassThePhone(last) = &self.source else { return false };
        let was_begun = last.is_begun();
        *self = Self::new(Source::PassThePhone(PassThePhone::new(setup.unwrap_or(last.setup))));
        self.save(env);
        was_begun
    }

    fn restore(&mut self, env: &mut Environment) {
        self.lay_out(&self.row.draft.text());
        self.save(env);
        if let Some(saved) = self.saved() {
            self.notes.peg_notes.save(&mut env.storage, &saved.record);
        }
    }

    fn question(&self, asked: Asked) -> Option<Request> {
        let source = self.source.get();
        let Some(round) = source.round() else { return source.question() };
        let (setup, is_external) = (*round.setup(), source.has_external_secret());
        match asked {
            Asked::Hint { .. } => {
                Some(Request::hint(Situation::of_boards(round, is_external), self.chosen()?))
            }
            Asked::Clues => Request::review(round, is_external),
            _ if setup.mode == Mode::Adversary => {
                self.to_beat.is_none().then_some(Request::Duel(setup))
            }
            _ if !setup.is_scored() => None,
            _ if round.is_over() => Request::review(round, is_external),
            // The coach gets ahead with the review, but not until the player has made a move. A
            // range of numbers is reviewed with no search.
            _ if self.played_at.is_none() || !setup.is_studied() => None,
            _ if setup.game.scoring().is_order() => None,
            _ => Some(Request::Study(Situation::of(round, is_external))),
        }
    }

    fn hear(&mut self, page: &mut Page) {
        match (page.coach.answer(), &mut self.source) {
            (Some(Finding::Score(guesses)), _) => self.to_beat = Some(*guesses),
            (_, Source::Exercise(tried)) => tried.hear(page),
            (_, Source::Saved(saved)) => {
                _ = recent_reviews::keep_summary(&saved.record.round, page)
            }
            _ => {}
        }
    }

    fn depends_on_row(&self) -> bool {
        match &self.source {
            Source::Exercise(tried) => tried.is_answered(),
            Source::FriendSecret(_) => true,
            _ => self.notes.tool.is_some(),
        }
    }

    fn describe(&self, view: &mut PlayView, page: &Page) {
        let text = page.text().of(&view.setup.game);
        let mut board = BoardView::of_row(&self.row, view.setup.mode, view.status);
        board.is_just_played = self.played_at.is_some();
        if let Some(round) = self.round() {
            board.show(round, self.chosen());
            board.notes = Some(self.notes);
            let headline = text.headline(round);
            view.message.body = match round.turns() {
                _ if round.is_over() => headline,
                [] if round.setup().is_own() => sentences(&[&headline, text.own_notice()]),
                [_] if board.has_marks_on_keys() => sentences(&[text.key_corners(), &headline]),
                _ => headline,
            };
            (view.has_legend, view.actions.has_hint) = (true, !round.is_over());
            view.actions.give_up = round.can_be_given_up().then(|| match round.setup().mode {
                // There is no secret to spoil, so this can be undone.
                Mode::Adversary => (text.give_up(), Move::GiveUp),
                _ => (text.give_up(), Move::Ask(Asked::GiveUp)),
            });
            view.actions.has_rules = round.clues().is_empty();
            view.actions.give_up.take_if(|_| view.panel.asked == Asked::GiveUp);
            view.has_spare_letter = round
                .boards()
                .iter()
                .flat_map(|it| round.clues_on(it))
                .any(|it| has_spare_letter(&it));
            view.duel = (round.setup().mode == Mode::Adversary).then(|| self.duel(round, page));
            view.panel.clues = Some(round.listed(&round.clues()));
            view.panel.chosen = board.chosen.filter(|_| !board.panes.is_empty());
        }
        view.board = Some(board);
        self.source.get().describe(view, page);
        if let Some(tool) = self.notes.tool {
            view.message.say(&text.tool_use(tool.name()));
        }
    }
}

impl Guessing {
    /// Returns how the adversary stands in a round.
    fn duel(&self, round: &Round, page: &Page) -> Duel {
        let (text, all) = (page.text(), round.game().secret_count(&page.env.dictionary));
        let left = round.dodges().last().copied().unwrap_or(all).clamp(1, all);
        Duel {
            left: if self.is_thinking() {
                text.thinking().into()
            } else {
                text.secrets_left_of(left, all)
            },
            share: (1000 * left / all) as usize,
            to_beat: self.to_beat.map(|guesses| text.coach_takes(guesses)),
        }
    }

    /// Returns what a screen reader should say: the notes while a tool is in hand, or else what
    /// there is to say `of_row`, of the board that has just been picked, or of the last guess.
    pub(in crate::page::screens::play) fn narration(
        &self,
        of_row: Option<String>,
        text: Text,
    ) -> Option<String> {
        let (Some(round), ActiveRow { game, draft, .. }) = (self.round(), &self.row) else {
            return of_row;
        };
        if let Some(tool) = self.notes.tool {
            return Some(text.peg_notes(game, &self.notes.peg_notes, tool, draft.marked_hole()));
        }
        match self.latest {
            Latest::Row => of_row,
            Latest::Board => {
                let index = self.chosen()?;
                Some(text.board_summary(game, index, round.panes().get(index)?))
            }
            Latest::Turn => Some(text.last_clues(round, self.chosen())),
        }
    }
}
