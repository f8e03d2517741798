//! The coach in the modes where expected guesses mean nothing: the adversary, riddles and the liar.

use super::evaluate::candidates::Candidates;
use super::evaluate::evaluator::Evaluator;
use super::evaluate::position::Position;
use super::hint::advice;
use super::protocol::{
    Advice, Finding, Grade, Nudge, Overview, Reason, Recommendation, Remaining, Reply, Review,
    TurnComment, TurnReview,
};
use super::review::narrowing::narrowing;
use crate::games::Game;
use crate::play::liar::{self, Suspects};
use crate::play::{Mode, Puzzle, Round, Setup, Situation, Vocabulary};
use crate::scoring::{Code, Mark, Scoring, Turn, best_mark};
use crate::words::{Dictionary, Pool};
use std::rc::Rc;

/// Returns the guess that a settled hint gives, unless the slice of work runs out first.
fn hinted_guess(evaluator: &mut Evaluator, position: &Position) -> Option<Code> {
    Some(evaluator.advise(position)?.given.guess)
}

/// Returns a job that plays the coach's own hints against the adversary, a guess at most each step.
pub fn duel(setup: Setup, dictionary: &Dictionary) -> impl FnMut(&mut Evaluator) -> Reply + use<> {
    let dictionary = dictionary.clone();
    let mut round = Round::new(Puzzle::without_secret(Setup { limit: None, ..setup }));
    let mut position = Position::of(&Situation::new(setup, Vec::new()), &dictionary);
    move |evaluator| {
        let mut is_stuck = false;
        if let Some(guess) = hinted_guess(evaluator, &position) {
            match round.play(&guess.to_string(), &dictionary) {
                Ok(clue) => position = position.after(&Turn { guess, clue }),
                Err(_) => is_stuck = true,
            }
        }
        let percent = if round.is_over() || is_stuck { 100 } else { 50 };
        Reply { percent, finding: Finding::Score(round.turns().len() as u32) }
    }
}

/// Returns what remains in a position that leaves nothing uncounted.
fn all_remaining(candidates: &Candidates) -> Remaining {
    Remaining::all(candidates.secrets.len() as u32)
}

/// Returns the numbers up to `max` that a liar's clues leave.
fn suspects(game: Game, max: u32, turns: &[Turn]) -> Candidates {
    let Suspects { truthful, mut lied_about } = Suspects::after(max, turns);
    lied_about.push(truthful);
    lied_about.sort_by_key(|range| *range.start());
    let numbers =
        Rc::new(lied_about.into_iter().flatten().map(Code::from_number).collect::<Vec<_>>());
    Candidates::new(game, numbers.clone(), numbers)
}

/// Returns a recommendation that comes with no figures.
fn recommend(guess: Code, reason: Reason) -> Option<Recommendation> {
    Some(Recommendation { guess, reason, outlook: None, alternative: None })
}

/// Advises on a game against the liar, whose secret is a number up to `max`.
pub fn liar_advice(game: Game, max: u32, turns: &[Turn]) -> Advice {
    let counts = Suspects::after(max, turns).counts();
    let (nudge, reason) = match counts {
        (0, 1) | (1, 0) => (Nudge::Deduce, Reason::OnlyFit),
        (0, _) => (Nudge::LieTold, Reason::HedgesTheLie),
        (_, 0) => (Nudge::Distrust, Reason::HedgesTheLie),
        (truthful, lied_about) => (Nudge::Suspects { truthful, lied_about }, Reason::HedgesTheLie),
    };
    let best = recommend(Code::from_number(liar::best_guess(max, turns)), reason);
    let suspects = suspects(game, max, turns);
    Advice { nudge, best, ..advice::basis(&suspects, all_remaining(&suspects)) }
}

/// Returns something of a riddle's answer that its clues do not show, and that does not name it.
fn riddle_nudge(answer: &Code, clues: &[Turn]) -> Nudge {
    let is_placed = |place: usize| {
        clues.iter().any(|turn| turn.clue.marks().get(place) == Some(&Mark::Correct))
    };
    let open: Vec<usize> = (0..answer.symbols().len()).filter(|&it| !is_placed(it)).collect();
    let is_unseen = |&&place: &&usize| best_mark(clues, answer.symbols()[place]).is_none();
    match (&open[..], open.iter().find(is_unseen)) {
        (&[place], _) => Nudge::OnePlace(place as u32),
        (_, Some(&place)) => Nudge::Reveals(answer.symbols()[place], place as u32),
        (_, None) => Nudge::AllShown,
    }
}

/// Advises on a riddle, whose clues leave one answer.
pub fn riddle_advice(game: Game, clues: &[Turn], dictionary: &Dictionary) -> Finding {
    let start = Candidates::start(game, dictionary, Pool::Accepted);
    let candidates = start.after_all(clues);
    let Some(&answer) = candidates.secrets.first() else {
        return Finding::Conflict(advice::conflict(&start, clues));
    };
    // A link may carry a riddle whose clues leave more than one.
    let reason = match candidates.secrets.len() {
        1 => Reason::OnlyFit,
        _ => Reason::Splits { is_possible: true, most_left: candidates.most_left(&answer) },
    };
    Finding::Advice(Advice {
        nudge: riddle_nudge(&answer, clues),
        best: recommend(answer, reason),
        ..advice::basis(&candidates, all_remaining(&candidates))
    })
}

/// Returns the position that a situation is, as a review in its mode counts it.
pub fn position(situation: &Situation, dictionary: &Dictionary) -> Position {
    let Situation { setup, turns, .. } = situation;
    let vocabulary = match setup.mode {
        Mode::Classic => return Position::of(situation, dictionary),
        Mode::Riddle(_) => Vocabulary::Accepted,
        Mode::Adversary | Mode::Liar => Vocabulary::Everyday,
    };
    let counted = Situation::new(Setup { vocabulary, ..*setup }, turns.clone());
    with_lie(Position::of(&counted, dictionary))
}

/// Returns a position with the numbers that a lie may hide counted too, if it is against the liar.
fn with_lie(mut position: Position) -> Position {
    let Situation { setup, turns, .. } = &position.situation;
    if let (Mode::Liar, Scoring::Order { max }) = (setup.mode, setup.game.scoring()) {
        position.candidates = suspects(setup.game, max, turns);
    }
    position
}

/// Returns a job that reviews a finished game in any mode but the classic one, a turn at most each
/// step.
pub fn review(
    game: Situation,
    secret: Code,
    dictionary: &Dictionary,
) -> impl FnMut(&mut Evaluator) -> Reply + use<> {
    let (mut position, turns) = (position(&game.rewound(0), dictionary), game.turns);
    let (first_count, is_riddle) = (position.count() as u32, game.setup.mode.is_riddle());
    let summary = if is_riddle { Overview::Riddle(first_count) } else { Overview::Narrowing };
    let mut review = Review { summary, turns: Vec::new(), coached: None };
    move |evaluator| {
        if let Some(turn) = turns.get(review.turns.len())
            && let Some((reviewed, next)) =
                review_turn(evaluator, &position, turn, secret, first_count)
        {
            review.turns.push(reviewed);
            position = next;
        }
        let percent = 100 * (review.turns.len() + 1) / (turns.len() + 1);
        Reply { percent: percent as u8, finding: Finding::Review(review.clone()) }
    }
}

/// Reviews one turn of a game that began with so many secrets, and returns that with the position
/// after it.
pub fn review_turn(
    evaluator: &mut Evaluator,
    before: &Position,
    turn: &Turn,
    secret: Code,
    first_count: u32,
) -> Option<(TurnReview, Position)> {
    let comment = judge(evaluator, before, turn, &secret)?;
    let next = with_lie(before.after(turn).or_only(secret));
    let candidates = (&before.candidates, &next.candidates);
    let mut narrowing = narrowing(candidates, turn, next.remaining(), first_count);
    if before.situation.setup.mode == Mode::Liar {
        let after = narrowing.after.count;
        narrowing.groups = vec![(after, true), (narrowing.before - after, false)];
    }
    Some((TurnReview { comment, luck: None, narrowing }, next))
}

/// Returns what is to be said of a turn, unless the slice of work runs out first.
fn judge(
    evaluator: &mut Evaluator,
    before: &Position,
    turn: &Turn,
    secret: &Code,
) -> Option<TurnComment> {
    let (Situation { setup, turns, .. }, candidates) = (&before.situation, &before.candidates);
    Some(match setup.mode {
        Mode::Liar if setup.game.scoring().fits(turn, secret) => TurnComment::AnsweredTruly,
        Mode::Liar => TurnComment::LiedAbout,
        Mode::Adversary => judge_duel(candidates, &turn.guess, hinted_guess(evaluator, before)?),
        _ if before.count() > 1 => TurnComment::Clue(turns.len() as u32),
        _ if turn.guess == *secret => TurnComment::OnlyFit,
        _ => TurnComment::Misfit,
    })
}

/// Returns how many secrets the adversary can keep against a guess.
pub fn kept(candidates: &Candidates, guess: &Code) -> u32 {
    let win = candidates.game.score(guess, guess);
    let wrong = candidates.sizes(guess).into_iter().filter(|group| group.0 != win);
    wrong.map(|group| group.1).max().unwrap_or(0)
}

/// Compares what a guess let the adversary keep with what the coach's would have.
pub fn judge_duel(candidates: &Candidates, guess: &Code, coached: Code) -> TurnComment {
    let (kept, left) = (kept(candidates, guess), kept(candidates, &coached));
    let grade = match (2 * kept).checked_div(left) {
        _ if kept <= left => return TurnComment::AsTight,
        Some(..3) => Grade::Good,
        Some(3..6) => Grade::Weak,
        Some(_) => Grade::Mistake,
        None => Grade::Blunder,
    };
    TurnComment::Looser { coached, left, grade }
}
