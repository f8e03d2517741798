//! Which work answers each question.

use super::boards::{BoardsHint, BoardsReviewer, OpenBoards};
use super::evaluate::evaluator::Evaluator;
use super::evaluate::position::Position;
use super::explore::fitting::fitting;
use super::explore::last_turn::LastTurn;
use super::explore::ranking::Ranking;
use super::explore::second_guesses::second_guesses;
use super::hint::advice::Hint;
use super::modes;
use super::protocol::{Finding, Reply, Request};
use super::puzzles::answer::grade_answer;
use super::puzzles::riddle::RiddleMaker;
use super::puzzles::{drill, exercise};
use super::review::reviewer::Reviewer;
use super::review::study::Study;
use crate::play::Mode;
use crate::scoring::Scoring;
use crate::words::{Dictionary, ListId, WordList};

/// Work that is done a step at a time, each step giving the answer so far.
type Job = Box<dyn FnMut(&mut Evaluator) -> Reply>;

/// Returns the reply of work that has nothing to show until it is done.
fn when_done(finding: Option<Finding>) -> Reply {
    Reply {
        percent: if finding.is_some() { 100 } else { 50 },
        finding: finding.unwrap_or_default(),
    }
}

/// Answers one question at a time, in short steps. To cancel one, ask another, or ask no more.
#[derive(Default)]
pub struct Coach {
    dictionary: Dictionary,
    evaluator: Evaluator,
    job: Option<Job>,
}

impl Coach {
    /// Returns a coach that has yet to be given any word list.
    pub fn without_words() -> Self {
        Self { dictionary: Dictionary::empty(), evaluator: Evaluator::default(), job: None }
    }

    /// Does one step of work. Returns nothing if there is no question to work on.
    pub fn answer(&mut self, request: Request) -> Option<Reply> {
        if request != Request::Continue {
            // The last job's memory is freed before the next one claims any.
            self.job = None;
            self.job = self.begin(request);
        }
        self.evaluator.resume();
        let reply = self.job.as_mut()?(&mut self.evaluator);
        self.job.take_if(|_| reply.percent == 100);
        Some(reply)
    }

    /// Adds a word list.
    pub fn learn(&mut self, id: impl Into<ListId>, list: WordList) {
        self.dictionary.insert(id, list);
    }

    /// Returns the job that answers a question.
    fn begin(&mut self, request: Request) -> Option<Job> {
        let dictionary = &self.dictionary;
        let finding = match request {
            Request::Continue => return None,
            Request::WordList(id, _) if dictionary.has(id) => return None,
            Request::WordList(id, packed) => {
                self.learn(id, WordList::unpack(id.length, &packed)?);
                return None;
            }
            Request::Hint(game) => match (game.setup.mode, game.setup.game.scoring()) {
                (Mode::Liar, Scoring::Order { max }) => {
                    Finding::Advice(modes::liar_advice(game.setup.game, max, &game.turns))
                }
                (Mode::Riddle(_), _) => {
                    modes::riddle_advice(game.setup.game, &game.turns, dictionary)
                }
                _ => match Hint::new(&game, dictionary) {
                    Ok(mut hint) => return Some(Box::new(move |evaluator| hint.step(evaluator))),
                    Err(culprits) => Finding::Conflict(culprits),
                },
            },
            Request::HintBoards(boards, chosen) => {
                match BoardsHint::new(OpenBoards::of(&boards, dictionary), chosen) {
                    Some(mut hint) => return Some(Box::new(move |_| hint.step())),
                    None => Finding::Conflict(Vec::new()),
                }
            }
            Request::ReviewBoards(game, secrets) => {
                let mut reviewer = BoardsReviewer::new(game, secrets, dictionary);
                return Some(Box::new(move |evaluator| reviewer.step(evaluator)));
            }
            Request::Study(game) => {
                let mut study = Study::new(&game, dictionary);
                return Some(Box::new(move |it| {
                    when_done(study.work(it).map(|()| Finding::Pending))
                }));
            }
            Request::Review(game, secret) if game.setup.mode == Mode::Classic => {
                let mut reviewer = Reviewer::new(game, secret, dictionary);
                return Some(Box::new(move |evaluator| reviewer.step(evaluator)));
            }
            Request::Review(game, secret) => {
                return Some(Box::new(modes::review(game, secret, dictionary)));
            }
            Request::LastTurn(game, secrets) => {
                let turn = LastTurn::new(game, secrets, dictionary)?;
                return Some(Box::new(move |evaluator| {
                    when_done(turn.work(evaluator).map(|found| Finding::Turn(found.into())))
                }));
            }
            Request::Ranking(boards, played) => {
                match Ranking::new(OpenBoards::of(&boards, dictionary), played) {
                    Some(mut ranking) => return Some(Box::new(move |it| ranking.step(it))),
                    None => Finding::Ranking(Vec::new()),
                }
            }
            Request::Fitting(game) => Finding::Fitting(fitting(&game, dictionary)),
            Request::SecondGuesses(game, opener) => {
                return Some(Box::new(second_guesses(Position::of(&game, dictionary), opener)));
            }
            Request::Answer { situation, guess, secret } => {
                let position = secret
                    .or(guess)
                    .into_iter()
                    .fold(Position::of(&situation, dictionary), Position::or_only);
                return Some(Box::new(move |evaluator| {
                    let found = grade_answer(evaluator, &position, guess, secret);
                    when_done(found.map(|found| Finding::Answer(found.into())))
                }));
            }
            Request::Exercise { setup, difficulty, seed } => {
                Finding::Exercise(exercise::make(setup, difficulty, seed, dictionary)?)
            }
            Request::Drill(setup, habit, seed) => {
                Finding::Drill(drill::fresh(setup, habit, seed, dictionary))
            }
            Request::Duel(setup) => {
                return Some(Box::new(modes::duel(setup, dictionary)));
            }
            Request::Riddle(setup, seed) => {
                let Mode::Riddle(level) = setup.mode else { return None };
                let (secret, given) =
                    RiddleMaker::new(setup.game, dictionary).make(level, seed.into());
                Finding::Riddle(secret, given)
            }
        };
        Some(Box::new(move |_| Reply { percent: 100, finding: finding.clone() }))
    }
}
