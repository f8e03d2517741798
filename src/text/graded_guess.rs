//! What the coach makes of one guess, in words.

use super::catalogue::Text;
use super::pieces::sentences;
use crate::coach::protocol::{Flaw, Grade, GradedGuess, Merit, Remark, Trap};
use crate::games::Game;
use crate::scoring::Scoring;

impl Text {
    /// Gives the reason for a guess's grade.
    pub fn graded_guess(self, game: &Game, graded_guess: &GradedGuess) -> String {
        let is_good = graded_guess.grade == Grade::Good && graded_guess.is_near_best();
        let remark = match &graded_guess.remark {
            Remark::Merit(merit) => self.merit(game, merit),
            Remark::Unjudged => return self.unjudged().into(),
            // The figures of a good guess are too near the coach's to teach anything.
            Remark::Flaw(Flaw::Leaves(_) | Flaw::Risked(_) | Flaw::HarderToFinish, _)
                if is_good =>
            {
                String::new()
            }
            Remark::Flaw(flaw, _) => self.of(game).flaw(game, flaw),
        };
        let stake = graded_guess.stake.map(|it| self.stake(it.before, it.after));
        sentences(&[
            if is_good { self.nearly_best() } else { "" },
            &remark,
            &stake.unwrap_or_default(),
        ])
    }

    /// Says what a guess does well.
    pub fn merit(self, game: &Game, merit: &Merit) -> String {
        let text = self.of(game);
        match *merit {
            Merit::OnlyFit(has_rarer) => text.merit_only_fit(has_rarer),
            Merit::AcrossBoards(prospect) => text.prospect(prospect),
            Merit::EvenEnough => text.merit_even_enough().into(),
            Merit::Trapped(ref trap) => text.merit_trapped(&text.pattern(game, trap)),
            Merit::EitherOfTwo => text.merit_either().into(),
            Merit::LastChance(count) => text.merit_last_chance(count),
            Merit::Halves(most) => text.merit_halves(&text.secrets(most)),
            Merit::Tests(ref symbols) => text.merit_tests(&text.symbols(game, symbols)),
            Merit::TellsAll(is_possible) => text.merit_tells_all(is_possible),
            Merit::Narrows { is_possible, usually: ..=2, most, .. } => {
                text.merit_leaves_few(is_possible, &text.secrets(most))
            }
            Merit::Narrows { ref tests, usually, .. } if !tests.is_empty() => {
                text.merit_probes(&text.symbols(game, tests), &text.secrets(usually))
            }
            Merit::Narrows { is_possible, usually, most, .. } => {
                text.merit_narrows(is_possible, &text.secrets(usually), most)
            }
        }
    }

    /// Writes what the words of a trap have in common: "_ATCH".
    pub(super) fn pattern(self, game: &Game, trap: &Trap) -> String {
        let places = (0..).zip(trap.example.symbols());
        places
            .map(|(at, &it)| if at == trap.place { "_".into() } else { self.symbol(game, it) })
            .collect()
    }

    /// Says what was wrong with a guess.
    pub(super) fn flaw(self, game: &Game, flaw: &Flaw) -> String {
        let symbol = |symbol: &u8| self.symbol(game, *symbol);
        match flaw {
            Flaw::Rarer => self.flaw_rarer().into(),
            Flaw::OneLeft => self.flaw_one_left().into(),
            Flaw::KnownUnplayed(board) => self.flaw_known_unplayed(board + 1),
            Flaw::UnlikelyToSolve(ours, theirs) => self.flaw_unlikely_to_solve(*ours, *theirs),
            Flaw::ToldLess(ours, theirs) => self.flaw_told_less(&self.secrets(*ours), *theirs),
            Flaw::LastTurn => self.flaw_last_turn().into(),
            Flaw::Impossible(count) => self.flaw_impossible(*count),
            Flaw::OffCentre(below, above) => self.flaw_off_centre(*below, *above),
            Flaw::ToldNothing => self.flaw_told_nothing().into(),
            Flaw::InTrap(it) => self.flaw_in_trap(&self.secrets(it.count), &self.pattern(game, it)),
            Flaw::IntoTrap(it) => {
                self.flaw_into_trap(&self.secrets(it.count), &self.pattern(game, it))
            }
            Flaw::SymbolsRuledOut(symbols) => self.flaw_ruled_out(&self.symbols(game, symbols)),
            Flaw::PlaceRuledOut(it, place) => {
                self.flaw_place(&symbol(it), &self.ordinal(place + 1))
            }
            Flaw::Retests(symbols) => self.flaw_retests(&self.symbols(game, symbols)),
            Flaw::Repeats(it) => self.flaw_repeats(&symbol(it)),
            Flaw::FewKinds(ours, theirs) => self.flaw_few_kinds(*ours, *theirs),
            Flaw::FewNew(ours, theirs) => self.flaw_few_new(*ours, *theirs),
            Flaw::Missed(symbols) => self.flaw_missed(&self.symbols(game, symbols)),
            Flaw::RareSymbol(it, holders, all) => {
                self.flaw_rare_symbol(*holders, *all, &symbol(it))
            }
            Flaw::Confuses(codes) if matches!(game.scoring(), Scoring::Marks { .. }) => {
                self.flaw_confuses(&self.codes(game, codes))
            }
            Flaw::Confuses(codes) => self.flaw_confuses_some(&self.secrets(codes.len())),
            Flaw::Leaves(usually) => self.flaw_leaves(&self.secrets(*usually)),
            Flaw::Risked(most) => self.flaw_risked(&self.secrets(*most)),
            Flaw::HarderToFinish => self.flaw_harder_to_finish().into(),
        }
    }
}
