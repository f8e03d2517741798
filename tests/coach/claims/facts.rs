//! What is true of a board, worked out from the lists and the clues by brute force.

use hunch::Dictionary;
use hunch::coach::protocol::{Remaining, Scope, Trap};
use hunch::games::Game;
use hunch::play::Situation;
use hunch::scoring::{Code, Turn};
use hunch::words::Pool;
use std::collections::BTreeMap;

/// One board at one moment.
pub struct Facts {
    pub game: Game,
    pub turns: Vec<Turn>,
    pub turns_left: Option<u32>,
    /// The secrets that the coach says it counts.
    pub left: Vec<Code>,
    /// Every accepted guess that fits the clues.
    pub fitting: Vec<Code>,
    /// Those that are everyday words, plurals and past forms included.
    pub ordinary: Vec<Code>,
    /// The guesses that the rule allows.
    pub allowed: Vec<Code>,
    everyday: Vec<Code>,
}

impl Facts {
    pub fn of(now: &Situation, scope: Scope, dictionary: &Dictionary) -> Self {
        let game = now.setup.game;
        let pool = |pool| match game.word_list() {
            Some(list) => dictionary.words(list).pool(pool).to_vec(),
            None => game.secrets(dictionary),
        };
        let fitting = |wanted| {
            let fits = |code: &Code| now.turns.iter().all(|turn| game.scoring().fits(turn, code));
            pool(wanted).into_iter().filter(fits).collect::<Vec<_>>()
        };
        let counted = match scope {
            Scope::Secrets => Pool::Secrets,
            Scope::Likely => Pool::Likely,
            Scope::Forms => Pool::Forms,
            Scope::All | Scope::Widened | Scope::Unlisted => Pool::Accepted,
        };
        let is_allowed = |code: &Code| now.turns.iter().all(|turn| game.may_follow(code, turn));
        Self {
            game,
            turns: now.turns.clone(),
            turns_left: now.turns_left(),
            left: fitting(counted),
            fitting: fitting(Pool::Accepted),
            ordinary: fitting(Pool::Forms),
            allowed: pool(Pool::Accepted).into_iter().filter(is_allowed).collect(),
            everyday: pool(Pool::Secrets),
        }
    }

    pub fn count(&self) -> u32 {
        self.left.len() as u32
    }

    /// Tells whether the counts are right, and nothing everyday is called rarer.
    pub fn bears_out(&self, remaining: Remaining) -> bool {
        let has_no_other_everyday = self.ordinary.iter().all(|word| self.left.contains(word));
        remaining.count == self.count()
            && (remaining.count + remaining.rarer) as usize == self.fitting.len()
            && (remaining.counts_usual_answers() || has_no_other_everyday)
            && (remaining.scope != Scope::Widened || self.ordinary.is_empty())
    }

    pub fn is_possible(&self, code: &Code) -> bool {
        self.left.contains(code)
    }

    pub fn fits(&self, code: &Code) -> bool {
        self.turns.iter().all(|turn| self.game.scoring().fits(turn, code))
    }

    /// Tells whether a player knows a guess, or is shown it among the last few answers.
    pub fn is_familiar(&self, guess: &Code) -> bool {
        self.everyday.contains(guess) || (self.left.len() <= 10 && self.is_possible(guess))
    }

    pub fn is_tried(&self, symbol: u8) -> bool {
        self.turns.iter().any(|turn| turn.guess.count(symbol) > 0)
    }

    pub fn holders(&self, symbol: u8) -> u32 {
        self.left.iter().filter(|secret| secret.count(symbol) > 0).count() as u32
    }

    /// Returns the secrets that would give each clue to a guess.
    pub fn groups(&self, guess: &Code) -> Vec<Vec<Code>> {
        let mut groups = BTreeMap::<_, Vec<Code>>::new();
        for secret in &self.left {
            groups.entry(self.game.score(guess, secret)).or_default().push(*secret);
        }
        groups.into_values().collect()
    }

    pub fn most_left(&self, guess: &Code) -> u32 {
        self.groups(guess).iter().map(Vec::len).max().unwrap() as u32
    }

    /// Returns how many secrets a guess leaves on average.
    pub fn mean_left(&self, guess: &Code) -> f64 {
        let wrong = self.groups(guess).into_iter().filter(|group| *group != [*guess]);
        wrong.map(|group| group.len().pow(2)).sum::<usize>() as f64 / self.left.len() as f64
    }

    /// Tells whether a guess leaves about so many on average.
    pub fn leaves_about(&self, guess: &Code, count: u32) -> bool {
        (self.mean_left(guess) - f64::from(count)).abs() <= 0.5
    }
}

/// Returns those of some secrets that fit the pattern of a trap.
pub fn in_trap(trap: &Trap, secrets: &[Code]) -> Vec<Code> {
    let is_same = |word: &Code, at: usize| word.symbols()[at] == trap.example.symbols()[at];
    let is_in = |word: &Code| {
        (0..word.symbols().len()).all(|at| at == trap.place as usize || is_same(word, at))
    };
    secrets.iter().copied().filter(is_in).collect()
}

/// Returns how many different symbols a code has.
pub fn kinds(code: &Code) -> u32 {
    std::collections::BTreeSet::from_iter(code.symbols()).len() as u32
}
