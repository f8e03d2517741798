//! Advice on a position, from its rules and clues alone.

use super::analysis::Analysis;
use super::candidates::Candidates;
use super::choice::Choice;
use super::engine::UNLIMITED;
use super::explain;
use super::findings::{
    Advice, Alternative, Certainty, Guesses, Listing, Outlook, Price, Reason, Recommendation,
    SureWin,
};
use super::messages::{Finding, Reply};
use crate::play::{Mode, Setup};
use crate::scoring::{Code, Scoring, Turn};
use crate::words::Dictionary;

/// The effort that a hint may spend, as `Search::work` counts it.
pub const BUDGET: u64 = 300_000_000;
/// The most secrets that are drawn.
const MOST_DRAWN: usize = 48;
/// The most secrets that are written out.
const MOST_WRITTEN: usize = 2500;
/// With more secrets than this, the count is given before any guess is chosen.
const MOST_AT_ONCE: usize = 50_000;

/// The work on one hint.
pub struct Hint {
    analysis: Analysis,
    /// The part of the advice that no search changes.
    basis: Advice,
    turns_left: u32,
    /// The everyday words, in a game that has a word list.
    everyday: Vec<Code>,
    /// Whether the clues come from the adversary, against whom no guess is lucky.
    is_duel: bool,
    is_fresh: bool,
}

impl Hint {
    /// Begins a hint, or returns the turns whose clues conflict.
    pub fn new(setup: &Setup, turns: &[Turn], dictionary: &Dictionary) -> Result<Self, Vec<u32>> {
        let game = setup.game;
        let mut start = Candidates::start(game, dictionary, setup.any_word);
        let mut candidates = start.after_all(turns);
        let is_widened = candidates.secrets.is_empty() && start.secrets != start.guesses;
        if is_widened {
            start = Candidates::start(game, dictionary, true);
            candidates = start.after_all(turns);
        }
        if candidates.secrets.is_empty() {
            return Err(conflict(&start, turns));
        }
        let basis = Advice { is_widened, ..basis(&candidates) };
        let everyday = game
            .word_length()
            .map_or(Vec::new(), |length| dictionary.words(length).secrets.clone());
        let turns_left =
            setup.limit.map_or(UNLIMITED, |limit| limit.saturating_sub(turns.len() as u32).max(1));
        Ok(Self {
            analysis: Analysis::new(candidates, turns_left, BUDGET),
            basis,
            turns_left,
            everyday,
            is_duel: setup.mode == Mode::Adversary,
            is_fresh: true,
        })
    }

    /// Does some work, and returns the advice as it then stands. The first call does not search.
    pub fn step(&mut self) -> Reply {
        if !std::mem::take(&mut self.is_fresh) {
            self.analysis.improve();
        } else if self.analysis.candidates.secrets.len() > MOST_AT_ONCE {
            return Reply { percent: 5, finding: Finding::Advice(self.basis.clone()) };
        }
        let (mut best, percent) = (self.analysis.best(), self.analysis.progress());
        let mut plainer = (percent == 100).then(|| self.plainer_than(&best)).flatten();
        if let Some(equal) = plainer.take_if(|plain| self.is_as_good(plain, &best)) {
            best = Choice { certainty: best.certainty, ..equal };
        }
        let candidates = &self.analysis.candidates;
        let is_open = candidates.secrets.len() > 1;
        let best = Recommendation {
            guess: best.guess,
            reason: if is_open && self.is_duel {
                Reason::Corners(candidates.most_left(&best.guess))
            } else {
                explain::splitting(candidates, &best.guess)
            },
            outlook: (is_open && !self.is_duel).then(|| self.outlook(&best, percent == 100)),
            alternative: plainer
                .map(|plain| Alternative { guess: plain.guess, price: self.price(&plain, &best) }),
        };
        Reply {
            percent,
            finding: Finding::Advice(Advice { best: Some(best), ..self.basis.clone() }),
        }
    }

    /// Returns the best everyday word, if the best guess is an obscure one.
    fn plainer_than(&mut self, best: &Choice) -> Option<Choice> {
        let is_everyday = |word: &Code| self.everyday.binary_search(word).is_ok();
        let is_obscure = !self.everyday.is_empty() && !is_everyday(&best.guess);
        (is_obscure && self.analysis.candidates.secrets.len() > 2)
            .then(|| self.analysis.best_among(&is_everyday))
            .flatten()
    }

    /// Tells whether a guess that has been searched gives up nothing beside the best.
    fn is_as_good(&self, other: &Choice, best: &Choice) -> bool {
        let candidates = &self.analysis.candidates;
        let cost = |choice: &Choice| {
            if self.is_duel { candidates.most_left(&choice.guess) } else { choice.total }
        };
        other.certainty > Certainty::Estimated && cost(other) <= cost(best)
    }

    /// Returns what an everyday word gives up beside the best guess.
    fn price(&self, plain: &Choice, best: &Choice) -> Price {
        let candidates = &self.analysis.candidates;
        let is_risky = plain.certainty == Certainty::Estimated && self.analysis.is_sure_win();
        if is_risky && self.turns_left != UNLIMITED {
            Price::MayLoseSureWin
        } else if self.is_duel {
            Price::Leaves(candidates.most_left(&plain.guess))
        } else {
            let extra = plain.total.saturating_sub(best.total);
            let certainty = plain.certainty.min(best.certainty);
            Price::Costs(Guesses::average(extra, candidates.secrets.len()), certainty)
        }
    }

    /// Returns what to expect after the best guess, and how sure that is.
    fn outlook(&self, best: &Choice, is_final: bool) -> Outlook {
        let sure_win = match (self.turns_left, self.analysis.is_sure_win()) {
            (UNLIMITED, _) => None,
            (left, true) => Some(SureWin::Within(left)),
            (1, false) => return Outlook::LastTurn,
            (_, false) => (is_final && self.analysis.has_looked()).then_some(SureWin::NotFound),
        };
        Outlook::Expect {
            guesses: Guesses::average(best.total, self.analysis.candidates.secrets.len()),
            certainty: best.certainty,
            is_sampled: self.analysis.is_sampled(),
            sure_win,
        }
    }
}

/// Returns the count, the nudge and the list of a position.
pub fn basis(candidates: &Candidates) -> Advice {
    let secrets = &candidates.secrets[..];
    let first = |count: usize| secrets[..count.min(secrets.len())].to_vec();
    let listing = match candidates.game.scoring() {
        Scoring::Counts { .. } => Listing::Drawn(first(MOST_DRAWN)),
        Scoring::Marks { .. } => Listing::Written(first(MOST_WRITTEN)),
        Scoring::Order { .. } => {
            let runs = secrets.chunk_by(|a, b| a.number() + 1 == b.number());
            Listing::Runs(runs.map(|run| (run[0].number(), run[run.len() - 1].number())).collect())
        }
    };
    let nudge = explain::nudge(candidates);
    Advice { count: secrets.len() as u32, is_widened: false, nudge, listing, best: None }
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
