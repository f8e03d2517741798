//! The coach in the modes where expected guesses mean nothing: the adversary, riddles and the liar.

use super::candidates::Candidates;
use super::explain;
use super::findings::{Advice, Judgement, Nudge, Reason, Recommendation, Review, Summary, Verdict};
use super::hint::{self, Hint};
use super::messages::{Finding, Reply};
use super::review::{narrowing, start_of};
use crate::games::Game;
use crate::play::liar::{self, Suspects};
use crate::play::{Mode, Puzzle, Round, Setup};
use crate::scoring::{Code, Scoring, Turn};
use crate::words::Dictionary;
use std::rc::Rc;

/// Returns the guess that a settled hint gives.
fn hinted_guess(setup: &Setup, turns: &[Turn], dictionary: &Dictionary) -> Option<Code> {
    let mut hint = Hint::new(setup, turns, dictionary).ok()?;
    loop {
        if let Reply { percent: 100, finding: Finding::Advice(advice) } = hint.step() {
            return Some(advice.best?.guess);
        }
    }
}

/// Returns a job that plays the coach's own hints against the adversary. Its steps are those of the
/// hints, so that a player's question never waits for a whole search.
pub fn duel(setup: Setup, dictionary: Dictionary) -> impl FnMut() -> Reply {
    let mut round = Round::new(Puzzle::without_secret(Setup { limit: None, ..setup }));
    let mut hint = None;
    move || {
        hint = hint.take().or_else(|| Hint::new(&setup, round.turns(), &dictionary).ok());
        let is_stuck = match hint.as_mut().map(Hint::step) {
            Some(Reply { percent: 100, finding: Finding::Advice(advice) }) => {
                hint = None;
                advice.best.is_none_or(|best| round.play(best.guess.as_str(), &dictionary).is_err())
            }
            reply => reply.is_none(),
        };
        let percent = if round.is_over() || is_stuck { 100 } else { 50 };
        Reply { percent, finding: Finding::Score(round.turns().len() as u32) }
    }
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
    let nudge = match Suspects::after(max, turns).counts() {
        (0, _) => Nudge::LieTold,
        (_, 0) => Nudge::Distrust,
        (truthful, lied_about) => Nudge::Suspects { truthful, lied_about },
    };
    let best = recommend(Code::from_number(liar::best_guess(max, turns)), Reason::HedgesTheLie);
    Advice { nudge, best, ..hint::basis(&suspects(game, max, turns)) }
}

/// Advises on a riddle, whose clues leave one answer.
pub fn riddle_advice(game: Game, clues: &[Turn], dictionary: &Dictionary) -> Finding {
    let start = Candidates::start(game, dictionary, true);
    let candidates = start.after_all(clues);
    let Some(&answer) = candidates.secrets.first() else {
        return Finding::Conflict(hint::conflict(&start, clues));
    };
    Finding::Advice(Advice {
        nudge: Nudge::BeginsWith(answer.symbols()[0]),
        best: recommend(answer, explain::splitting(&candidates, &answer)),
        ..hint::basis(&candidates)
    })
}

/// Returns a job that reviews a finished game in any mode but the classic one, a turn at each step.
pub fn review(
    setup: Setup,
    turns: Vec<Turn>,
    secret: Code,
    dictionary: Dictionary,
) -> impl FnMut() -> Reply {
    let is_riddle = setup.mode.is_riddle();
    let mut candidates = start_of(&Setup { any_word: is_riddle, ..setup }, &secret, &dictionary);
    let first_count = candidates.secrets.len() as u32;
    let summary = if is_riddle { Summary::Riddle(first_count) } else { Summary::Narrowing };
    let mut review = Review { summary, verdicts: Vec::new() };
    move || {
        let index = review.verdicts.len();
        if let Some(turn) = turns.get(index) {
            let mut narrowing = narrowing(&candidates, turn, first_count);
            let mut next = candidates.after(turn);
            let (judgement, better) = match (setup.mode, setup.game.scoring()) {
                (Mode::Liar, scoring @ Scoring::Order { max }) => {
                    next = suspects(setup.game, max, &turns[..=index]);
                    let after = next.secrets.len() as u32;
                    narrowing.after = after;
                    narrowing.groups = vec![(after, true), (narrowing.before - after, false)];
                    let was_true = scoring.fits(turn, &secret);
                    (if was_true { Judgement::AnsweredTruly } else { Judgement::LiedAbout }, None)
                }
                (Mode::Adversary, _) => {
                    let coached = hinted_guess(&setup, &turns[..index], &dictionary);
                    judge_duel(&candidates, &turn.guess, coached.unwrap_or(turn.guess))
                }
                _ if candidates.secrets.len() > 1 => (Judgement::Clue(index as u32), None),
                _ if turn.guess == secret => (Judgement::OnlyFit, None),
                _ => (Judgement::Misfit, None),
            };
            review.verdicts.push(Verdict { judgement, better, luck: None, narrowing });
            candidates = next;
        }
        let percent = 100 * (review.verdicts.len() + 1) / (turns.len() + 1);
        Reply { percent: percent as u8, finding: Finding::Review(review.clone()) }
    }
}

/// Compares what a guess let the adversary keep with what the coach's would have, and returns the
/// coach's too if it is better.
fn judge_duel(candidates: &Candidates, guess: &Code, coached: Code) -> (Judgement, Option<Code>) {
    let kept = |guess: &Code| {
        let win = candidates.game.score(guess, guess);
        let wrong = candidates.sizes(guess).into_iter().filter(|group| group.0 != win);
        wrong.map(|group| group.1).max().unwrap_or(0)
    };
    match kept(&coached) {
        left if left < kept(guess) => (Judgement::Looser(left), Some(coached)),
        _ => (Judgement::AsTight, None),
    }
}
