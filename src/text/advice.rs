//! The coach's advice in words.

use super::catalogue::Text;
use super::pieces::sentences;
use crate::coach::protocol::{
    Advice, Alternative, Listing, Nudge, Outlook, Price, Reason, Recommendation, Remaining, Scope,
    SureWin,
};
use crate::games::Game;

impl Text {
    /// Says how much is still possible, rarer words included.
    pub fn remaining(self, game: &Game, Remaining { count, rarer, scope }: Remaining) -> String {
        match rarer {
            0 => self.of(game).still_possible(count),
            _ => self.still_possible_among(scope == Scope::Likely, count, &self.rarer_ones(rarer)),
        }
    }

    /// Says what is worth testing.
    pub fn nudge(self, game: &Game, advice: &Advice) -> String {
        let text = self.of(game);
        let nudge = match &advice.nudge {
            Nudge::Deduce if advice.remaining.rarer > 0 => text.nudge_deduce_counted(),
            Nudge::Deduce => text.nudge_deduce(),
            Nudge::OtherBoard(board) => &text.nudge_other_board(board + 1),
            Nudge::Halve => text.nudge_halve(),
            Nudge::Test(symbols) => &text.nudge_test(&text.symbols(game, symbols)),
            Nudge::Place => text.nudge_place(),
            Nudge::Reveals(symbol, place) => {
                &text.nudge_reveals(&text.ordinal(place + 1), &text.symbol(game, *symbol))
            }
            Nudge::OnePlace(place) => &text.nudge_one_place(&text.ordinal(place + 1)),
            Nudge::AllShown => text.nudge_all_shown(),
            Nudge::Distrust => text.nudge_distrust(),
            Nudge::LieTold => text.nudge_lie_told(),
            Nudge::Suspects { truthful, lied_about } => {
                &text.nudge_suspects(*truthful, *lied_about)
            }
        };
        let is_widened = advice.remaining.scope == Scope::Widened;
        sentences(&[if is_widened { text.wider_list() } else { "" }, nudge])
    }

    /// Writes out the secrets that are not drawn, and says how many more there are.
    pub fn listing(self, game: &Game, advice: &Advice) -> String {
        let written = match &advice.listing {
            Listing::Runs(runs) => return self.runs(runs),
            Listing::Drawn(_) => Vec::new(),
            Listing::Written(codes) => codes.iter().map(|code| self.code(game, code)).collect(),
        };
        match advice.listing.left_out(advice.remaining.count) {
            0 => written.join(" "),
            rest => sentences(&[&written.join(" "), &self.and_more(rest)]),
        }
    }

    /// Says why a guess is best, and what to expect after it.
    pub fn reasons(self, game: &Game, remaining: Remaining, best: &Recommendation) -> String {
        let text = self.of(game);
        let reason = match best.reason {
            Reason::OnlyFit if remaining.rarer > 0 => {
                &text.only_counted_fit(remaining.scope == Scope::Likely)
            }
            Reason::OnlyFit => text.only_fit(),
            Reason::Splits { is_possible, most_left } => &text.splits(is_possible, most_left),
            Reason::AcrossBoards(prospect) => &text.prospect(prospect),
            Reason::Corners(most_left) => &text.corners(most_left),
            Reason::HedgesTheLie => text.hedges_the_lie(),
        };
        sentences(&[reason, &best.outlook.map_or(String::new(), |outlook| text.outlook(outlook))])
    }

    /// Says what to expect from best play.
    fn outlook(self, outlook: Outlook) -> String {
        let Outlook::Expect { guesses, certainty, is_sampled, sure_win } = outlook else {
            return self.last_turn().into();
        };
        let safety = match sure_win {
            Some(SureWin::Within(left)) => &self.sure_win(left),
            Some(SureWin::NotFound) => self.no_sure_win(),
            None => "",
        };
        let (guesses, certainty) = (self.decimal(guesses, 2), self.certainty(certainty));
        sentences(&[&self.expect_guesses(is_sampled, &guesses, certainty), safety])
    }

    /// Offers an everyday word, and says what it gives up.
    pub fn alternative(self, game: &Game, alternative: &Alternative) -> String {
        let (text, word) = (self.of(game), self.code(game, &alternative.guess));
        let price = match alternative.price {
            Price::MayLoseSureWin => return text.everyday_word_risky(&word),
            Price::Leaves(most_left) => text.corners(most_left),
            Price::Costs(extra, certainty) => {
                text.costs_more(&text.cost(extra), text.certainty(certainty))
            }
        };
        sentences(&[&text.everyday_word(&word), &price])
    }

    /// Says that the clues of some turns, counting from 0, cannot all be right.
    pub fn conflict(self, game: &Game, turns: &[u32]) -> String {
        let numbers = self.list(turns.iter().map(|index| self.number(index + 1)).collect());
        self.of(game).clues_conflict(turns.len(), &numbers)
    }
}
