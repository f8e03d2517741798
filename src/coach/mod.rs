//! The coach. It is told the rules and the clues, and only a review is told the secret.

pub mod analysis;
pub mod book;
pub mod command;
pub mod engine;
pub mod explain;
pub mod field;
pub mod hint;
pub mod messages;
pub mod review;
pub mod strategy;
pub mod variants;

use crate::dictionary::{Dictionary, WordList};
use crate::games::Game;
use crate::modes::Mode;
use crate::modes::riddle::Setter;
use crate::puzzle::Setup;
use hint::Hint;
use messages::{Finding, Reply, Request};
use review::Reviewer;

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
            Request::Words(length, packed) => {
                self.learn(length as usize, WordList::unpack(length as usize, &packed).ok()?);
                return None;
            }
            Request::Hint(Setup { mode: Mode::Liar, game: Game::Numbers(game), .. }, turns) => {
                Finding::Advice(variants::liar_advice(game, &turns))
            }
            Request::Hint(Setup { mode: Mode::Riddle(_), game, .. }, clues) => {
                Finding::Advice(variants::riddle_advice(game, &clues, dictionary))
            }
            Request::Hint(setup, turns) => match Hint::new(&setup, &turns, dictionary) {
                Ok(mut hint) => return Some(Box::new(move || hint.step())),
                Err(conflict) => conflict,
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
                let mut query = String::new();
                Setter::new(setup, dictionary).set(level, seed.into()).write(&mut query);
                Finding::Riddle(query)
            }
        };
        Some(Box::new(move || Reply { percent: 100, finding: finding.clone() }))
    }
}
