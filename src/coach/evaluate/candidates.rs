//! What the clues so far leave: the secrets that are possible and the guesses that are allowed.

use crate::coach::engine::estimate::{likely_outcome, likely_total};
use crate::coach::engine::search::{Node, Search};
use crate::coach::engine::symmetry::Symmetry;
use crate::coach::engine::{Outcome, one_fewer};
use crate::games::{Game, Strictness};
use crate::play::Random;
use crate::scoring::{Clue, Code, Turn};
use crate::words::{Dictionary, Pool};
use std::collections::BTreeMap;
use std::rc::Rc;

/// How many secrets and guesses are compared when a position is too large to search.
const SAMPLE: (usize, usize) = (250, 600);
/// How many of the sample's best guesses are then tried against more of the secrets.
const FINALISTS: (usize, usize) = (12, 8000);

/// With no more secrets than this, a player can be shown them all.
pub const FEW: usize = 10;

/// A position, as a player who knows the lists but not the secret sees it.
#[derive(Clone)]
pub struct Candidates {
    /// The game and its rule.
    pub game: Game,
    /// The secrets that fit every clue, in order.
    pub secrets: Rc<Vec<Code>>,
    /// The guesses that the rule allows, in order. They include the secrets.
    pub guesses: Rc<Vec<Code>>,
    symmetry: Symmetry,
}

/// Returns up to `count` codes, spread at random over a list and still in order.
pub fn sample(codes: &[Code], count: usize) -> Vec<Code> {
    let (mut random, count) = (Random(codes.len() as u64), count.min(codes.len()));
    let edge = |step: usize| (step as u64 * codes.len() as u64 / count as u64) as usize;
    (0..count).map(|step| codes[edge(step) + random.below(edge(step + 1) - edge(step))]).collect()
}

impl Candidates {
    /// Returns the start of a game with given lists, which must be in order.
    pub fn new(game: Game, secrets: Rc<Vec<Code>>, guesses: Rc<Vec<Code>>) -> Self {
        Self { game, secrets, guesses, symmetry: Symmetry::of(&game) }
    }

    /// Returns the start of a game whose secret, if it is a word, is in a pool.
    pub fn start(game: Game, dictionary: &Dictionary, pool: Pool) -> Self {
        let Some(list) = game.word_list() else {
            let secrets = Rc::new(game.secrets(dictionary));
            return Self::new(game, secrets.clone(), secrets);
        };
        let words = |pool| Rc::new(dictionary.words(list).pool(pool).to_vec());
        Self::new(game, words(pool), words(Pool::Accepted))
    }

    /// Returns the position after a turn.
    pub fn after(&self, turn: &Turn) -> Self {
        let scoring = self.game.scoring();
        let fits = |secret: &&Code| scoring.fits(turn, secret);
        self.narrowed(turn, self.secrets.iter().filter(fits).copied().collect())
    }

    /// Returns the position after some turns.
    pub fn after_all(&self, turns: &[Turn]) -> Self {
        turns.iter().fold(self.clone(), |candidates, turn| candidates.after(turn))
    }

    /// Returns the position after a turn that is known to leave some secrets.
    pub fn narrowed(&self, turn: &Turn, secrets: Vec<Code>) -> Self {
        let secrets = Rc::new(secrets);
        let (strictness, scoring) = (self.game.strictness(), self.game.scoring());
        let may_follow = |guess: &&Code| strictness.allows(scoring, guess, turn);
        let guesses = match strictness {
            Strictness::Normal => self.guesses.clone(),
            Strictness::Strict if self.guesses.len() == self.secrets.len() => secrets.clone(),
            _ => Rc::new(self.guesses.iter().filter(may_follow).copied().collect()),
        };
        Self { secrets, guesses, symmetry: self.symmetry.after(&turn.guess), ..*self }
    }

    /// Returns the secrets that give each clue to a guess, the winning clue included.
    pub fn split(&self, guess: &Code) -> BTreeMap<Clue, Vec<Code>> {
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for secret in self.secrets.iter() {
            parts.entry(self.game.score(guess, secret)).or_default().push(*secret);
        }
        parts
    }

    /// Returns how many secrets give each clue to a guess, the winning clue included.
    pub fn sizes(&self, guess: &Code) -> BTreeMap<Clue, u32> {
        sizes(&self.game, &self.secrets, guess)
    }

    /// Returns the most secrets that any one clue to a guess leaves.
    pub fn most_left(&self, guess: &Code) -> u32 {
        self.sizes(guess).into_values().max().unwrap_or(0)
    }

    /// Returns how many secrets a guess leaves on average, to the nearest whole number.
    pub fn usually_left(&self, guess: &Code) -> u32 {
        let squares: u64 = self.sizes(guess).into_values().map(|it| u64::from(it).pow(2)).sum();
        let count = self.secrets.len() as u64;
        ((squares - u64::from(self.is_possible(guess)) + count / 2) / count) as u32
    }

    /// Tells whether a code may still be the secret.
    pub fn is_possible(&self, code: &Code) -> bool {
        self.secrets.binary_search(code).is_ok()
    }

    /// Tells whether the coach may offer a guess: it is one of some `everyday` words, which are in
    /// order, or one of the last few secrets. With no such words, any guess may be offered.
    pub fn is_familiar(&self, guess: &Code, everyday: &[Code]) -> bool {
        everyday.is_empty()
            || everyday.binary_search(guess).is_ok()
            || (self.secrets.len() <= FEW && self.is_possible(guess))
    }

    /// Tells whether a guess stands for all those that differ from it only by a swap of places or
    /// colours that no clue has told apart.
    pub fn is_first_of_its_kind(&self, guess: &Code) -> bool {
        self.symmetry.is_first(guess)
    }

    /// Returns the guess that stands for a guess in that way.
    pub fn first_of_its_kind(&self, guess: &Code) -> Code {
        self.symmetry.first(guess)
    }

    /// Begins a search, unless its grid would take more than `room` bytes.
    pub fn search(&self, turns: u32, room: u64) -> Option<(Search, Node)> {
        let fits = self.secrets.len() as u64 * self.guesses.len() as u64 <= room;
        let (guesses, symmetry) = (fits.then(|| self.guesses.to_vec())?, self.symmetry.clone());
        Search::new(&self.game, &self.secrets, guesses, symmetry, turns)
    }

    /// Returns the position with other secrets. A search needs them to be among the guesses.
    pub fn with_secrets(&self, secrets: Rc<Vec<Code>>) -> Self {
        Self { secrets, ..self.clone() }
    }

    /// Returns the position with only some of its guesses, and its secrets, allowed.
    pub fn limited_to(&self, mut guesses: Vec<Code>) -> Self {
        guesses.extend(self.secrets.iter());
        guesses.sort_unstable();
        guesses.dedup();
        // A part of the guesses need not hold the first of each symmetric family.
        Self { guesses: Rc::new(guesses), symmetry: Symmetry::default(), ..self.clone() }
    }

    /// Estimates the outcome of starting with a guess, from the sizes of its groups. That is exact
    /// for a range of numbers, and with up to two turns left.
    pub fn estimate(&self, guess: &Code, turns: u32) -> Outcome {
        let mut outcome = Outcome::sure(self.secrets.len() as u32);
        let win = self.game.score(guess, guess);
        for (_, size) in self.sizes(guess).into_iter().filter(|group| group.0 != win) {
            outcome += likely_outcome(&self.game, size, one_fewer(turns));
        }
        outcome
    }

    /// Picks a good guess without a search, by trying a sample of guesses on a sample of secrets.
    /// It is one of some `everyday` words if the sample has any.
    pub fn sampled_guess(&self, everyday: &[Code]) -> Code {
        if self.game.scoring().is_order() {
            return self.secrets[(self.secrets.len() - 1) / 2];
        }
        let mut guesses = sample(&self.secrets, SAMPLE.1 / 2);
        guesses.extend(sample(&self.guesses, SAMPLE.1 / 2));
        if guesses.iter().any(|guess| self.is_familiar(guess, everyday)) {
            guesses.retain(|guess| self.is_familiar(guess, everyday));
        }
        for (secrets, kept) in [(SAMPLE.0, FINALISTS.0), (FINALISTS.1, 1)] {
            let secrets = sample(&self.secrets, secrets);
            guesses.sort_by_cached_key(|guess| likely_after(&self.game, &secrets, guess));
            guesses.truncate(kept);
        }
        guesses[0]
    }
}

/// Returns how many of some secrets give each clue to a guess.
fn sizes(game: &Game, secrets: &[Code], guess: &Code) -> BTreeMap<Clue, u32> {
    let (scoring, mut sizes) = (game.scoring(), BTreeMap::new());
    for secret in secrets {
        *sizes.entry(scoring.score(guess, secret)).or_default() += 1;
    }
    sizes
}

/// Estimates the guesses that some secrets need after a guess, in `UNIT`s.
pub fn likely_after(game: &Game, secrets: &[Code], guess: &Code) -> u64 {
    let win = game.score(guess, guess);
    let wrong = sizes(game, secrets, guess).into_iter().filter(|part| part.0 != win);
    wrong.map(|(_, size)| likely_total(game, size)).sum()
}
