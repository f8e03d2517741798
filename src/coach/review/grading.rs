//! Grades a guess against the one that a hint gives. `docs/reviews.md` gives the scale.

use super::flaws::Comparison;
use super::tips::tip;
use crate::coach::evaluate::advised::Advised;
use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::position::Position;
use crate::coach::evaluate::priced_guess::{LOSS, PricedGuess};
use crate::coach::evaluate::valuation::Weight;
use crate::coach::hint::explain::merit;
use crate::coach::protocol::{Certainty, Grade, GradedGuess, Guesses, Offer, Remark, Scope, Stake};
use crate::player::stats::statistics::percent;
use crate::scoring::Code;

/// Unless it is proven, a risk counts only from one game in so many.
const LEAST_RISK: u32 = 50;
/// A sure win that becomes less than so many hundredths is a mistake.
const GRAVE_RISK: u32 = 90;

/// Returns the wins that a guess puts at risk among some secrets, if that is worth saying.
fn stake(best: &PricedGuess, played: &Weight, secrets: u32) -> Option<Stake> {
    let PricedGuess { outcome, certainty, .. } = played.choice;
    let extra = outcome.losses - best.outcome.losses;
    let is_decisive = best.outcome.losses == 0 || outcome.losses == secrets;
    let is_plain = certainty > Certainty::Estimated && extra * LEAST_RISK >= secrets;
    let wins = |losses: u32| percent(secrets - losses, secrets);
    (extra > 0 && (is_plain || (is_decisive && played.is_never_sure)))
        .then(|| Stake { before: wins(best.outcome.losses), after: wins(outcome.losses) })
}

/// Returns the best grade that a guess can have, given the wins that it risked.
fn best_grade(stake: Option<Stake>) -> Grade {
    match stake {
        Some(Stake { after: 0, .. }) => Grade::Blunder,
        Some(Stake { before: 100, after: ..GRAVE_RISK }) => Grade::Mistake,
        Some(Stake { before: 100, .. }) => Grade::Weak,
        _ => Grade::Best,
    }
}

/// Judges a guess, which `has_won` or not, and returns that with the value of its position.
pub fn grade_guess(
    evaluator: &mut Evaluator,
    position: &Position,
    guess: Code,
    has_won: bool,
) -> Option<(GradedGuess, Guesses)> {
    let Advised { given: coached, sharper, riskier } = evaluator.advise(position)?;
    let weight = evaluator.weigh(position, guess)?;
    let played = weight.choice;
    // The player may know an obscure word, or have found what the search missed.
    let best = if played.outcome < coached.outcome { played } else { coached };
    let count = position.count();
    // A guess that loses more games is never the cheaper one, however quick its wins.
    let risk = Guesses::average(LOSS * (played.outcome.losses - best.outcome.losses), count);
    let cost = Guesses(played.value(count).0 - best.value(count).0).max(risk);

    let plainer = riskier.filter(|plain| plain.outcome < played.outcome);
    // An everyday word that would itself be faulted is no lesson.
    let better = match plainer {
        Some(PricedGuess { guess, .. })
            if stake(&coached, &evaluator.weigh(position, guess)?, count as u32).is_none() =>
        {
            guess
        }
        _ => coached.guess,
    };
    let stake = stake(&best, &weight, count as u32);
    let is_rarer = position.is_rarer_fit(&guess);
    let is_unjudged = position.remaining().scope == Scope::Unlisted;
    let worst_grade = match stake {
        _ if is_unjudged || (has_won && is_rarer) => Grade::Good,
        // Nobody is blamed for not knowing an obscure word.
        None if riskier.is_some() && plainer.is_none() => Grade::Good,
        None if is_rarer => Grade::Weak,
        _ if is_rarer => Grade::Mistake,
        _ => Grade::Blunder,
    };
    let grade = Grade::of(cost).max(best_grade(stake)).min(worst_grade);

    let (remark, offer) = match grade {
        _ if is_unjudged => (Remark::Unjudged, None),
        Grade::Best => (Remark::Merit(merit(position, &guess)), None),
        _ => criticise(&Comparison { position, guess, better, coached: coached.guess }),
    };
    let graded_guess = GradedGuess {
        grade,
        cost,
        certainty: played.certainty.min(coached.certainty),
        remark,
        stake: stake.filter(|_| !is_rarer && !is_unjudged),
        coached: coached.guess,
        sharper: sharper.filter(|it| it.outcome < played.outcome).map(|it| it.guess),
        offer,
    };
    Some((graded_guess, best.value(count)))
}

/// Returns what was wrong with a guess, and the better one to learn from.
fn criticise(comparison: &Comparison) -> (Remark, Option<Offer>) {
    let (&Comparison { position, better: guess, .. }, (flaw, habit)) =
        (comparison, comparison.flaw());
    let (is_obscure, tip) = (!position.is_familiar(&guess), tip(comparison, &flaw));
    let offer = Offer { guess, merit: merit(position, &guess), is_obscure, tip };
    (Remark::Flaw(flaw, habit), Some(offer))
}
