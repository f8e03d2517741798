//! Practising one position.

use super::source::GuessSource;
use crate::coach::protocol::{Finding, Grade, Request};
use crate::format::Route;
use crate::games::Objection;
use crate::page::common::Page;
use crate::page::environment::{Environment, Moment};
use crate::page::screens::play::action::{Input, PlayAction};
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::view::{DrillView, PlayView, Title};
use crate::play::Setup;
use crate::player::items::drills::{Drill, Try};
use crate::scoring::Code;

/// A drill, and the player's answer to it.
#[derive(Clone)]
pub struct DrillTry {
    /// The drill, as it stood when it was opened.
    pub drill: Drill,
    /// The guess that has been submitted.
    pub(super) answer: Option<Code>,
    /// When the answer was graded, once it has been.
    pub(super) graded_at: Option<Moment>,
    /// The first guess that was graded, and whether it counted. Only the first of a day does, as
    /// the coach's is then shown.
    first: Option<(Code, bool)>,
}

impl DrillTry {
    /// Returns a drill that has no answer yet.
    pub(super) fn new(drill: Drill) -> Self {
        Self { drill, answer: None, graded_at: None, first: None }
    }

    /// Tells whether no answer has been graded.
    pub(in crate::page::screens::play) fn is_untried(&self) -> bool {
        self.first.is_none()
    }

    /// Clears the answer away for another, if there is one.
    pub(super) fn try_again(&mut self, row: &mut ActiveRow) -> Outcome {
        let was_answered = self.answer.take().is_some();
        if was_answered {
            row.restart("");
            self.graded_at = None;
        }
        Outcome::Edited.only_if(was_answered)
    }

    /// Saves the result of the player's answer, if it is the day's first.
    pub(super) fn note_grade(&mut self, env: &mut Environment, grade: Grade) {
        self.graded_at = Some(env.moment());
        let Some(answer) = self.answer.filter(|_| self.is_untried()) else { return };
        let (day, drill) = (env.clock.today(), self.drill.clone().with_history(&mut env.storage));
        self.first = Some((answer, !drill.was_tried_on(day)));
        if !drill.was_tried_on(day) {
            let tried = Try { day, at: env.stamp(), is_passed: !grade.is_fault() };
            Drill { last_try: Some(tried), ..drill }.keep(&mut env.storage);
        }
    }
}

impl GuessSource for DrillTry {
    fn setup(&self) -> Setup {
        self.drill.situation.setup
    }

    fn edit(&mut self, row: &mut ActiveRow, input: Input) -> Outcome {
        let last = self.drill.situation.turns.last().map(|turn| turn.guess);
        self.try_again(row).max(row.take(input, last))
    }

    fn submit(&mut self, row: &mut ActiveRow, env: &mut Environment) -> Outcome {
        let (game, turns) = (row.game, &self.drill.situation.turns);
        self.answer = row.checked(|text| {
            let guess = game.read(text)?;
            if turns.iter().any(|turn| turn.guess == guess) {
                return Err(Objection::AlreadyTried(guess));
            }
            game.allow(&guess, turns, &env.dictionary).map(|()| guess)
        });
        if self.answer.is_some() { Outcome::Changed } else { Outcome::Refused }
    }

    fn question(&self) -> Option<Request> {
        let situation = self.drill.situation.clone();
        Some(match self.answer {
            Some(guess) => Request::Grade(situation, guess),
            None => Request::Hint(situation),
        })
    }

    fn describe(&self, view: &mut PlayView, page: &Page) {
        let (Drill { situation, mistake, .. }, game) =
            (&self.drill, &self.drill.situation.setup.game);
        let (text, played) = (page.text().of(game), mistake.map(|mistake| mistake.0));
        view.title = Title::Back(text.statistics(), Route::Stats(game.kind()), text.drills());
        view.actions.next = Some((text.skip_drill(), PlayAction::NextDrill));
        view.message.body = match (&page.coach.progress().finding, played) {
            (Finding::GradedGuess(found), _) => {
                let counts = self.first == self.answer.map(|answer| (answer, true));
                text.drill_result(counts, !found.grade.is_fault())
            }
            _ if self.drill.was_tried_on(page.day.date) => text.drill_again_today().into(),
            _ if self.drill.was(false) => text.drill_again().into(),
            (_, Some(_)) if game.is_coloured() => text.drill_own_drawn().into(),
            (_, Some(played)) => text.drill_own(&text.code(game, &played)),
            (_, None) => text.drill_fresh().into(),
        };
        view.panel.drill =
            Some(DrillView { played: played.filter(|_| game.is_coloured()), answer: self.answer });
        if let Some(board) = &mut view.board {
            (board.turns, board.turns_left) = (situation.turns.clone(), situation.turns_left());
        }
    }
}
