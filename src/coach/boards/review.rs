//! Judges each turn of a finished game on several boards.

use super::look_ahead::{Comparison, LookAhead};
use super::open_boards::OpenBoards;
use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::priced_guess::LOSS;
use crate::coach::protocol::{
    Certainty, Flaw, Grade, GradedGuess, Guesses, Merit, Narrowing, Offer, Owed, Prospect,
    Remaining, Remark, Reply, Review, Tip,
};
use crate::coach::review::balance::{GradedTurn, add_up, reply};
use crate::coach::review::grading::grade_guess;
use crate::coach::review::narrowing::breadth;
use crate::play::{Habit, Situation};
use crate::scoring::{Code, Turn};
use crate::words::Dictionary;

/// A cost is taken as none below this, or below twice its error.
const LEAST_COST: Guesses = Guesses::from_hundredths(4);

/// The work on one review.
pub struct BoardsReviewer {
    /// The settings of one board, and every guess.
    game: Situation,
    secrets: Vec<Code>,
    first_count: u32,
    /// The boards before the next turn to judge.
    boards: OpenBoards,
    graded: Vec<GradedTurn>,
    review: Option<Review>,
    /// The boards of the coach's own game, and its guesses with their clues on the first.
    own_game: (OpenBoards, Vec<Turn>),
}

/// Returns what was wrong with a guess beside the coach's, and how to find the coach's.
fn flaw(boards: &OpenBoards, guess: &Code, coached: &Code) -> (Flaw, Tip) {
    let [ours, theirs] = [guess, coached].map(|it| boards.prospect(it));
    let [left, fewer] = [guess, coached].map(|it| boards.usually_left(it));
    match theirs.solves {
        Some(board) => (Flaw::KnownUnplayed(board), Tip::KnownFirst(board)),
        None if theirs.chance >= ours.chance + Prospect::LEAST_CHANCE => {
            (Flaw::UnlikelyToSolve(ours.chance, theirs.chance), Tip::MaySolve(theirs.chance))
        }
        None if left > fewer => (Flaw::ToldLess(left, fewer), Tip::LeavesFewer(fewer, left)),
        None => (Flaw::HarderToFinish, Tip::LookAhead),
    }
}

/// Returns what is to be said against a guess, and the coach's to learn from.
fn criticise(boards: &OpenBoards, guess: &Code, coached: Code) -> (Remark, Option<Offer>) {
    let (flaw, tip) = flaw(boards, guess, &coached);
    let habit = match flaw {
        Flaw::KnownUnplayed(_) | Flaw::UnlikelyToSolve(..) => Habit::NoChance,
        _ if boards.open()[0].situation.turns.is_empty() => Habit::Opener,
        _ => Habit::Blunt,
    };
    let merit = Merit::AcrossBoards(boards.prospect(&coached));
    (Remark::Flaw(flaw, habit), Some(Offer { guess: coached, merit, is_obscure: false, tip }))
}

/// Judges a guess while several boards are open, and returns that with the value of the position.
fn grade_guess_across(boards: &OpenBoards, guess: Code) -> (GradedGuess, Guesses) {
    let search = LookAhead::new(&boards.open(), Some(guess)).finished();
    let (coached, prospect) = (search.best(), boards.prospect(&guess));
    let sharper = search.sharper().map(|it| it.0).filter(|&it| it != guess);
    let Comparison { best, played, error } = search.compare(&guess);
    let is_close = played.0 - best.0 < LEAST_COST.0.max(2 * error.0);
    // Every known secret has to be played, so their order makes no difference.
    let (value, (remark, offer)) = match prospect.solves.is_some() || is_close {
        true => (played, (Remark::Merit(Merit::AcrossBoards(prospect)), None)),
        false => (best, criticise(boards, &guess, coached)),
    };
    let (cost, certainty) = (Guesses(played.0 - value.0), Certainty::Estimated);
    let grade = Grade::of(cost);
    (GradedGuess { grade, cost, certainty, remark, stake: None, coached, sharper, offer }, value)
}

/// Judges a guess on some boards, which `has_won` on one or not, and returns that with the value of
/// the position.
pub fn grade_on_boards(
    evaluator: &mut Evaluator,
    boards: &OpenBoards,
    guess: Code,
    has_won: bool,
) -> Option<(GradedGuess, Guesses)> {
    match boards.open()[..] {
        [last] => grade_guess(evaluator, last, guess, has_won),
        _ => evaluator.spend(LookAhead::EFFORT).map(|()| grade_guess_across(boards, guess)),
    }
}

/// Judges one turn of a game that began with so many secrets on all its boards, and returns that
/// with the boards after it.
pub fn grade_turn(
    evaluator: &mut Evaluator,
    boards: &OpenBoards,
    guess: Code,
    secrets: &[Code],
    first_count: u32,
) -> Option<(GradedTurn, OpenBoards)> {
    let (graded_guess, value) =
        grade_on_boards(evaluator, boards, guess, secrets.contains(&guess))?;
    let after = boards.after(guess, secrets);
    let (before, count) = (boards.count(), after.count());
    let solved = secrets.iter().position(|&secret| secret == guess);
    let narrowing = Narrowing {
        before,
        after: Remaining::all(count),
        solved: solved.filter(|&board| boards.board(board).is_some()).map(|board| board as u32),
        named: None,
        proved: None,
        clues: boards.open().iter().map(|it| it.candidates.sizes(&guess).len() as u32).sum(),
        breadth: breadth(before, first_count),
        groups: vec![(count, true), (before.saturating_sub(count), false)],
    };
    Some((GradedTurn { graded_guess, value, narrowing }, after))
}

impl BoardsReviewer {
    /// Begins the review of a finished game, which had a board for each of some secrets.
    pub fn new(mut game: Situation, secrets: Vec<Code>, dictionary: &Dictionary) -> Self {
        game.setup.boards = 1;
        let boards = OpenBoards::of(&vec![game.rewound(0); secrets.len()], dictionary);
        let (first_count, own_game) = (boards.count(), (boards.clone(), Vec::new()));
        Self { game, secrets, first_count, boards, graded: Vec::new(), review: None, own_game }
    }

    /// Works on, and returns the review once it has scores. The coach's own game comes last.
    pub fn step(&mut self, evaluator: &mut Evaluator) -> Reply {
        self.review = self.review.take().or_else(|| self.score(evaluator));
        let coached = self.review.is_some().then(|| self.play_own_game(evaluator)).flatten();
        if let Some(review) = &mut self.review {
            review.coached = coached;
        }
        reply(self.review.as_ref(), self.graded.len(), self.game.turns.len())
    }

    /// Judges the turns that are left, and then adds the game up.
    fn score(&mut self, evaluator: &mut Evaluator) -> Option<Review> {
        while let Some(&turn @ Turn { guess, .. }) = self.game.turns.get(self.graded.len()) {
            let (graded, after) =
                grade_turn(evaluator, &self.boards, guess, &self.secrets, self.first_count)?;
            // The coach's own game follows the player's for as long as that is as good.
            if graded.graded_guess.grade == Grade::Best
                && self.own_game.1.len() == self.graded.len()
            {
                self.own_game.0 = after.clone();
                self.own_game.1.push(turn);
            }
            self.graded.push(graded);
            self.boards = after;
        }
        let open = self.boards.open();
        let owed = match open.len() as u32 {
            0 => None,
            // A loss counts as it does on one board, with a guess for each further one.
            unsolved if self.game.setup.limit == Some(self.graded.len() as u32) => {
                Some(Owed::Loss(LOSS + unsolved - 1))
            }
            _ => Some(Owed::Needed(LookAhead::new(&open, None).finished().expected())),
        };
        Some(add_up(&self.graded, owed, Certainty::Estimated))
    }

    /// Plays the coach's own game on, and returns its turns once it is over.
    fn play_own_game(&mut self, evaluator: &mut Evaluator) -> Option<Vec<Turn>> {
        let ((boards, turns), setup) = (&mut self.own_game, self.game.setup);
        while !boards.is_solved() && setup.limit != Some(turns.len() as u32) {
            let guess = boards.hinted_guess(evaluator)?;
            turns.push(Turn { guess, clue: setup.game.score(&guess, &self.secrets[0]) });
            *boards = boards.after(guess, &self.secrets);
        }
        Some(turns.clone())
    }
}
