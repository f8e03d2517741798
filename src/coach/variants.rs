//! The coach in the modes where expected guesses mean nothing: the adversary, riddles and the liar.

use super::explain;
use super::field::Field;
use super::hint::{self, Hint};
use super::messages::{Advice, Finding, Reply, Review, Verdict};
use super::review::{narrowing, start_of};
use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::games::Game;
use crate::games::numbers::Numbers;
use crate::modes::Mode;
use crate::modes::liar::{self, Suspects};
use crate::puzzle::{Puzzle, Setup};
use crate::round::Round;
use crate::scoring::{Clue, Turn};
use crate::wording::{counted, grouped};
use std::rc::Rc;

/// Returns the guess that a settled hint gives.
fn hinted_guess(setup: &Setup, turns: &[Turn], dictionary: &Dictionary) -> Option<Code> {
    let mut hint = Hint::new(setup, turns, dictionary).ok()?;
    loop {
        if let Reply { percent: 100, finding: Finding::Advice(advice) } = hint.step() {
            return Some(advice.guess);
        }
    }
}

/// Returns a job that plays the coach's own hints against the adversary. Its steps are those of the
/// hints, so that a player's question never waits for a whole search.
pub fn duel(setup: Setup, dictionary: Dictionary) -> impl FnMut() -> Reply {
    let mut round = Round::new(Puzzle::new(Setup { limit: None, ..setup }, Code::default()));
    let mut hint = None;
    move || {
        hint = hint.take().or_else(|| Hint::new(&setup, round.turns(), &dictionary).ok());
        let is_stuck = match hint.as_mut().map(Hint::step) {
            Some(Reply { percent: 100, finding: Finding::Advice(advice) }) => {
                hint = None;
                round.play(advice.guess.as_str(), &dictionary).is_err()
            }
            reply => reply.is_none(),
        };
        let percent = if round.is_over() || is_stuck { 100 } else { 50 };
        Reply { percent, finding: Finding::Score(round.turns().len() as u32) }
    }
}

/// Returns the numbers that a liar's clues leave, as a field.
fn suspects(game: Numbers, turns: &[Turn]) -> Field {
    let Suspects { truthful, mut lied_about } = Suspects::after(&game, turns);
    lied_about.push(truthful);
    lied_about.sort_by_key(|range| *range.start());
    let numbers =
        Rc::new(lied_about.into_iter().flatten().map(Code::from_number).collect::<Vec<_>>());
    Field::new(Game::Numbers(game), numbers.clone(), numbers)
}

/// Advises on a game against the liar.
pub fn liar_advice(game: Numbers, turns: &[Turn]) -> Advice {
    let (truthful, lied_about) = Suspects::after(&game, turns).counts();
    let nudge = match (truthful, lied_about) {
        (0, _) => "The lie has been told, so every answer from here on is true.".into(),
        (_, 0) => "Start near the middle, and trust no single answer.".into(),
        _ => format!(
            "{} if all was true, and {} if one was a lie.",
            grouped(truthful),
            grouped(lied_about)
        ),
    };
    let reason =
        "It splits most evenly the ways that the game can go on, lie or no lie (best found).";
    let guess = Code::from_number(liar::best_guess(&game, turns));
    Advice { nudge, guess, reasons: vec![reason.into()], ..hint::basis(&suspects(game, turns)) }
}

/// Advises on a riddle, whose clues leave one answer.
pub fn riddle_advice(game: Game, clues: &[Turn], dictionary: &Dictionary) -> Advice {
    let field = Field::start(game, dictionary, true).after_all(clues);
    let guess = field.secrets.first().copied().unwrap_or_default();
    let opening = Code::parse(guess.as_str().get(..1).unwrap_or_default()).unwrap_or_default();
    let nudge = format!("It begins with {}.", game.rules().spell(&opening));
    Advice {
        nudge,
        guess,
        reasons: vec![explain::splitting(&field, &guess)],
        ..hint::basis(&field)
    }
}

/// Returns a job that reviews a finished game in any mode but the classic one, a turn at each step.
pub fn review(
    setup: Setup,
    turns: Vec<Turn>,
    secret: Code,
    dictionary: Dictionary,
) -> impl FnMut() -> Reply {
    let mut field =
        start_of(&Setup { any_word: setup.mode.is_riddle(), ..setup }, &secret, &dictionary);
    let first_count = field.secrets.len();
    let mut review =
        Review { summary: summary(&setup, first_count, turns.len()), ..Review::default() };
    move || {
        let index = review.verdicts.len();
        if let Some(turn) = turns.get(index) {
            let mut verdict = narrowing(&field, turn, first_count as u32);
            let mut next = field.after(turn);
            match (setup.mode, setup.game) {
                (Mode::Liar, Game::Numbers(game)) => {
                    next = suspects(game, &turns[..=index]);
                    judge_lie(&mut verdict, turn, &secret, field.secrets.len(), next.secrets.len());
                }
                (Mode::Adversary, _) => {
                    let coached =
                        hinted_guess(&setup, &turns[..index], &dictionary).unwrap_or(turn.guess);
                    judge_duel(&mut verdict, &field, &turn.guess, coached);
                }
                _ if field.secrets.len() > 1 => verdict.skill = format!("Clue {}.", index + 1),
                _ if turn.guess == secret => verdict.skill = "The only fit.".into(),
                _ => verdict.skill = "This does not fit.".into(),
            }
            review.verdicts.push(verdict);
            field = next;
        }
        let percent = 100 * (review.verdicts.len() + 1) / (turns.len() + 1);
        Reply { percent: percent as u8, finding: Finding::Review(review.clone()) }
    }
}

/// Introduces the review of a game that began with some secrets and took some turns.
fn summary(setup: &Setup, secrets: usize, turns: usize) -> String {
    if setup.mode.is_riddle() {
        format!("How the clues narrowed {} to one.", explain::secrets(&setup.game, secrets))
    } else {
        let guesses = counted(turns, "guess");
        format!("How the field narrowed over {guesses}. This mode has no par and no luck.")
    }
}

/// Says whether a liar's clue was true, and how many numbers it left.
fn judge_lie(verdict: &mut Verdict, turn: &Turn, secret: &Code, before: usize, after: usize) {
    let was_true = Clue::order(&turn.guess, secret) == turn.clue;
    verdict.skill = if was_true { "True." } else { "This was the lie." }.into();
    verdict.narrowing = format!(
        "{} possible; the answer left {}.",
        counted(before, "number"),
        grouped(after as u32)
    );
    verdict.groups = vec![(after as u32, true), ((before - after) as u32, false)];
}

/// Compares what a guess let the adversary keep with what the coach's would have.
fn judge_duel(verdict: &mut Verdict, field: &Field, guess: &Code, coached: Code) {
    let kept = |guess: &Code| {
        let win = field.game.rules().score(guess, guess);
        field
            .sizes(guess)
            .into_iter()
            .filter(|group| group.0 != win)
            .map(|group| group.1)
            .max()
            .unwrap_or(0)
    };
    verdict.better = (kept(&coached) < kept(guess)).then_some(coached);
    verdict.skill = match (verdict.better, kept(&coached)) {
        (None, _) => "As tight as the coach’s guess, or tighter.".into(),
        (_, 0) => "Only one was left, and the coach would have named it.".into(),
        (_, left) => format!("The coach’s guess would have left {}.", grouped(left)),
    };
}
