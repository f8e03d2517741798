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
    /// For each length that has been downloaded, the message that supplies its words.
    lists: Vec<(usize, Vec<u8>)>,
    /// Whether the worker is missing or has crashed.
    pub has_failed: bool,
}

impl Consultation {
    /// Asks a question, unless it is the one that is already open. Any other is dropped.
    pub fn follow(&mut self, question: Option<Request>) {
        if question != self.question {
            (self.question, self.reply, self.has_failed) = (question, None, false);
            self.ticket += 1;
            if let Some(question) = &self.question {
                // The worker may be a new one, so it is given the words each time.
                let length = question.setup().and_then(|setup| setup.game.word_length());
                if let Some((_, words)) = self.lists.iter().find(|list| Some(list.0) == length) {
                    host::ask(words);
                }
                host::ask(&encode(self.ticket, question));
            }
        }
    }

    /// Keeps the packed words of one length for the worker.
    pub fn learn(&mut self, length: usize, packed: String) {
        self.lists.push((length, encode(0, &Request::Words(length as u32, packed))));
    }

    /// Takes a message from the worker, or with `None`, the news that it has failed.
    #[inline(never)]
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
