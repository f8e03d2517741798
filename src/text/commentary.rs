//! What the game says to the player about a round.

use super::catalogue::Text;
use super::pieces::sentences;
use crate::games::Size;
use crate::play::{Mode, Round, Status, halving};
use crate::scoring::{Clue, Scoring, Turn};

impl Text {
    /// Returns the message that stands above a round's board.
    pub fn headline(self, round: &Round) -> String {
        let (text, mode) = (self.of(round.game()), round.setup().mode);
        if round.boards().len() > 1 {
            return text.boards_headline(round);
        }
        let Some(secret) = round.revealed() else {
            return match round.turns().last() {
                Some(turn) => text.progress(round, turn),
                None => text.opening(round),
            };
        };
        let secret = text.code(round.game(), &secret);
        let ending = if round.status() == Status::Won {
            text.victory(round, &secret)
        } else {
            let uncovered = text.secret_was(mode == Mode::Adversary, &secret);
            sentences(&[&text.lost_because(round.is_given_up()), &uncovered])
        };
        match round.revealed_lie() {
            Some(index) => sentences(&[&ending, &text.lie_was(index + 1)]),
            None if mode == Mode::Liar => sentences(&[&ending, text.never_lied()]),
            None => ending,
        }
    }

    /// Tells the player what to do, before the first guess.
    fn opening(self, round: &Round) -> String {
        let Size { length, range, repeats, .. } = round.game().size();
        let invitation = self.invitation(repeats, length, range);
        match round.setup().mode {
            Mode::Classic => invitation,
            Mode::Adversary => self.corner_me().into(),
            Mode::Riddle(_) => self.riddle_invitation(round.turns_left().unwrap_or(1)),
            Mode::Liar => sentences(&[&invitation, self.may_lie()]),
        }
    }

    /// Says how a round stands after its last turn.
    fn progress(self, round: &Round, last: &Turn) -> String {
        let taken = round.turns().len();
        match last.clue {
            Clue::Letters(_) => match round.turns_left() {
                Some(left) => self.guesses_left(left),
                None => self.guesses_so_far(taken),
            },
            Clue::Pegs { black, white } => self.last_count(black, white),
            Clue::Low | Clue::High | Clue::Correct => {
                let guess = self.code(round.game(), &last.guess);
                let count = match round.setup().limit {
                    Some(limit) => self.guess_number_of(taken, limit),
                    None => self.guess_number(taken),
                };
                sentences(&[&self.last_answer(last.clue == Clue::Low, &guess), &count])
            }
        }
    }

    /// Praises a win.
    fn victory(self, round: &Round, secret: &str) -> String {
        let taken = round.turns().len();
        match (round.setup().mode, round.game().scoring()) {
            (Mode::Riddle(_), _) => self.solved().into(),
            (Mode::Adversary, _) => self.cornered(taken),
            (_, Scoring::Marks { .. }) if taken > 1 && round.turns_left() == Some(0) => {
                self.praise_last_turn().into()
            }
            (_, Scoring::Marks { .. }) => self.praise(taken),
            (_, Scoring::Counts { .. }) => self.cracked(taken),
            (_, Scoring::Order { .. }) => {
                let praise = if halving::is_perfect(round) { self.perfect_halving() } else { "" };
                sentences(&[&self.number_found(taken, secret), praise])
            }
        }
    }

    /// Says how many guesses remain.
    pub fn turns_left(self, left: Option<u32>) -> String {
        left.map_or_else(|| self.no_turn_limit().into(), |left| self.guesses_left(left))
    }
}
