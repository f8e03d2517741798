//! The lesson of a game, in words.

use super::catalogue::Text;
use super::pieces::sentences;
use crate::coach::protocol::{Lesson, Offer, Remark, Review, Tip};
use crate::games::Game;
use crate::scoring::{Code, Turn};

/// From this Skill up, a game is praised before its slip is named.
const WELL_PLAYED: u32 = 90;

impl Text {
    /// Gives the one thing to take from a game: what happened, and what to do next time.
    pub fn moral(self, game: &Game, review: &Review, turns: &[Turn]) -> (String, String) {
        let text = self.of(game);
        let (turn, headline) = match review.balance().map(|balance| balance.lesson) {
            Some(Lesson::Polish(turn, _)) => (turn, text.lesson_polish(turn + 1)),
            Some(Lesson::Slip(turn, _)) if game.is_coloured() => {
                (turn, text.lesson_slip(review.is_costliest(turn), turn + 1))
            }
            Some(Lesson::Slip(turn, _)) => {
                let guess = text.code(game, &turns[turn as usize].guess);
                (turn, text.lesson_slip_named(review.is_costliest(turn), turn + 1, &guess))
            }
            Some(Lesson::Flawless) | None => {
                return (sentences(&[text.faultless(review), text.rest_was_luck()]), String::new());
            }
        };
        let offer = review.graded_guess(turn).and_then(|found| found.offer.as_ref());
        (headline, offer.map_or(String::new(), |offer| text.tip(game, offer)))
    }

    /// Gives the one thing to take from a game in a sentence or two.
    pub fn one_line(self, game: &Game, review: &Review) -> String {
        let text = self.of(game);
        match review.balance().map(|balance| balance.lesson) {
            Some(Lesson::Polish(turn, _)) => text.lesson_polish(turn + 1),
            Some(Lesson::Slip(turn, _)) => {
                let reason = match review.graded_guess(turn).map(|found| &found.remark) {
                    Some(Remark::Flaw(flaw, _)) => text.flaw(game, flaw),
                    _ => String::new(),
                };
                let is_strong = review.balance().is_some_and(|it| it.skill_score >= WELL_PLAYED);
                let praise = if is_strong { text.well_played() } else { "" };
                sentences(&[
                    praise,
                    &text.lesson_slip(review.is_costliest(turn), turn + 1),
                    &reason,
                ])
            }
            Some(Lesson::Flawless) | None => text.faultless(review).into(),
        }
    }

    /// Says that no guess had a flaw, of those that the coach could judge.
    fn faultless(self, review: &Review) -> &'static str {
        let mut found = review.turns.iter().filter_map(|turn| turn.graded_guess());
        if found.any(|it| it.remark == Remark::Unjudged) {
            self.lesson_flawless_until_unlisted()
        } else {
            self.lesson_flawless()
        }
    }

    /// Says how a better guess could have been found, with the facts of its position.
    pub fn tip(self, game: &Game, offer: &Offer) -> String {
        // A row of colours has commas of its own.
        let named = |code: &Code| match game.is_coloured() {
            true => self.quotation(&self.code(game, code)),
            false => self.code(game, code),
        };
        let (text, better) = (self.of(game), &named(&offer.guess));
        match &offer.tip {
            Tip::Halve(first, last) => text.tip_halve(*first, *last, better),
            Tip::UsualFirst(word) => text.tip_usual_first(&named(word)),
            Tip::PlayToWin(count) => text.tip_play_to_win(*count, better),
            Tip::LastTurn => text.tip_last_turn(better),
            Tip::TestTrap(trap, letters) => {
                text.tip_test_trap(&text.pattern(game, trap), better, &text.symbols(game, letters))
            }
            Tip::AvoidTrap(trap) => text.tip_avoid_trap(&text.pattern(game, trap)),
            Tip::LeaveOut(symbols) => text.tip_leave_out(&text.symbols(game, symbols)),
            Tip::Move(symbol, places) => {
                let places = places.iter().map(|place| text.number(place + 1)).collect();
                text.tip_move(&text.symbol(game, *symbol), &text.choices(places))
            }
            Tip::NewLetters(letters) => text.tip_new_letters(&text.symbols(game, letters)),
            Tip::MoreKinds(kinds) => text.tip_more_kinds(better, *kinds),
            Tip::TellApart(one, other) => text.tip_tell_apart(better, &named(one), &named(other)),
            Tip::KnownFirst(board) => text.tip_known_first(better, board + 1),
            Tip::MaySolve(chance) => text.tip_may_solve(better, *chance),
            Tip::LeavesFewer(theirs, ours) => {
                text.tip_leaves_fewer(better, &text.secrets(*theirs), *ours)
            }
            Tip::LookAhead => text.tip_look_ahead(better),
        }
    }
}
