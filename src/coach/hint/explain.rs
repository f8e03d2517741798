//! The reasons behind the coach's choices that a casual player can follow.

use crate::coach::evaluate::candidates::{Candidates, sample};
use crate::coach::evaluate::position::Position;
use crate::coach::evaluate::traps;
use crate::coach::protocol::{Merit, Nudge, Reason, Trap};
use crate::games::Strictness;
use crate::scoring::{Code, Scoring, all_symbols};

/// Returns what is worth testing, without naming a guess.
pub fn nudge(candidates: &Candidates) -> Nudge {
    let secrets = sample(&candidates.secrets, 5000);
    if secrets.len() == 1 {
        return Nudge::Deduce;
    } else if candidates.game.scoring().is_order() {
        return Nudge::Halve;
    }
    // The symbols that tell most are those that about half of the secrets have.
    let mut open: Vec<(usize, u8)> = all_symbols()
        .map(|symbol| (secrets.iter().filter(|secret| secret.count(symbol) > 0).count(), symbol))
        .filter(|&(holders, _)| 0 < holders && holders < secrets.len())
        .map(|(holders, symbol)| (holders.abs_diff(secrets.len() - holders), symbol))
        .collect();
    open.sort_unstable();
    if !open.is_empty() {
        return Nudge::Test(open.iter().take(3).map(|&(_, symbol)| symbol).collect());
    }
    let first = secrets[0];
    let differing = |differs: &dyn Fn(&Code, u8) -> bool| {
        let is_open = |&symbol: &u8| secrets.iter().any(|secret| differs(secret, symbol));
        all_symbols().filter(is_open).collect::<Vec<_>>()
    };
    let copies = differing(&|secret, symbol| secret.count(symbol) != first.count(symbol));
    if !copies.is_empty() {
        return Nudge::Copies(copies);
    }
    Nudge::Place(differing(&|secret, symbol| {
        secret.symbols().iter().zip(first.symbols()).any(|(&a, &b)| (a == symbol) != (b == symbol))
    }))
}

/// Returns how a guess splits the secrets.
pub fn splitting(position: &Position, guess: &Code) -> Reason {
    let candidates = &position.candidates;
    let (is_possible, most_left) = (candidates.is_possible(guess), candidates.most_left(guess));
    match position.count() {
        1 => Reason::OnlyFit,
        _ if !is_possible && position.fits(guess) => Reason::Leaves(most_left),
        _ => Reason::Splits { is_possible, most_left },
    }
}

/// Returns the untried letters of a word that at least so many secrets have.
pub fn telling_letters(position: &Position, guess: &Code, least: usize) -> Vec<u8> {
    let is_word = matches!(position.candidates.game.scoring(), Scoring::Marks { .. });
    let mut letters = position.untried(guess);
    letters.retain(|&letter| is_word && position.holders(letter) >= least);
    letters
}

/// Tells whether the rule allows no guess that tests more than one way out of a trap.
fn is_inescapable(trap: &Trap, Candidates { game, secrets, guesses, .. }: &Candidates) -> bool {
    game.strictness() != Strictness::Normal
        && trap.count as usize == secrets.len()
        && guesses.iter().all(|guess| traps::tested(trap, secrets, guess).len() <= 1)
}

/// Returns the plainest thing that a good guess does well.
pub fn merit(position: &Position, guess: &Code) -> Merit {
    let (candidates, count) = (&position.candidates, position.count() as u32);
    let (is_possible, most) = (candidates.is_possible(guess), candidates.most_left(guess));
    let trap = traps::main_trap(&candidates.game, &candidates.secrets);
    let tested = trap.map_or(Vec::new(), |trap| traps::tested(&trap, &candidates.secrets, guess));
    match (count, position.turns_left()) {
        (1, _) if is_possible => Merit::OnlyFit(position.remaining().rarer > 0),
        (_, 1) if is_possible => Merit::LastChance(count),
        (2, _) if is_possible => Merit::EitherOfTwo,
        _ if candidates.game.scoring().is_order() => {
            if 10 * most <= 6 * count {
                Merit::Halves(most)
            } else {
                Merit::EvenEnough
            }
        }
        _ if tested.len() > 1 => Merit::Tests(tested),
        _ if let Some(trap) = trap.filter(|it| is_inescapable(it, candidates)) => {
            Merit::Trapped(trap)
        }
        _ if most == 1 && is_possible == position.fits(guess) => Merit::TellsAll(is_possible),
        _ => Merit::Narrows {
            // Every letter of an opener is new, which says nothing for it.
            tests: match position.situation.turns[..] {
                [] => Vec::new(),
                _ => telling_letters(position, guess, 1),
            },
            is_possible,
            usually: candidates.usually_left(guess),
            most,
        },
    }
}
