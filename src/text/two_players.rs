//! What is said to two players on one device, and to a player whose secret the coach is guessing.

use super::catalogue::Text;
use super::pieces::{caption, sentences};
use super::share::with_link;
use crate::activity::{Answering, Stage};
use crate::format::Route;
use crate::games::Size;
use crate::play::Status;
use crate::player::interview::Interview;
use crate::player::rivalry::Rivalry;

impl Text {
    /// Returns the message that stands above the board of a match.
    pub fn pass_message(self, rivalry: &Rivalry) -> String {
        let (setter, guesser) = (rivalry.setter() + 1, rivalry.guesser() + 1);
        match &rivalry.round {
            None => self.pass_set(setter, guesser),
            Some(round) if round.status() == Status::Started => {
                let notice = if round.setup().is_own() { self.own_notice() } else { "" };
                sentences(&[&self.pass_hidden(guesser), notice])
            }
            Some(round) if round.is_over() => {
                sentences(&[&self.headline(round), &self.pass_points(rivalry.points(), guesser)])
            }
            Some(round) => self.headline(round),
        }
    }

    /// Says who leads a match whose round is over, or who is owed a turn to guess.
    pub fn pass_standing(self, rivalry: &Rivalry) -> String {
        match rivalry.scores() {
            _ if rivalry.setter() == 0 => self.pass_turn_owed(rivalry.setter() + 1),
            [first, second] if first == second => self.pass_level().into(),
            [first, second] => {
                self.pass_leads(if first > second { 1u32 } else { 2 }, first.abs_diff(second))
            }
        }
    }

    /// Returns the text that shares the score of a match. `address` is the page's public address.
    pub fn shared_rivalry(self, rivalry: &Rivalry, address: Option<&str>) -> String {
        let (kind, scores) = (rivalry.setup.game.kind(), rivalry.scores());
        let mut lines = vec![caption(&[&self.share_heading(self.kind(kind)), self.pass_title()])];
        lines.extend((1u32..).zip(scores).map(|(who, score)| self.pass_score(score, who)));
        with_link(lines, "\n", address, Route::PassThePhone(kind))
    }

    /// Returns what the coach says while it guesses the player's secret.
    pub fn yours_message(self, answering: &Answering) -> String {
        let Answering { interview, stage, is_reassured, .. } = answering;
        let (game, taken) = (&interview.setup.game, interview.turns.len());
        let (text, Size { length, range, repeats, .. }) = (self.of(game), game.size());
        let secret = || interview.secret().map_or(String::new(), |it| text.code(game, &it));
        match *stage {
            Stage::Thinking | Stage::Asking { .. } if taken == 0 => {
                text.yours_invitation(repeats, length, range)
            }
            Stage::Thinking | Stage::Asking { .. } if *is_reassured => {
                text.yours_all_right().into()
            }
            Stage::Thinking => text.thinking().into(),
            Stage::Asking { is_doubtful: true, .. } => text.yours_doubtful().into(),
            Stage::Asking { field: 1, .. } => text.yours_sure().into(),
            Stage::Asking { .. } => text.yours_next(taken + 1),
            Stage::Stumped => text.yours_stumped().into(),
            Stage::Telling => text.yours_telling().into(),
            Stage::Slipped(index, _) => text.yours_slipped(index + 1),
            Stage::Over if interview.told.is_some() => text.yours_beaten(&secret()),
            Stage::Over => text.yours_found(taken),
        }
    }

    /// Writes how many secrets were possible before each guess, and at the end: "100 → 50 → 24".
    pub fn dwindling(self, interview: &Interview, now: Option<u32>) -> String {
        let counts = interview.fields.iter().copied().chain(now).map(|count| self.number(count));
        counts.collect::<Vec<_>>().join(" → ")
    }

    /// Returns the text that shares how the coach did. `address` is the page's public address.
    pub fn shared_interview(self, interview: &Interview, address: Option<&str>) -> String {
        let kind = interview.setup.game.kind();
        let outcome = self.outcome(&interview.turns, interview.told.is_none());
        let title = caption(&[self.yours_title(), self.kind(kind), &outcome]);
        with_link(
            vec![title, self.dwindling(interview, None)],
            "\n",
            address,
            Route::GuessMine(kind),
        )
    }
}
