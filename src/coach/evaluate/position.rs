//! A situation as the coach sees it: with the secrets that it counts, and those that it does not.

use super::candidates::Candidates;
use crate::coach::engine::UNLIMITED;
use crate::coach::protocol::{Listing, Remaining, Scope};
use crate::play::{Situation, Vocabulary};
use crate::scoring::{Code, Scoring, Turn};
use crate::words::{Dictionary, Pool};
use std::rc::Rc;

/// Ordinary forms are counted once so many of them fit for each likely answer.
const FORMS_TO_AN_ANSWER: usize = 12;
/// With so few turns left, they are counted once there are too many to try one by one.
const LAST_TURNS: u32 = 3;

/// The secrets of the narrowest pool that fits the clues. Hints and reviews both count these.
#[derive(Clone)]
pub struct Position {
    /// The rules and the clues.
    pub situation: Situation,
    /// The secrets that are counted, and the guesses that are allowed.
    pub candidates: Candidates,
    /// Hunch's own secret words, which are the ones to recommend. Other games have none.
    pub everyday: Rc<Vec<Code>>,
    /// The likely answers and ordinary forms that fit the clues, until they are all counted.
    forms: Rc<Vec<Code>>,
    /// Every accepted word that fits the clues.
    fitting: Rc<Vec<Code>>,
    scope: Scope,
}

impl Position {
    /// Returns the position that a situation is. It has no secrets if the clues conflict.
    pub fn of(situation: &Situation, dictionary: &Dictionary) -> Self {
        let game = situation.setup.game;
        let (pool, scope) = match (situation.setup.vocabulary, situation.has_external_secret) {
            (Vocabulary::Accepted | Vocabulary::Own, _) => (Pool::Accepted, Scope::All),
            (_, true) => (Pool::Likely, Scope::Likely),
            _ => (Pool::Secrets, Scope::Secrets),
        };
        let candidates = Candidates::start(game, dictionary, pool);
        let (everyday, fitting) = match game.word_list() {
            Some(it) => (Rc::new(dictionary.words(it).secrets.clone()), candidates.guesses.clone()),
            None => Default::default(),
        };
        let list = game.word_list().filter(|_| scope != Scope::All);
        let forms = Rc::new(list.map_or(Vec::new(), |it| dictionary.words(it).forms.clone()));
        let start =
            Self { situation: situation.rewound(0), candidates, everyday, forms, fitting, scope };
        situation.turns.iter().fold(start, |position, turn| position.after(turn))
    }

    /// Returns the position after a turn, in which a wider pool may be counted.
    pub fn after(&self, turn: &Turn) -> Self {
        let scoring = self.candidates.game.scoring();
        let still_fit = |words: &[Code]| {
            Rc::new(words.iter().filter(|it| scoring.fits(turn, it)).copied().collect::<Vec<_>>())
        };
        let mut next = Self {
            situation: self.situation.clone(),
            candidates: self.candidates.after(turn),
            everyday: self.everyday.clone(),
            forms: still_fit(&self.forms),
            fitting: still_fit(&self.fitting),
            scope: self.scope,
        };
        next.situation.turns.push(*turn);
        if next.must_count_forms() {
            next.widen(Scope::Forms, next.forms.clone());
        } else if next.count() == 0 {
            next.widen(Scope::Widened, next.fitting.clone());
        }
        next
    }

    /// Tells whether the ordinary forms that fit can no longer be left until the likely answers
    /// have run out.
    fn must_count_forms(&self) -> bool {
        let (forms, turns) = (self.forms.len().saturating_sub(self.count()), self.turns_left());
        let is_pressing = forms >= FORMS_TO_AN_ANSWER * self.count()
            || (turns <= LAST_TURNS && forms >= turns as usize);
        forms > 0 && (self.count() == 0 || (self.scope == Scope::Likely && is_pressing))
    }

    /// Counts the words of a wider pool from here on.
    fn widen(&mut self, scope: Scope, words: Rc<Vec<Code>>) {
        (self.candidates, self.scope) = (self.candidates.with_secrets(words), scope);
        self.forms = Rc::default();
    }

    /// Returns the position with a secret that we do not know as its only one, if nothing fits.
    pub fn or_only(mut self, secret: Code) -> Self {
        if self.count() == 0 {
            self.candidates = self.candidates.with_secrets(Rc::new(vec![secret]));
            self.scope = Scope::Unlisted;
        }
        self
    }

    /// Returns how many secrets are counted.
    pub fn count(&self) -> usize {
        self.candidates.secrets.len()
    }

    /// Returns the effort of a pass over the position, as `Search::work` counts it.
    pub fn effort(&self) -> u64 {
        30 * (self.count() + self.fitting.len()) as u64
    }

    /// Returns the turns left, as the search counts them.
    pub fn turns_left(&self) -> u32 {
        self.situation.turns_left().unwrap_or(UNLIMITED)
    }

    /// Tells whether a guess fits every clue, though it is too rare to be counted.
    pub fn is_rarer_fit(&self, guess: &Code) -> bool {
        // Before any clue, a rare word is an opener like any other.
        !self.situation.turns.is_empty() && !self.candidates.is_possible(guess) && self.fits(guess)
    }

    /// Tells whether a guess fits every clue.
    pub fn fits(&self, guess: &Code) -> bool {
        let scoring = self.candidates.game.scoring();
        self.situation.turns.iter().all(|turn| scoring.fits(turn, guess))
    }

    /// Tells whether the coach may offer a guess, as one that a player would know.
    pub fn is_familiar(&self, guess: &Code) -> bool {
        self.candidates.is_familiar(guess, &self.everyday)
    }

    /// Returns how many of the secrets have a symbol.
    pub fn holders(&self, symbol: u8) -> usize {
        self.candidates.secrets.iter().filter(|secret| secret.count(symbol) > 0).count()
    }

    /// Tells whether an earlier guess had a symbol.
    pub fn is_tried(&self, symbol: u8) -> bool {
        self.situation.turns.iter().any(|turn| turn.guess.count(symbol) > 0)
    }

    /// Tells whether a symbol has been tried, and nothing that fits has it: in a place, or at all.
    pub fn rules_out(&self, symbol: u8, place: Option<usize>) -> bool {
        let has_it = |code: &Code| match place {
            Some(place) => code.symbols()[place] == symbol,
            None => code.count(symbol) > 0,
        };
        self.situation.turns.iter().any(|turn| has_it(&turn.guess))
            && !self.candidates.secrets.iter().chain(self.fitting.iter()).any(has_it)
    }

    /// Tells whether a symbol has been tried in a place, and everything that fits has it there.
    pub fn is_placed(&self, symbol: u8, place: usize) -> bool {
        let has_it = |code: &Code| code.symbols()[place] == symbol;
        self.situation.turns.iter().any(|turn| has_it(&turn.guess))
            && self.candidates.secrets.iter().chain(self.fitting.iter()).all(has_it)
    }

    /// Returns the symbols of a guess that no earlier one had, each once.
    pub fn untried(&self, guess: &Code) -> Vec<u8> {
        let places = guess.symbols().iter().enumerate();
        let firsts = places.filter(|&(place, symbol)| !guess.symbols()[..place].contains(symbol));
        firsts.map(|first| *first.1).filter(|&symbol| !self.is_tried(symbol)).collect()
    }

    /// Returns the accepted words that fit the clues and are not counted.
    pub fn uncounted(&self) -> impl Iterator<Item = Code> {
        self.fitting.iter().copied().filter(|word| !self.candidates.is_possible(word))
    }

    /// Returns how much is still possible.
    pub fn remaining(&self) -> Remaining {
        let rarer = self.fitting.len().saturating_sub(self.count()) as u32;
        let skips_everyday = self.forms.len() > self.count();
        Remaining { count: self.count() as u32, rarer, skips_everyday, scope: self.scope }
    }
}

/// Returns the first of a position's secrets: up to so many if they are drawn, or if written.
pub fn listing(candidates: &Candidates, most_drawn: usize, most_written: usize) -> Listing {
    let secrets = &candidates.secrets[..];
    let first = |count: usize| secrets[..count.min(secrets.len())].to_vec();
    match candidates.game.scoring() {
        Scoring::Counts { .. } => Listing::Drawn(first(most_drawn)),
        Scoring::Marks { .. } => Listing::Written(first(most_written)),
        Scoring::Order { .. } => {
            let runs = secrets.chunk_by(|a, b| a.number() + 1 == b.number());
            Listing::Runs(runs.map(|run| (run[0].number(), run[run.len() - 1].number())).collect())
        }
    }
}
