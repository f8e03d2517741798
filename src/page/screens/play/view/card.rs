//! The card that takes the place of the controls at the end of a game.

use super::tally::TallyChart;
use crate::coach::protocol::Review;
use crate::format::Route;
use crate::games::Game;
use crate::page::coach_client::CoachReply;
use crate::page::screens::play::action::PlayAction;
use crate::scoring::Code;
use crate::text::Text;
use crate::words::Sense;

/// The result of a game, and the ways on from it.
#[derive(Default)]
pub struct Card {
    /// The praise, or the consolation.
    pub headline: String,
    /// The score.
    pub score: Option<String>,
    /// Any more that there is to say, a paragraph each.
    pub lines: Vec<String>,
    /// The secret of each of several boards, and whether it was found.
    pub answers: Vec<(Code, bool)>,
    /// How the player did beside their friends.
    pub contest: Option<String>,
    /// Whether that leads to the friends' table.
    pub has_table: bool,
    /// Whether it says that the browser may erase the player's games.
    pub has_reminder: bool,
    /// The secret, and what it means.
    pub definition: Option<(String, Vec<Sense>)>,
    /// Skill and Luck.
    pub scores: Option<Scores>,
    /// Whether the player is told that a game like this has no scores.
    pub lacks_scores: bool,
    /// How the result stands among the player's others.
    pub tally: Option<TallyChart>,
    /// Whether it says how long it is until the next daily puzzle.
    pub has_countdown: bool,
    /// The text that shares it, once that is ready.
    pub share: Option<String>,
    /// The main button.
    pub next: Option<NextStep>,
}

/// The main button of the card, with its label.
pub enum NextStep {
    /// It plays on.
    Action(&'static str, PlayAction),
    /// It leads to the next game of several, or to their end.
    Link(String, Route),
}

/// Skill and Luck, in room that is kept for them until they come.
pub struct Scores {
    /// Skill, out of 100.
    pub skill: Option<u32>,
    /// Luck, out of 100.
    pub luck: Option<u32>,
    /// The coach's one line, or why there is none.
    pub line: String,
}

impl Scores {
    /// Returns the scores as far as the coach has them.
    pub(in crate::page::screens::play) fn of(coach: &CoachReply, game: &Game, text: Text) -> Self {
        let balance = coach.review().and_then(Review::balance);
        let line = match coach.review().filter(|_| balance.is_some()) {
            Some(review) => text.one_line(game, review),
            None if coach.has_failed => text.no_scores().into(),
            None => text.coach_is_scoring().into(),
        };
        Self {
            skill: balance.map(|it| it.skill_score),
            luck: balance.map(|it| it.luck_score),
            line,
        }
    }
}
