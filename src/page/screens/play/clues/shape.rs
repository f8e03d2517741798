//! Entering clues, as the play screen sees it.

use super::assistant::Assistant;
use super::coach_guesses::CoachGuessing;
use super::source::ClueSource;
use crate::coach::protocol::Request;
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::finished::Finished;
use crate::page::form::Purpose;
use crate::page::screens::play::action::Move;
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::panel::Asked;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::shape::Shape;
use crate::page::screens::play::view::{BoardView, PlayView};
use crate::play::{Setup, Status};
use crate::player::items::assistant_game::AssistantGame;
use crate::player::items::coach_guesses::CoachGuesses;

/// Whose guesses the player gives the clues to.
#[derive(Clone)]
pub enum Guesser {
    /// Their own, in a game that they are playing elsewhere.
    Player(Assistant),
    /// The coach's, at a secret that they have thought of.
    Coach(CoachGuessing),
}

impl Guesser {
    /// Returns what it does.
    fn get(&self) -> &dyn ClueSource {
        match self {
            Self::Player(source) => source,
            Self::Coach(source) => source,
        }
    }

    /// Returns what it does, to change it.
    fn get_mut(&mut self) -> &mut dyn ClueSource {
        match self {
            Self::Player(source) => source,
            Self::Coach(source) => source,
        }
    }
}

/// A game in which the player gives the clues.
#[derive(Clone)]
pub struct EnteringClues {
    /// Whose guesses they are.
    pub guesser: Guesser,
    /// The player's next guess, or the secret that they are telling the coach.
    row: ActiveRow,
}

impl EnteringClues {
    /// Carries on with a game that is played elsewhere.
    pub(in crate::page::screens::play) fn assistant(game: AssistantGame) -> Self {
        Self {
            row: ActiveRow::new(game.setup.game, ""),
            guesser: Guesser::Player(Assistant::new(game)),
        }
    }

    /// Carries on with a game in which the coach guesses.
    pub(in crate::page::screens::play) fn coach_guesses(game: CoachGuesses) -> Self {
        Self {
            row: ActiveRow::new(game.setup.game, ""),
            guesser: Guesser::Coach(CoachGuessing::new(game)),
        }
    }

    /// Counts a second, and returns whether the player may see a difference.
    pub(in crate::page::screens::play) fn tick(&mut self) -> bool {
        if let Guesser::Player(assistant) = &mut self.guesser { assistant.tick() } else { false }
    }

    /// Empties the row after a change to the game, unless it holds a guess that still suits it.
    fn follow(&mut self, outcome: Outcome) -> Outcome {
        let game = self.setup().game;
        let is_secret = matches!(self.guesser, Guesser::Coach(_));
        if game != self.row.game || (is_secret && outcome == Outcome::Changed) {
            self.row = ActiveRow::new(game, "");
        }
        outcome
    }
}

impl Shape for EnteringClues {
    fn setup(&self) -> Setup {
        match &self.guesser {
            Guesser::Player(assistant) => assistant.game.setup,
            Guesser::Coach(coach) => coach.game.setup,
        }
    }

    fn purpose(&self) -> Purpose {
        match self.guesser {
            Guesser::Player(_) => Purpose::Assist,
            Guesser::Coach(_) => Purpose::CoachGuesses,
        }
    }

    fn row(&self) -> &ActiveRow {
        &self.row
    }

    fn row_mut(&mut self) -> &mut ActiveRow {
        &mut self.row
    }

    fn status(&self) -> Status {
        match &self.guesser {
            Guesser::Player(_) => Status::Started,
            Guesser::Coach(coach) => coach.status(),
        }
    }

    fn finished(&self) -> Option<Finished> {
        self.guesser.get().solved().map(Finished::external)
    }

    fn make(&mut self, env: &mut Environment, made: Move) -> Outcome {
        let outcome = self.guesser.get_mut().make(&mut self.row, env, made);
        self.follow(outcome)
    }

    fn sync(&mut self, env: &mut Environment) -> Outcome {
        let has_changed = self.guesser.get_mut().sync(&mut env.storage);
        self.follow(Outcome::Changed.only_if(has_changed))
    }

    fn restart(&mut self, env: &mut Environment, setup: Option<Setup>) -> bool {
        let is_loss = self.guesser.get_mut().restart(&mut env.storage, setup);
        self.row = ActiveRow::new(self.setup().game, "");
        is_loss
    }

    fn restore(&mut self, env: &mut Environment) {
        self.guesser.get_mut().restore(&mut env.storage);
    }

    fn question(&self, asked: Asked) -> Option<Request> {
        self.guesser.get().question(asked)
    }

    fn hear(&mut self, page: &mut Page) {
        if let (Guesser::Coach(coach), Some(finding)) = (&mut self.guesser, page.coach.answer()) {
            coach.hear(finding);
        }
    }

    /// The assistant takes a clue as set once the next guess is begun.
    fn depends_on_row(&self) -> bool {
        self.row.is_empty()
    }

    fn describe(&self, view: &mut PlayView, page: &Page) {
        view.board = Some(BoardView::of_row(&self.row, view.setup.mode, view.status));
        self.guesser.get().describe(&self.row, view, page);
    }
}
