//! The coach's review in words.

use super::catalogue::Text;
use super::pieces::sentences;
use crate::coach::protocol::{
    Balance, Certainty, Guesses, Listing, Narrowing, Overview, Owed, RankedGuess, Review, Scope,
    TurnComment, TurnReview,
};
use crate::games::Game;
use crate::scoring::{Code, Turn};

/// The score at which each word for skill begins, after the lowest.
const SKILL_LEVELS: [u32; 5] = [40, 60, 75, 90, 98];
/// The score at which each word for luck begins, after the lowest.
const LUCK_LEVELS: [u32; 4] = [25, 43, 58, 76];
/// A clue that saves or adds less than this is not called lucky or unlucky.
const NOTABLE_LUCK: Guesses = Guesses::from_hundredths(30);

impl Text {
    /// Says how a game ended.
    pub fn outcome(self, turns: &[Turn], has_won: bool) -> String {
        if has_won { self.won_in(turns.len()) } else { self.not_solved().into() }
    }

    /// Puts a game's skill, and its luck, in a word or two.
    pub fn levels(self, balance: &Balance) -> [String; 2] {
        let level = |edges: &[u32], score: u32| edges.partition_point(|&edge| edge <= score);
        [
            self.skill_level(level(&SKILL_LEVELS, balance.skill_score)),
            self.luck_level(level(&LUCK_LEVELS, balance.luck_score)),
        ]
    }

    /// Sums up a game, which is the coach's own or a player's. The figures add up as they are written.
    pub fn summary(self, game: &Game, review: &Review, is_coachs: bool) -> String {
        let (text, taken) = (self.of(game), review.turns.len());
        let Balance { par, owed, certainty, .. } = match review.summary {
            Overview::Riddle(answers) => return text.riddle_summary(answers),
            Overview::Narrowing => return text.narrowing_summary(taken),
            Overview::Balance(balance) => balance,
        };
        let figure = |guesses: i64| text.decimal(Guesses(guesses.abs()), 2);
        let turns = review.rounded_turns().into_iter();
        let (cost, luck) = turns.fold((0, 0), |sum, (cost, luck)| (sum.0 + cost.0, sum.1 + luck.0));
        let sum = match owed {
            None => text.sum_won(taken),
            Some(Owed::Loss(guesses)) => text.sum_lost(taken, guesses),
            Some(Owed::Needed(guesses)) => text.sum_left(taken, &figure(guesses.0)),
        };
        let balance = text.balance(is_coachs, luck < 0, &figure(cost), &figure(luck), &sum);
        sentences(&[&text.par_is(&figure(par.0), text.certainty(certainty)), &balance])
    }

    /// Gives the cost and the luck of one turn.
    pub fn figures(self, (cost, luck): (Guesses, Guesses), certainty: Certainty) -> String {
        let (cost, size) = (self.decimal(cost, 2), self.decimal(Guesses(luck.0.abs()), 2));
        self.turn_figures(luck.0 < 0, &cost, &size, self.certainty(certainty))
    }

    /// Judges a guess, which `has_won` or not.
    pub fn comment(self, game: &Game, reviewed: &TurnReview, has_won: bool) -> String {
        let text = self.of(game);
        let solved = reviewed.narrowing.solved.filter(|_| !has_won).map(|board| board + 1);
        match &reviewed.comment {
            // A guess that was sure to solve a board says so as its merit.
            TurnComment::Weighed(found)
                if let Some(board) = solved
                    && !found.is_sure_to_solve() =>
            {
                let outcome = text.solved_a_board(found.grade.is_fault(), board);
                sentences(&[&outcome, &text.graded_guess(game, found)])
            }
            TurnComment::Weighed(found) if has_won && found.grade.is_fault() => {
                sentences(&[text.won_by_gamble(), &text.graded_guess(game, found)])
            }
            TurnComment::Weighed(graded_guess) => text.graded_guess(game, graded_guess),
            TurnComment::AsTight => text.as_tight().into(),
            TurnComment::Looser { left, .. } => text.looser(*left),
            TurnComment::AnsweredTruly => text.answered_truly().into(),
            TurnComment::LiedAbout => text.lied_about().into(),
            TurnComment::Clue(index) => text.riddle_clue(index + 1),
            TurnComment::OnlyFit => text.riddle_fit().into(),
            TurnComment::Misfit => text.riddle_misfit().into(),
        }
    }

    /// Says what a turn left, by name if that is little, and how lucky its clue was. Of a turn that
    /// `has_won`, there is only its luck to tell.
    pub fn aftermath(self, game: &Game, reviewed: &TurnReview, has_won: bool) -> String {
        let (text, luck) = (self.of(game), reviewed.luck.filter(|it| it.0.abs() >= NOTABLE_LUCK.0));
        if has_won {
            return luck.map_or("", |_| text.lucky_hit()).into();
        }
        let Narrowing { after, named, .. } = &reviewed.narrowing;
        if after.scope == Scope::Unlisted {
            return text.left_unlisted().into();
        }
        let count = text.counted(game, *after);
        let left = match named {
            Some(Listing::Written(codes)) => text.left_named(&count, &text.codes(game, codes)),
            Some(Listing::Runs(runs)) => text.left_named(&count, &text.runs(runs)),
            Some(Listing::Drawn(_)) => text.left_drawn(&count),
            None => text.left_counted(&count),
        };
        let rarer = (after.rarer > 0 && named.is_some()).then(|| text.others_fit_too(after.rarer));
        // A clue that most of the secrets would have given was to be expected.
        let luck = luck.filter(|_| 2 * reviewed.narrowing.after.count <= reviewed.narrowing.before);
        let luck = luck.map(|saved| text.lucky_clue(saved.0 > 0));
        sentences(&[&luck.unwrap_or_default(), &left, &rarer.unwrap_or_default()])
    }

    /// Says in a few words what a guess of a ranking would do.
    pub fn ranked_guess(
        self,
        RankedGuess { is_possible, usually, groups, .. }: &RankedGuess,
    ) -> String {
        match groups[..] {
            [1] if *is_possible => self.it_wins().into(),
            _ => self.usually_leaves(*is_possible, groups[0], *usually),
        }
    }

    /// Says how a turn split the secrets that were possible.
    pub fn narrowing(self, game: &Game, reviewed: &TurnReview) -> String {
        let (Narrowing { before, after, clues, .. }, text) = (&reviewed.narrowing, self.of(game));
        match reviewed.comment {
            TurnComment::AnsweredTruly | TurnComment::LiedAbout => {
                text.narrowed_by_liar(*before, after.count)
            }
            _ => text.narrowed(*clues, &text.secrets(*before), after.count),
        }
    }

    /// Reads out a turn's grade, if it has one, and the reason.
    pub fn grade_read_out(self, game: &Game, reviewed: &TurnReview, has_won: bool) -> String {
        let grade = reviewed.grade().map(|grade| format!("{}.", self.grade_name(grade.name())));
        sentences(&[&grade.unwrap_or_default(), &self.comment(game, reviewed, has_won)])
    }

    /// Reads out a guess after the words that introduce it.
    pub fn guess_read_out(self, game: &Game, lead: &str, guess: &Code) -> String {
        format!("{lead} {}.", self.code(game, guess))
    }
}
