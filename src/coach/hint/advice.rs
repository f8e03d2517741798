//! Advice on a position, from its rules and clues alone.

use super::explain;
use crate::coach::evaluate::advised::Advised;
use crate::coach::evaluate::best_guess::Plan;
use crate::coach::evaluate::candidates::Candidates;
use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::position::{Position, listing};
use crate::coach::protocol::{
    Advice, Alternative, Certainty, Difference, Finding, Guesses, Nudge, Outlook, Proved, Reason,
    Recommendation, Remaining, Reply, SureWin,
};
use crate::play::{Mode, Situation};
use crate::scoring::{Code, Turn};
use crate::words::{Dictionary, Pool};

/// The most secrets that are drawn.
const MOST_DRAWN: usize = 48;
/// The most secrets that are written out.
const MOST_WRITTEN: usize = 2500;
/// With more secrets than this, the count is given before any guess is chosen.
const MOST_AT_ONCE: usize = 50_000;

/// The work on one hint.
pub struct Hint {
    position: Position,
    /// The advice so far.
    advice: Advice,
    is_fresh: bool,
}

impl Hint {
    /// Begins a hint, or returns the turns whose clues conflict.
    pub fn new(situation: &Situation, dictionary: &Dictionary) -> Result<Self, Vec<u32>> {
        let position = Position::of(situation, dictionary);
        if position.count() == 0 {
            let start = Candidates::start(situation.setup.game, dictionary, Pool::Accepted);
            return Err(conflict(&start, &situation.turns));
        }
        let mut advice = basis(&position.candidates, position.remaining());
        if position.turns_left() == 1 && position.count() > 1 {
            advice.nudge = Nudge::LastTurn;
        }
        Ok(Self { position, advice, is_fresh: true })
    }

    /// Does some work, and returns the advice as it then stands. The first call does not search.
    pub fn step(&mut self, evaluator: &mut Evaluator) -> Reply {
        let is_fresh = std::mem::take(&mut self.is_fresh);
        if is_fresh && self.position.count() > MOST_AT_ONCE {
            return Reply { percent: 5, finding: Finding::Advice(self.advice.clone()) };
        }
        let settled = if is_fresh { None } else { evaluator.plan(&self.position) };
        let (plan, percent) =
            settled.map_or_else(|| evaluator.plan_so_far(&self.position), |plan| (plan, 100));
        let best = self.recommend(&plan, percent == 100);
        // The search finds an obscure word before the everyday one that is given in its place.
        if percent == 100 || self.advice.best.is_none() || self.position.is_familiar(&best.guess) {
            self.advice.best = Some(best);
        }
        Reply { percent, finding: Finding::Advice(self.advice.clone()) }
    }

    /// Tells whether the clues come from the adversary, against whom no guess is lucky.
    fn is_duel(&self) -> bool {
        self.position.situation.setup.mode == Mode::Adversary
    }

    /// Returns the guess that a plan comes to, and why.
    fn recommend(&self, plan: &Plan, is_final: bool) -> Recommendation {
        let (advised, is_open) = (Advised::of(plan), self.position.count() > 1);
        let guess = advised.given.guess;
        let given = Plan { best: advised.given, ..*plan };
        Recommendation {
            guess,
            reason: if is_open && self.is_duel() {
                Reason::Corners(self.position.candidates.most_left(&guess))
            } else {
                explain::splitting(&self.position, &guess)
            },
            outlook: (is_open && !self.is_duel()).then(|| self.outlook(&given, is_final)),
            alternative: self.alternative(&advised).filter(|_| is_final),
        }
    }

    /// Returns the word that was passed over, if it has anything to be said for it.
    fn alternative(&self, &Advised { given, sharper, riskier }: &Advised) -> Option<Alternative> {
        let (candidates, count) = (&self.position.candidates, self.position.count());
        let Some(sharper) = sharper else {
            return Some(Alternative { guess: riskier?.guess, difference: Difference::Riskier });
        };
        let difference = if self.is_duel() {
            let kept = candidates.most_left(&sharper.guess);
            (kept < candidates.most_left(&given.guess)).then_some(Difference::Corners(kept))?
        } else {
            let saved = Guesses(given.value(count).0 - sharper.value(count).0);
            Difference::Saves(saved, given.certainty.min(sharper.certainty))
        };
        Some(Alternative { guess: sharper.guess, difference })
    }

    /// Returns what to expect after the best guess, and how sure that is.
    fn outlook(&self, &Plan { best, is_sampled, .. }: &Plan, is_final: bool) -> Outlook {
        let has_looked = is_final && best.certainty > Certainty::Estimated;
        let sure_win = match self.position.situation.turns_left() {
            Some(1) => return Outlook::LastTurn,
            Some(left) if best.is_sure_win() => Some(SureWin::Within(left)),
            Some(_) if has_looked => Some(SureWin::NotFound),
            _ => None,
        };
        let guesses = best.value(self.position.count());
        Outlook::Expect { guesses, certainty: best.certainty, is_sampled, sure_win }
    }
}

/// Returns all the advice on a position that takes no search.
pub fn basis(candidates: &Candidates, remaining: Remaining) -> Advice {
    let listing = listing(candidates, MOST_DRAWN, MOST_WRITTEN);
    let proved = Proved::of(&candidates.game, &candidates.secrets);
    Advice { remaining, nudge: explain::nudge(candidates), listing, proved, best: None }
}

/// Returns some turns that no secret fits, of which none can be left out.
pub fn conflict(start: &Candidates, turns: &[Turn]) -> Vec<u32> {
    let scoring = start.game.scoring();
    let mut culprits: Vec<usize> = (0..turns.len()).collect();
    for spared in 0..turns.len() {
        let others: Vec<usize> =
            culprits.iter().copied().filter(|&index| index != spared).collect();
        let fits = |secret: &Code| others.iter().all(|&at| scoring.fits(&turns[at], secret));
        if !start.secrets.iter().any(fits) {
            culprits = others;
        }
    }
    culprits.into_iter().map(|index| index as u32).collect()
}
