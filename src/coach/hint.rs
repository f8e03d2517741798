//! Advice on a position, from its rules and clues alone.

use super::analysis::{Analysis, Certainty, Choice};
use super::engine::UNLIMITED;
use super::explain::{self, average, decimal};
use super::field::Field;
use super::messages::{Advice, Finding, Reply};
use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::games::Game;
use crate::modes::Mode;
use crate::puzzle::Setup;
use crate::scoring::Turn;
use crate::wording::{counted, grouped, listed};

/// The effort that a hint may spend, as `Search::work` counts it.
pub const BUDGET: u64 = 300_000_000;
/// The most codes that are drawn, and the most words that are written out.
const MOST_LISTED: (usize, usize) = (48, 2500);

/// With more secrets than this, the count is given before any guess is chosen.
const MOST_AT_ONCE: usize = 50_000;

/// The work on one hint.
pub struct Hint {
    analysis: Analysis,
    /// The part of the advice that no search changes.
    basis: Advice,
    turns_left: u32,
    /// The everyday words, in a game of Words.
    everyday: Vec<Code>,
    /// Whether the clues come from the adversary, against whom no guess is lucky.
    is_duel: bool,
    is_fresh: bool,
}

impl Hint {
    /// Begins a hint, or finds the clues that conflict.
    #[allow(clippy::result_large_err, reason = "it is returned once for each question")]
    pub fn new(setup: &Setup, turns: &[Turn], dictionary: &Dictionary) -> Result<Self, Finding> {
        let game = setup.game;
        let mut start = Field::start(game, dictionary, setup.any_word);
        let mut field = start.after_all(turns);
        let is_widened = field.secrets.is_empty() && start.secrets != start.guesses;
        if is_widened {
            start = Field::start(game, dictionary, true);
            field = start.after_all(turns);
        }
        if field.secrets.is_empty() {
            return Err(conflict(&start, turns));
        }
        let mut basis = basis(&field);
        if is_widened {
            basis.nudge.insert_str(
                0,
                "No everyday word fits, so this uses the wider list of accepted words. ",
            );
        }
        let everyday = match game {
            Game::Words(words) => dictionary.words(words.length).secrets.clone(),
            _ => Vec::new(),
        };
        let turns_left =
            setup.limit.map_or(UNLIMITED, |limit| limit.saturating_sub(turns.len() as u32).max(1));
        Ok(Self {
            analysis: Analysis::new(field, turns_left, BUDGET),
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
        } else if self.analysis.field.secrets.len() > MOST_AT_ONCE {
            return Reply { percent: 5, finding: Finding::Advice(self.basis.clone()) };
        }
        let (mut best, percent) = (self.analysis.best(), self.analysis.progress());
        let mut plainer = (percent == 100).then(|| self.plainer_than(&best)).flatten();
        if let Some(equal) = plainer.take_if(|plain| self.is_as_good(plain, &best)) {
            best = Choice { certainty: best.certainty, ..equal };
        }
        let field = &self.analysis.field;
        let mut reasons = vec![match field.secrets.len() {
            1 => explain::splitting(field, &best.guess),
            _ if self.is_duel => explain::cornering(field, &best.guess),
            _ => explain::splitting(field, &best.guess) + &self.outlook(&best, percent == 100),
        }];
        reasons.extend(plainer.map(|plain| self.alternative(&plain, &best)));
        Reply {
            percent,
            finding: Finding::Advice(Advice { guess: best.guess, reasons, ..self.basis.clone() }),
        }
    }

    /// Returns the best everyday word, if the best guess is an obscure one.
    fn plainer_than(&mut self, best: &Choice) -> Option<Choice> {
        let is_everyday = |word: &Code| self.everyday.binary_search(word).is_ok();
        let is_obscure = !self.everyday.is_empty() && !is_everyday(&best.guess);
        (is_obscure && self.analysis.field.secrets.len() > 2)
            .then(|| self.analysis.best_among(&is_everyday))
            .flatten()
    }

    /// Tells whether a guess that has been searched gives up nothing beside the best.
    fn is_as_good(&self, other: &Choice, best: &Choice) -> bool {
        let field = &self.analysis.field;
        let cost = |choice: &Choice| {
            if self.is_duel { field.most_left(&choice.guess) } else { choice.total }
        };
        other.certainty > Certainty::Estimated && cost(other) <= cost(best)
    }

    /// Says what an everyday word gives up beside the best guess.
    fn alternative(&self, plain: &Choice, best: &Choice) -> String {
        let field = &self.analysis.field;
        let word = field.game.rules().spell(&plain.guess);
        let is_risky = plain.certainty == Certainty::Estimated && self.analysis.is_sure_win();
        if is_risky && self.turns_left != UNLIMITED {
            return format!(
                "The best everyday word is {word} (estimated). It may give up the sure win."
            );
        }
        if self.is_duel {
            return format!(
                "The best everyday word is {word}. {}",
                explain::cornering(field, &plain.guess)
            );
        }
        let extra = average(plain.total.saturating_sub(best.total), field.secrets.len());
        format!(
            "The best everyday word is {word}. It costs {} guesses more ({}).",
            explain::cost(extra),
            plain.certainty.min(best.certainty).label()
        )
    }

    /// Says what to expect after the best guess, and how sure that is.
    fn outlook(&self, best: &Choice, is_final: bool) -> String {
        let expected = decimal(average(best.total, self.analysis.field.secrets.len()), 2);
        let basis = if self.analysis.is_sampled() { ", from a sample" } else { "" };
        let safety = match (self.turns_left, self.analysis.is_sure_win()) {
            (UNLIMITED, _) => String::new(),
            (left, true) => {
                format!(
                    " Best play is sure to win in the {} left.",
                    counted(left as usize, "guess")
                )
            }
            (1, false) => return " This is the last turn, so any that fits is as good.".into(),
            (_, false) if is_final && self.analysis.has_looked() => {
                " No sure win was found in the turns left.".into()
            }
            _ => String::new(),
        };
        format!(" Expect {expected} guesses from here ({}{basis}).{safety}", best.certainty.label())
    }
}

/// Returns the count, the nudge and the list of a position.
pub fn basis(field: &Field) -> Advice {
    let (game, secrets) = (&field.game, &field.secrets[..]);
    let count = secrets.len();
    let beyond = |shown: usize| match count.saturating_sub(shown) {
        0 => String::new(),
        rest => format!(" … and {} more.", grouped(rest as u32)),
    };
    let spell = |code: &Code| game.rules().spell(code);
    let (drawn, listing) = match game {
        Game::Pegs(_) => (secrets[..count.min(MOST_LISTED.0)].to_vec(), beyond(MOST_LISTED.0)),
        Game::Words(_) => {
            let words: Vec<String> = secrets.iter().take(MOST_LISTED.1).map(spell).collect();
            (Vec::new(), words.join(" ") + &beyond(MOST_LISTED.1))
        }
        Game::Numbers(_) => {
            let runs = secrets.chunk_by(|a, b| a.number() + 1 == b.number()).map(|run| match run {
                [first, .., last] => format!("{} to {}", spell(first), spell(last)),
                _ => spell(&run[0]),
            });
            (Vec::new(), listed(&runs.collect::<Vec<_>>()))
        }
    };
    let remaining = format!("{} still possible", explain::secrets(game, count));
    Advice {
        count: count as u32,
        remaining,
        nudge: explain::nudge(field),
        drawn,
        listing,
        ..Advice::default()
    }
}

/// Returns some turns that no secret fits, of which none can be left out.
fn conflict(start: &Field, turns: &[Turn]) -> Finding {
    let rules = start.game.rules();
    let mut culprits: Vec<usize> = (0..turns.len()).collect();
    for spared in 0..turns.len() {
        let others: Vec<usize> =
            culprits.iter().copied().filter(|&index| index != spared).collect();
        let fits = |secret: &Code| {
            others.iter().all(|&at| rules.score(&turns[at].guess, secret) == turns[at].clue)
        };
        if !start.secrets.iter().any(fits) {
            culprits = others;
        }
    }
    let numbers: Vec<String> = culprits.iter().map(|index| (index + 1).to_string()).collect();
    let noun = start.game.kind().noun();
    let message = match &numbers[..] {
        [only] => format!("No {noun} fits the clue of guess {only}. Check that clue."),
        _ => format!(
            "The clues of guesses {} conflict: no {noun} fits them all. Check those clues.",
            listed(&numbers)
        ),
    };
    Finding::Conflict(message, culprits.into_iter().map(|index| index as u32).collect())
}
