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

use crate::dictionary::Dictionary;
use hint::Hint;
use messages::{Reply, Request};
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

    /// Returns the job that answers a question.
    fn begin(&mut self, request: Request) -> Option<Job> {
        Some(match request {
            Request::Continue => return None,
            Request::Hint(setup, turns) => match Hint::new(&setup, &turns, &self.dictionary) {
                Ok(mut hint) => Box::new(move || hint.step()),
                Err(finding) => Box::new(move || Reply { percent: 100, finding: finding.clone() }),
            },
            Request::Review(setup, turns, secret) => {
                let mut reviewer = Reviewer::new(&setup, turns, &secret, &self.dictionary);
                Box::new(move || reviewer.step())
            }
        })
    }
}
