//! The coach's review in words.

use super::catalogue::Text;
use super::pieces::sentences;
use crate::coach::findings::{Flaw, Guesses, Judgement, Narrowing, Review, Summary, Verdict};
use crate::games::Game;

impl Text {
    /// Sums up a game.
    pub fn summary(self, game: &Game, review: &Review) -> String {
        let (text, taken) = (self.of(game), review.verdicts.len());
        match review.summary {
            Summary::Riddle(answers) => text.riddle_summary(answers),
            Summary::Narrowing => text.narrowing_summary(taken),
            Summary::Balance { par, cost, luck, owed, certainty } => {
                let figure = |guesses: Guesses| text.decimal(Guesses(guesses.0.abs()), 2);
                let (is_unlucky, cost, luck) = (luck.0 < 0, &figure(cost), &figure(luck));
                let balance = match owed {
                    Some(owed) => text.balance_lost(is_unlucky, taken, cost, luck, &figure(owed)),
                    None => text.balance_won(is_unlucky, taken, cost, luck),
                };
                sentences(&[&text.par_is(&figure(par), text.certainty(certainty)), &balance])
            }
        }
    }

    /// Judges a guess.
    pub fn judgement(self, game: &Game, judgement: Judgement) -> String {
        let text = self.of(game);
        match judgement {
            Judgement::Weighed { cost, flaw, certainty } => {
                let (price, certainty) = (&text.cost(cost), text.certainty(certainty));
                match flaw {
                    Some(flaw) => text.flaw(game, flaw, price, certainty),
                    None if cost.0 > 0 => text.nearly_best(price, certainty),
                    None => text.best_move(certainty),
                }
            }
            Judgement::AsTight => text.as_tight().into(),
            Judgement::Looser(left) => text.looser(left),
            Judgement::AnsweredTruly => text.answered_truly().into(),
            Judgement::LiedAbout => text.lied_about().into(),
            Judgement::Clue(index) => text.riddle_clue(index + 1),
            Judgement::OnlyFit => text.riddle_fit().into(),
            Judgement::Misfit => text.riddle_misfit().into(),
        }
    }

    /// Says what a guess cost, and why.
    fn flaw(self, game: &Game, flaw: Flaw, cost: &str, certainty: &str) -> String {
        match flaw {
            Flaw::OneLeft => self.flaw_one_left(cost, certainty),
            Flaw::OffCentre => self.flaw_off_centre(cost, certainty),
            Flaw::OutsideRange => self.flaw_outside_range(cost, certainty),
            Flaw::SymbolRuledOut(it) => self.flaw_symbol(&self.symbol(game, it), cost, certainty),
            Flaw::PlaceRuledOut(it, at) => {
                self.flaw_place(&self.symbol(game, it), &self.ordinal(at + 1), cost, certainty)
            }
            Flaw::FewerGroups { made, offered } => {
                self.flaw_fewer_groups(made, offered, cost, certainty)
            }
            Flaw::Impossible => self.flaw_impossible(cost, certainty),
            Flaw::Risked(most_left) => self.flaw_risked(most_left, cost, certainty),
            Flaw::HarderGroups => self.flaw_harder_groups(cost, certainty),
        }
    }

    /// Says how lucky a clue was.
    pub fn luck(self, saved: Guesses) -> String {
        let size = Guesses(saved.0.abs());
        let is_much = size.0 >= 1500;
        let figure = self.decimal(size, if is_much { 1 } else { 2 });
        match saved.0 {
            50.. => self.clue_saved(is_much, &figure),
            ..=-50 => self.clue_added(is_much, &figure),
            _ => self.no_luck().into(),
        }
    }

    /// Says what a turn did to the secrets that were possible.
    pub fn narrowing(self, game: &Game, verdict: &Verdict) -> String {
        let Narrowing { before, after, clues, .. } = verdict.narrowing;
        match verdict.judgement {
            Judgement::AnsweredTruly | Judgement::LiedAbout => self.narrowed_by_liar(before, after),
            _ => self.of(game).narrowed(before, clues, after),
        }
    }
}
