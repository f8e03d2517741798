//! The coach's advice in words.

use super::catalogue::Text;
use super::pieces::sentences;
use crate::coach::protocol::{
    Advice, Alternative, Difference, Listing, Nudge, Outlook, Proved, Reason, Recommendation,
    Remaining, Scope, SureWin,
};
use crate::games::Game;

impl Text {
    /// Says how much is still possible, rarer words included.
    pub fn remaining(self, game: &Game, remaining: Remaining) -> String {
        match remaining.rarer {
            0 => self.of(game).still_possible(remaining.count),
            others => {
                let others = self.uncounted_words(remaining.counts_usual_answers(), others);
                self.still_possible_among(&self.counted(game, remaining), &others)
            }
        }
    }

    /// Names the secrets that are counted, so that it is plain whether any other word fits.
    pub fn counted(self, game: &Game, remaining: Remaining) -> String {
        match remaining.rarer {
            0 if remaining.scope == Scope::Widened => self.rarer_words(remaining.count),
            0 => self.of(game).secrets(remaining.count),
            _ => self.counted_words(remaining.counts_usual_answers(), remaining.count),
        }
    }

    /// Says what is worth testing.
    pub fn nudge(self, game: &Game, advice: &Advice) -> String {
        let (text, is_all) = (self.of(game), advice.remaining.rarer == 0);
        let nudge = match &advice.nudge {
            Nudge::Deduce if !is_all => text.nudge_deduce_counted(),
            Nudge::Deduce => text.nudge_deduce(),
            Nudge::OtherBoard(board) => &text.nudge_other_board(board + 1),
            Nudge::LastTurn => text.nudge_last_turn(),
            Nudge::Halve => text.nudge_halve(),
            Nudge::Test(symbols) => &text.nudge_test(&text.symbols(game, symbols)),
            Nudge::Copies(symbols) => &text.nudge_copies(is_all, &text.symbols(game, symbols)),
            Nudge::Place(symbols) => &text.nudge_place(is_all, &text.symbols(game, symbols)),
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
        let scope = match advice.remaining.scope {
            Scope::Forms => text.forms_list(),
            Scope::Widened => text.wider_list(),
            _ => "",
        };
        sentences(&[scope, nudge])
    }

    /// Writes out those of so many secrets that are listed and not drawn, and says how many more there are.
    pub fn listing(self, game: &Game, listing: &Listing, count: u32) -> String {
        let written = match listing {
            Listing::Runs(runs) => return self.runs(runs),
            Listing::Drawn(_) => Vec::new(),
            Listing::Written(codes) => codes.iter().map(|code| self.code(game, code)).collect(),
        };
        match listing.left_out(count) {
            0 => written.join(" "),
            rest => sentences(&[&written.join(" "), &self.and_more(rest)]),
        }
    }

    /// Says which symbols the clues have proved to be in the secret, and which not.
    pub fn proved(self, game: &Game, Proved { present, absent, .. }: &Proved) -> String {
        let text = self.of(game);
        let present =
            (!present.is_empty()).then(|| text.proved_present(&text.symbols(game, present)));
        let absent = (!absent.is_empty()).then(|| text.ruled_out(&text.symbols(game, absent)));
        match [present, absent].map(Option::unwrap_or_default) {
            [present, absent] if present.is_empty() && absent.is_empty() => {
                text.proved_nothing().into()
            }
            [present, absent] => sentences(&[&present, &absent]),
        }
    }

    /// Says what each place can still hold.
    pub fn proved_places(self, game: &Game, Proved { places, .. }: &Proved) -> String {
        let place = |(number, symbols): (u32, &Vec<u8>)| {
            let names = symbols.iter().map(|&symbol| self.symbol(game, symbol));
            self.proved_place(number, &self.choices(names.collect()))
        };
        Vec::from_iter((1..).zip(places).map(place)).join(" ")
    }

    /// Says why a guess is best, and what to expect after it.
    pub fn reasons(self, game: &Game, remaining: Remaining, best: &Recommendation) -> String {
        let text = self.of(game);
        let reason = match best.reason {
            Reason::OnlyFit if remaining.rarer > 0 => {
                &text.only_counted_fit(remaining.counts_usual_answers())
            }
            Reason::OnlyFit => text.only_fit(),
            // What its clue would tell no longer matters.
            Reason::Splits { .. } if best.outlook == Some(Outlook::LastTurn) => "",
            Reason::Splits { is_possible, most_left } => &text.splits(is_possible, most_left),
            Reason::Leaves(most_left) => &text.merit_leaves_few(false, &text.secrets(most_left)),
            Reason::AcrossBoards(prospect) => &text.prospect(prospect),
            Reason::Corners(most_left) => &text.corners(most_left),
            Reason::HedgesTheLie => text.hedges_the_lie(),
        };
        let is_safer = best.alternative.is_some_and(|it| it.difference == Difference::Riskier);
        let outlook = best.outlook.map(|outlook| text.outlook(outlook, remaining));
        sentences(&[
            if is_safer { text.safer_than_everyday() } else { "" },
            reason,
            &outlook.unwrap_or_default(),
        ])
    }

    /// Says what to expect from best play.
    fn outlook(self, outlook: Outlook, remaining: Remaining) -> String {
        let Outlook::Expect { guesses, certainty, is_sampled, sure_win } = outlook else {
            return self.last_turn().into();
        };
        let safety = match sure_win {
            // Only in a game of our own is the secret sure to be among those that are counted.
            Some(SureWin::Within(left))
                if remaining.rarer > 0 && remaining.scope != Scope::Secrets =>
            {
                &self.sure_win_if_counted(left)
            }
            Some(SureWin::Within(left)) => &self.sure_win(left),
            Some(SureWin::NotFound) => self.no_sure_win(),
            None => "",
        };
        let (guesses, certainty) = (self.decimal(guesses, 2), self.certainty(certainty));
        sentences(&[&self.expect_guesses(is_sampled, &guesses, certainty), safety])
    }

    /// Names a word that the coach passed over, and says how it differs.
    pub fn alternative(self, game: &Game, alternative: &Alternative) -> String {
        let (text, word) = (self.of(game), self.code(game, &alternative.guess));
        let gain = match alternative.difference {
            Difference::Riskier => return text.everyday_word_risky(&word),
            Difference::Corners(most_left) => text.corners(most_left),
            Difference::Saves(saved, certainty) => {
                text.saves_guesses(&text.cost(saved), text.certainty(certainty))
            }
        };
        sentences(&[&text.sharper_word(&word), &gain])
    }

    /// Says that the clues of some turns, counting from 0, cannot all be right.
    pub fn conflict(self, game: &Game, turns: &[u32]) -> String {
        let numbers = self.list(turns.iter().map(|index| self.number(index + 1)).collect());
        self.of(game).clues_conflict(turns.len(), &numbers)
    }
}
