//! The page's side of the talk with the coach's worker.

use super::effect::Effect;
use super::wait::Wait;
use crate::coach::protocol::{Finding, Reply, Request, Review, decode, encode};
use crate::words::ListId;
use std::mem::discriminant;

/// The ticks of the clock for which a result waits for its scores before it can be shared.
const BRIEF_TICKS: u8 = 3;

/// How far the coach has come with a question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CoachReply {
    /// What has been found so far.
    pub finding: Finding,
    /// How much of the work is done.
    pub percent: u8,
    /// Whether the worker is missing, has crashed or has fallen silent.
    pub has_failed: bool,
    /// How often the clock has ticked since the question was asked.
    pub ticks: u8,
}

impl CoachReply {
    /// Tells whether the finding is final.
    pub fn is_done(&self) -> bool {
        self.percent == 100
    }

    /// Tells whether it is worth waiting a moment more for an answer.
    pub fn is_imminent(&self) -> bool {
        !self.is_done() && !self.has_failed && self.ticks < BRIEF_TICKS
    }

    /// Returns the review, once it has its scores.
    pub fn review(&self) -> Option<&Review> {
        if let Finding::Review(review) = &self.finding { Some(review) } else { None }
    }
}

/// The question that the screen needs answered, and the answer so far.
#[derive(Default)]
pub struct CoachClient {
    /// The number of the question, by which late answers to earlier ones are known.
    ticket: u32,
    question: Option<Request>,
    progress: CoachReply,
    /// The last earlier question of each kind, with how far the coach came with it.
    earlier: Vec<(Request, CoachReply)>,
    /// How long the worker has owed a reply, to this question and to those before it.
    silence: Wait,
    /// For each list that has been downloaded, the message that supplies its words.
    lists: Vec<(ListId, Vec<u8>)>,
}

impl CoachClient {
    /// Asks a question, unless it is the one that is already open. Any other is dropped.
    pub(super) fn follow(&mut self, question: Option<Request>, effects: &mut Vec<Effect>) {
        if question == self.question {
            return;
        }
        self.forget();
        if let Some(question) = &question {
            if self.silence.has_failed() {
                effects.push(Effect::StopCoach);
                self.silence = Wait::default();
            }
            // The worker may be a new one, so it is given the words each time.
            let needed = question.setup().and_then(|setup| setup.game.word_list());
            let words = self.lists.iter().find(|list| Some(list.0) == needed);
            effects.extend(words.map(|list| Effect::Ask(list.1.clone())));
            effects.push(Effect::Ask(encode(self.ticket, question)));
        }
        self.question = question;
    }

    /// Drops the open question, so that it is asked afresh if it is still wanted.
    pub(super) fn forget(&mut self) {
        let reply = std::mem::take(&mut self.progress);
        if let Some(question) = self.question.take()
            && reply.percent > self.reply_to(&question).map_or(0, |known| known.percent)
        {
            self.earlier.retain(|earlier| discriminant(&earlier.0) != discriminant(&question));
            self.earlier.push((question, reply));
        }
        self.ticket += 1;
    }

    /// Returns the furthest that the coach has come with a question, now or when it was last asked.
    pub fn reply_to(&self, question: &Request) -> Option<&CoachReply> {
        let earlier = self.earlier.iter().find(|it| it.0 == *question).map(|it| &it.1);
        let open = (self.question.as_ref() == Some(question)).then_some(&self.progress);
        earlier.into_iter().chain(open).max_by_key(|reply| reply.percent)
    }

    /// Returns what has been found for a question, once that is final.
    pub fn answer_to(&self, question: &Request) -> Option<&Finding> {
        self.reply_to(question).filter(|reply| reply.is_done()).map(|reply| &reply.finding)
    }

    /// Returns the first of some questions that has no final answer.
    pub(super) fn first_unanswered(&self, questions: Vec<Request>) -> Option<Request> {
        questions.into_iter().find(|question| self.answer_to(question).is_none())
    }

    /// Counts a second, and gives the question up if the worker has been silent for too long.
    /// Returns whether the player may see a difference.
    pub(super) fn tick(&mut self) -> bool {
        let is_busy = self.is_busy();
        if is_busy {
            self.silence.tick();
            self.progress.ticks = self.progress.ticks.saturating_add(1);
            self.progress.has_failed = self.silence.has_failed();
        }
        is_busy && !self.is_working_ahead()
    }

    /// Tells whether the coach is getting ahead with a review, which the player does not see.
    pub(super) fn is_working_ahead(&self) -> bool {
        matches!(self.question, Some(Request::Study(_)))
    }

    /// Tells whether a question is open, and has neither been answered nor failed.
    fn is_busy(&self) -> bool {
        self.question.is_some() && self.answer().is_none() && !self.progress.has_failed
    }

    /// Keeps a packed list for the worker.
    pub(super) fn learn(&mut self, list: ListId, packed: String) {
        self.lists.push((list, encode(0, &Request::WordList(list, packed))));
    }

    /// Takes a message from the worker, or with `None`, the news that it has failed. Returns the
    /// request for more, if the answer is not yet final.
    pub(super) fn hear(&mut self, message: Option<Vec<u8>>) -> Option<Effect> {
        self.silence = Wait::default();
        let Some(message) = message else {
            self.progress.has_failed = self.question.is_some() && self.answer().is_none();
            return None;
        };
        let (_, reply) = decode::<Reply>(&message).filter(|heard| heard.0 == self.ticket)?;
        let Reply { finding, percent } = reply;
        self.progress = CoachReply { finding, percent, has_failed: false, ..self.progress };
        self.answer().is_none().then(|| Effect::Ask(encode(self.ticket, &Request::Continue)))
    }

    /// Returns the review, once it has its scores.
    pub fn review(&self) -> Option<&Review> {
        self.progress.review()
    }

    /// Returns how far the coach has come.
    pub fn progress(&self) -> &CoachReply {
        &self.progress
    }

    /// Returns what has been found, once that is final.
    pub fn answer(&self) -> Option<&Finding> {
        self.progress.is_done().then_some(&self.progress.finding)
    }
}
