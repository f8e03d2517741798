//! The page's side of the talk with the coach's worker.

use crate::browser::host;
use hunch::coach::messages::{Finding, Reply, Request, decode, encode};

/// The question that the screen needs answered, and the answer so far.
#[derive(Default)]
pub struct Consultation {
    /// The number of the question, by which late answers to earlier ones are known.
    ticket: u32,
    question: Option<Request>,
    reply: Option<Reply>,
    /// Whether the worker is missing or has crashed.
    pub has_failed: bool,
}

impl Consultation {
    /// Asks a question, unless it is the one that is already open. Any other is dropped.
    pub fn follow(&mut self, question: Option<Request>) {
        if question != self.question {
            *self = Self { ticket: self.ticket + 1, question, ..Self::default() };
            if let Some(question) = &self.question {
                host::ask(&encode(self.ticket, question));
            }
        }
    }

    /// Takes a message from the worker, or with `None`, the news that it has failed.
    pub fn hear(&mut self, message: Option<Vec<u8>>) {
        let Some(message) = message else {
            self.has_failed = self.question.is_some() && self.percent() < 100;
            return;
        };
        if let Some((_, reply)) = decode::<Reply>(&message).filter(|heard| heard.0 == self.ticket) {
            if reply.percent < 100 {
                host::ask(&encode(self.ticket, &Request::Continue));
            }
            self.reply = Some(reply);
        }
    }

    /// Returns how much of the work is done.
    pub fn percent(&self) -> u8 {
        self.reply.as_ref().map_or(0, |reply| reply.percent)
    }

    /// Returns what has been found so far.
    pub fn finding(&self) -> Option<&Finding> {
        self.reply.as_ref().map(|reply| &reply.finding)
    }
}
