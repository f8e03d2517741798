//! The rule of thumb that would have led from a guess to a better one.

use super::flaws::{COMMON, Comparison, kinds};
use crate::coach::evaluate::candidates::FEW;
use crate::coach::evaluate::traps;
use crate::coach::protocol::{Flaw, Tip};
use crate::scoring::{Scoring, all_symbols};

/// The most letters that a tip names.
const MOST_LETTERS: usize = 3;
/// Among more secrets than this, no two that look alike stand out.
const MOST_COMPARED: usize = 30;

/// Returns the tip for a guess that had some flaw.
pub fn tip(comparison: &Comparison, flaw: &Flaw) -> Tip {
    against_flaw(comparison, flaw)
        .or_else(|| telling_apart(comparison))
        .or_else(|| leaving_fewer(comparison))
        .unwrap_or(Tip::LookAhead)
}

/// Finds that the better guess leaves fewer secrets on average.
fn leaving_fewer(&Comparison { position, guess, better, .. }: &Comparison) -> Option<Tip> {
    let [theirs, ours] = [better, guess].map(|it| position.candidates.usually_left(&it));
    (theirs < ours).then_some(Tip::LeavesFewer(theirs, ours))
}

/// Returns the tip that answers a flaw, if the position bears it out.
fn against_flaw(comparison: &Comparison, flaw: &Flaw) -> Option<Tip> {
    let &Comparison { position, guess, better, .. } = comparison;
    let (secrets, may_win) =
        (&position.candidates.secrets, position.candidates.is_possible(&better));
    match flaw {
        Flaw::OffCentre(..) | Flaw::ToldNothing
            if position.candidates.game.scoring().is_order() =>
        {
            Some(Tip::Halve(secrets.first()?.number(), secrets.last()?.number()))
        }
        Flaw::Rarer => Some(Tip::UsualFirst(if may_win { better } else { *secrets.first()? })),
        Flaw::LastTurn => may_win.then_some(Tip::LastTurn),
        Flaw::OneLeft | Flaw::Impossible(_) => {
            (may_win && secrets.len() <= FEW).then_some(Tip::PlayToWin(secrets.len() as u32))
        }
        Flaw::InTrap(trap) => Some(Tip::TestTrap(*trap, traps::tested(trap, secrets, &better))),
        Flaw::IntoTrap(trap) => Some(Tip::AvoidTrap(*trap)),
        Flaw::SymbolsRuledOut(symbols) => Some(Tip::LeaveOut(symbols.clone())),
        &Flaw::PlaceRuledOut(symbol, _) => {
            let may_hold = |&at: &usize| secrets.iter().any(|it| it.symbols()[at] == symbol);
            let places = (0..guess.symbols().len()).filter(may_hold).map(|place| place as u32);
            Some(Tip::Move(symbol, places.collect()))
        }
        Flaw::Retests(_)
        | Flaw::Repeats(_)
        | Flaw::FewKinds(..)
        | Flaw::FewNew(..)
        | Flaw::RareSymbol(..)
        | Flaw::Missed(_) => match position.candidates.game.scoring() {
            Scoring::Marks { .. } => new_letters(comparison),
            _ => (kinds(&better) > kinds(&guess)).then(|| Tip::MoreKinds(kinds(&better))),
        },
        _ => None,
    }
}

/// Finds the commonest letters that the guess left untried.
fn new_letters(&Comparison { position, guess, .. }: &Comparison) -> Option<Tip> {
    let untried = all_symbols().filter(|&it| !position.is_tried(it) && guess.count(it) == 0);
    let mut common: Vec<(usize, u8)> = untried.map(|it| (position.holders(it), it)).collect();
    common.retain(|&(holders, _)| holders * COMMON >= position.count());
    common.sort_unstable();
    let letters: Vec<u8> = common.iter().rev().take(MOST_LETTERS).map(|it| it.1).collect();
    (!letters.is_empty()).then_some(Tip::NewLetters(letters))
}

/// Finds two other words that the guess confuses, and the better one tells apart.
fn telling_apart(&Comparison { position, guess, better, .. }: &Comparison) -> Option<Tip> {
    let game = &position.candidates.game;
    if game.word_list().is_none() || position.count() > MOST_COMPARED {
        return None;
    }
    let mut largest = position.candidates.split(&guess).into_values().max_by_key(Vec::len)?;
    largest.retain(|secret| *secret != better);
    let clue = game.score(&better, largest.first()?);
    let other = largest.iter().find(|secret| game.score(&better, secret) != clue)?;
    Some(Tip::TellApart(largest[0], *other))
}
