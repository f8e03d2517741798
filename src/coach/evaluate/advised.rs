//! Which of a plan's guesses the coach gives. Hints, reviews and its own games all follow this.

use super::best_guess::Plan;
use super::priced_guess::PricedGuess;

/// The guess that the coach gives, and the one that it passes over.
#[derive(Clone, Copy)]
pub struct Advised {
    /// The best everyday word, unless an obscure one wins more often.
    pub given: PricedGuess,
    /// The obscure word that takes fewer guesses than that.
    pub sharper: Option<PricedGuess>,
    /// The best everyday word, if it is not given.
    pub riskier: Option<PricedGuess>,
}

impl Advised {
    /// Returns what a plan comes to.
    pub fn of(&Plan { best, everyday, .. }: &Plan) -> Self {
        let only = |given| Self { given, sharper: None, riskier: None };
        match everyday {
            None => only(best),
            Some(plain) if plain.outcome <= best.outcome => {
                only(PricedGuess { certainty: best.certainty, ..plain })
            }
            Some(plain) if plain.outcome.losses == best.outcome.losses => {
                Self { sharper: Some(best), ..only(plain) }
            }
            Some(plain) => Self { riskier: Some(plain), ..only(best) },
        }
    }
}
