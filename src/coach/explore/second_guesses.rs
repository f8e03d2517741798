//! What to play after each of the commonest clues to an opener.

use crate::coach::evaluate::advised::Advised;
use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::position::Position;
use crate::coach::protocol::{Finding, Reply, SecondGuess};
use crate::scoring::{Code, Turn};
use std::cmp::Reverse;

/// How many clues are answered.
const MOST_CLUES: usize = 12;

/// Returns a job that finds the second guesses from the start of a game, one at most each step.
pub fn second_guesses(start: Position, opener: Code) -> impl FnMut(&mut Evaluator) -> Reply {
    let win = start.candidates.game.score(&opener, &opener);
    let mut clues = Vec::from_iter(start.candidates.sizes(&opener));
    clues.retain(|&(clue, _)| clue != win);
    clues.sort_by_key(|&(_, count)| Reverse(count));
    clues.truncate(MOST_CLUES);
    let (mut found, mut current) = (Vec::new(), None);
    move |evaluator| {
        if let Some(&(clue, _)) = clues.get(found.len()) {
            let after = Turn { guess: opener, clue };
            let position = current.take().unwrap_or_else(|| start.after(&after));
            match evaluator.advise(&position) {
                Some(Advised { given, riskier, .. }) => found.push(SecondGuess {
                    after,
                    count: position.count() as u32,
                    guess: riskier.unwrap_or(given).guess,
                    safer: riskier.map(|_| given.guess),
                }),
                None => current = Some(position),
            }
        }
        let percent = 100 * (found.len() + 1) / (clues.len() + 1);
        Reply { percent: percent as u8, finding: Finding::SecondGuesses(found.clone()) }
    }
}
