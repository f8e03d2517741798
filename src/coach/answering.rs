//! Which work answers each question.

use super::hint::Hint;
use super::messages::{Finding, Reply, Request};
use super::review::Reviewer;
use super::riddle::RiddleMaker;
use super::variants;
use crate::play::Mode;
use crate::scoring::Scoring;
use crate::words::{Dictionary, WordList};

/// Work that is done a step at a time, each step giving the answer so far.
type Job = Box<dyn FnMut() -> Reply>;

/// Answers one question at a time, in short steps. To cancel one, ask another, or ask no more.
#[derive(Default)]
pub struct Coach {
    dictionary: Dictionary,
    job: Option<Job>,
}

impl Coach {
    /// Does one step of work. Returns nothing if there is no question to work on.
    pub fn answer(&mut self, request: Request) -> Option<Reply> {
        if request != Request::Continue {
            // The last job's memory is freed before the next one claims any.
            self.job = None;
            self.job = self.begin(request);
        }
        let reply = self.job.as_mut()?();
        self.job.take_if(|_| reply.percent == 100);
        Some(reply)
    }

    /// Adds the words of one length.
    pub fn learn(&mut self, length: usize, list: WordList) {
        self.dictionary.insert(length, list);
    }

    /// Returns the job that answers a question.
    fn begin(&mut self, request: Request) -> Option<Job> {
        let dictionary = &self.dictionary;
        let finding = match request {
            Request::Continue => return None,
            Request::WordList(length, packed) => {
                self.learn(length as usize, WordList::unpack(length as usize, &packed)?);
                return None;
            }
            Request::Hint(setup, turns) => match (setup.mode, setup.game.scoring()) {
                (Mode::Liar, Scoring::Order { max }) => {
                    Finding::Advice(variants::liar_advice(setup.game, max, &turns))
                }
                (Mode::Riddle(_), _) => variants::riddle_advice(setup.game, &turns, dictionary),
                _ => match Hint::new(&setup, &turns, dictionary) {
                    Ok(mut hint) => return Some(Box::new(move || hint.step())),
                    Err(culprits) => Finding::Conflict(culprits),
                },
            },
            Request::Review(setup, turns, secret) if setup.mode == Mode::Classic => {
                let mut reviewer = Reviewer::new(&setup, turns, &secret, dictionary);
                return Some(Box::new(move || reviewer.step()));
            }
            Request::Review(setup, turns, secret) => {
                return Some(Box::new(variants::review(setup, turns, secret, dictionary.clone())));
            }
            Request::Duel(setup) => {
                return Some(Box::new(variants::duel(setup, dictionary.clone())));
            }
            Request::Riddle(setup, seed) => {
                let Mode::Riddle(level) = setup.mode else { return None };
                let (secret, given) =
                    RiddleMaker::new(setup.game, dictionary).make(level, seed.into());
                Finding::Riddle(secret, given)
            }
        };
        Some(Box::new(move || Reply { percent: 100, finding: finding.clone() }))
    }
}
