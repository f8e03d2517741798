//! Answering one drill or riddle.

use super::source::GuessSource;
use crate::coach::protocol::{Finding, GradedAnswer, Request};
use crate::format::Route;
use crate::games::{Objection, Strictness};
use crate::page::common::Page;
use crate::page::environment::{Environment, Moment};
use crate::page::exercise::{Counted, Course, Exercise};
use crate::page::screens::play::action::{Input, Move, PlayAction};
use crate::page::screens::play::outcome::Outcome;
use crate::page::screens::play::row::ActiveRow;
use crate::page::screens::play::view::{ExerciseView, PlayView, Title, Verdict};
use crate::play::{Refusal, Setup};
use crate::player::items::drills::Drill;
use crate::scoring::{Code, Turn};
use crate::text::Text;

/// What the player has answered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Guess(Code),
    GivenUp,
}

/// An exercise, and the player's answer to it.
#[derive(Clone)]
pub struct ExerciseTry {
    /// The exercise.
    pub exercise: Exercise,
    answer: Option<Answer>,
    /// What the coach makes of the answer to a drill, once that is known.
    graded: Option<GradedAnswer>,
    /// When the answer was graded, once it has been.
    pub(super) graded_at: Option<Moment>,
    /// The first answer, once it has been counted. Later ones are free, as the coach's has been shown.
    first: Option<(Answer, Counted)>,
    /// The question that sets the next exercise, which the coach works on while the player reads.
    upcoming: Option<Request>,
}

impl ExerciseTry {
    /// Returns an exercise that has no answer, unless its run has one that is yet to be graded.
    pub(super) fn new(exercise: Exercise) -> Self {
        let game = exercise.drill.situation.setup.game;
        let ungraded = if let Course::Run(_, run) = &exercise.course { run.ungraded } else { None };
        let ungraded =
            ungraded.filter(|it| !exercise.is_riddle() && game.read(&it.to_string()).is_ok());
        let answer = ungraded.map(Answer::Guess);
        Self { exercise, answer, graded: None, graded_at: None, first: None, upcoming: None }
    }

    /// Returns the guess that has been submitted.
    pub(super) fn guess(&self) -> Option<Code> {
        if let Some(Answer::Guess(guess)) = self.answer { Some(guess) } else { None }
    }

    /// Tells whether an answer is on the board.
    pub(in crate::page::screens::play) fn is_answered(&self) -> bool {
        self.answer.is_some()
    }

    /// Tells whether no answer has been counted.
    pub(in crate::page::screens::play) fn is_untried(&self) -> bool {
        self.first.is_none()
    }

    /// Tells whether the answer passes, once that is known. Only a guess at a drill waits for the coach.
    fn is_passed(&self) -> Option<bool> {
        match self.answer? {
            Answer::GivenUp => Some(false),
            Answer::Guess(guess) if self.exercise.is_riddle() => {
                Some(Some(guess) == self.exercise.drill.secret)
            }
            Answer::Guess(_) => self.graded.as_ref().map(GradedAnswer::is_passed),
        }
    }

    /// Tells whether the answer must stay: it is a riddle's, or one that is yet to be counted.
    fn is_final(&self) -> bool {
        self.is_answered() && (self.exercise.is_riddle() || self.is_untried())
    }

    /// Clears the answer away for another, if it may be.
    pub(super) fn try_again(&mut self, row: &mut ActiveRow) -> Outcome {
        let is_cleared = !self.is_final() && self.answer.take().is_some();
        if is_cleared {
            row.restart("");
            (self.graded, self.graded_at) = (None, None);
        }
        Outcome::Edited.only_if(is_cleared)
    }

    /// Takes a miss in place of an answer.
    pub(super) fn give_up(&mut self, row: &mut ActiveRow) -> Outcome {
        if self.is_answered() {
            return Outcome::Ignored;
        }
        row.restart("");
        self.answer = Some(Answer::GivenUp);
        Outcome::Changed
    }

    /// Takes the coach's reply.
    pub(super) fn hear(&mut self, page: &mut Page) {
        if let Some(Finding::Answer(graded)) = page.coach.answer() {
            self.graded = Some((**graded).clone());
            self.settle(page);
        }
    }

    /// Counts the answer if it is the first, as soon as it is known whether it passes.
    pub(in crate::page::screens::play) fn settle(&mut self, page: &mut Page) {
        let Some((answer, is_passed)) = self.answer.zip(self.is_passed()) else { return };
        self.graded_at.get_or_insert(page.env.moment());
        if self.is_untried() {
            self.first = Some((answer, self.exercise.count(is_passed, &mut page.env)));
            self.upcoming = self.exercise.course.next_question(page);
        }
    }

    /// Says what the player is to do, or how their answer went.
    fn message(&self, text: Text, page: &Page) -> String {
        let (drill, game) = (&self.exercise.drill, &self.exercise.drill.situation.setup.game);
        let comes_back =
            !self.exercise.is_riddle() && !matches!(self.exercise.course, Course::Run(..));
        let counts = self.first.is_some_and(|it| Some(it.0) == self.answer && it.1.is_first_today);
        match (self.is_passed(), drill.mistake) {
            (Some(is_passed), _) => {
                text.drill_result(counts && (is_passed || comes_back), is_passed)
            }
            _ if !self.is_untried() => text.another_look().into(),
            _ if self.exercise.is_riddle() => text.riddle_invitation(1u32),
            _ if drill.was_tried_on(page.day.date) => text.drill_again_today().into(),
            _ if drill.was(false) => text.drill_again().into(),
            (_, Some(_)) if game.is_coloured() => text.drill_own_drawn().into(),
            (_, Some((played, _))) => text.drill_own(&text.code(game, &played)),
            (_, None) => text.drill_fresh().into(),
        }
    }

    /// Returns what is to be shown of the answer, once there is anything.
    fn verdict(&self, text: Text) -> Option<Verdict> {
        let Drill { situation, secret, .. } = &self.exercise.drill;
        let (game, answer) = (situation.setup.game, self.answer?);
        let Some(secret) = secret.filter(|_| self.exercise.is_riddle()) else {
            return self.graded.clone().map(Box::new).map(Verdict::Drill);
        };
        let guess = self.guess().filter(|_| answer != Answer::Guess(secret));
        let broken =
            |guess| Strictness::Strict.check(game.scoring(), &guess, &situation.turns).err();
        let objection = guess.and_then(broken);
        Some(Verdict::Riddle {
            secret,
            is_solved: answer == Answer::Guess(secret),
            wrong: guess.map(|guess| Turn { guess, clue: game.score(&guess, &secret) }),
            reason: objection.map_or(text.only_fit().into(), |objection| {
                text.refusal(&Refusal { game, objection })
            }),
        })
    }
}

impl GuessSource for ExerciseTry {
    fn setup(&self) -> Setup {
        self.exercise.drill.situation.setup
    }

    fn edit(&mut self, row: &mut ActiveRow, input: Input) -> Outcome {
        if self.is_final() {
            return Outcome::Ignored;
        }
        let last = self.exercise.drill.situation.turns.last().map(|turn| turn.guess);
        self.try_again(row).max(row.take(input, last))
    }

    fn submit(&mut self, row: &mut ActiveRow, env: &mut Environment) -> Outcome {
        if self.is_answered() {
            return Outcome::Ignored;
        }
        let (game, turns) = (row.game, &self.exercise.drill.situation.turns);
        let checked = row.checked(|text| {
            let guess = game.read(text)?;
            if turns.iter().any(|turn| turn.guess == guess) {
                return Err(Objection::AlreadyTried(guess));
            }
            game.allow(&guess, turns, &env.dictionary).map(|()| guess)
        });
        let Some(guess) = checked else { return Outcome::Refused };
        if self.is_untried() {
            self.exercise.course.note_answer(guess, &mut env.storage);
        }
        self.answer = Some(Answer::Guess(guess));
        Outcome::Changed
    }

    fn question(&self) -> Option<Request> {
        let Drill { situation, secret, .. } = self.exercise.drill.clone();
        match self.answer {
            _ if self.exercise.is_riddle() || self.graded.is_some() => self.upcoming.clone(),
            Some(_) => Some(Request::Answer { situation, guess: self.guess(), secret }),
            None => Some(Request::Hint(situation)),
        }
    }

    fn describe(&self, view: &mut PlayView, page: &Page) {
        let Exercise { drill: Drill { situation, mistake, .. }, course, .. } = &self.exercise;
        let (game, is_riddle) = (&situation.setup.game, self.exercise.is_riddle());
        let text = page.text().of(game);
        view.title = match course {
            Course::Practice(_) => Title::Back(text.train(), Route::Train, text.exercises()),
            Course::Workout(..) => Title::Back(text.today(), Route::Today, text.workout()),
            Course::Run(..) => Title::Back(text.train(), Route::Train, text.run()),
        };
        let onward = if course.is_over() { text.see_result() } else { text.next_exercise() };
        let verdict = self.verdict(text);
        (view.actions.give_up, view.actions.next) = match course {
            _ if verdict.is_some() || self.is_final() => (None, None),
            _ if !self.is_untried() => (None, Some((onward, PlayAction::NextExercise))),
            Course::Practice(_) => (None, Some((text.skip_drill(), PlayAction::NextExercise))),
            _ => (Some((text.give_up(), Move::GiveUp)), None),
        };
        view.message.body = self.message(text, page);
        let counted = self.first.filter(|first| Some(first.0) == self.answer);
        view.panel.exercise = Some(ExerciseView {
            course: course.clone(),
            played: mistake.map(|mistake| mistake.0).filter(|_| game.is_coloured()),
            is_riddle,
            is_answered: self.is_answered(),
            verdict,
            step: counted.and_then(|first| first.1.step),
            onward,
        });
        if let Some(board) = &mut view.board {
            (board.turns, board.turns_left) = (situation.turns.clone(), situation.turns_left());
            board.given = if is_riddle { situation.turns.len() } else { 0 };
        }
    }
}
