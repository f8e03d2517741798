//! One game being played. This is the only place that ends a game.

use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::games::Game;
use crate::puzzle::{Puzzle, Setup};
use crate::query::put_list;
use crate::refusal::Refusal;
use crate::rules::Rules;
use crate::scoring::{Clue, Turn};
use std::fmt::Display;

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No guess has been made.
    Started,
    /// The round is in progress.
    Playing,
    /// The last guess was the secret.
    Won,
    /// The turns ran out, or the player gave up.
    Lost,
}

impl Status {
    /// Returns the status as the page gives it.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        ["started", "playing", "won", "lost"][self as usize]
    }
}

/// A puzzle and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    puzzle: Puzzle,
    turns: Vec<Turn>,
    given_up: bool,
}

impl Round {
    /// Starts a round.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, turns: Vec::new(), given_up: false }
    }

    /// Plays a guess and returns its clue. A refused guess changes nothing.
    pub fn play(&mut self, text: &str, dictionary: &Dictionary) -> Result<Clue, Refusal> {
        let guess = self.check(text, dictionary)?;
        self.record(guess)
    }

    /// Returns the guesses so far, with their clues.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Returns how far the round has come.
    pub fn status(&self) -> Status {
        match self.turns.last() {
            Some(turn) if turn.guess == self.puzzle.secret => Status::Won,
            _ if self.given_up || self.turns_left() == Some(0) => Status::Lost,
            Some(_) => Status::Playing,
            None => Status::Started,
        }
    }
}

#[doc(hidden)]
impl Round {
    /// Rebuilds a round from its guesses. Only their shape is checked, so a change to a word list
    /// never breaks an old game.
    pub fn replay(puzzle: Puzzle, guesses: &[&str]) -> Result<Self, Refusal> {
        let mut round = Self::new(puzzle);
        round.turns.reserve_exact(guesses.len());
        for guess in guesses {
            round.record(round.rules().read(guess)?)?;
        }
        Ok(round)
    }

    /// Returns the round as it stood after some of its turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let turns = self.turns.iter().take(turns).copied().collect();
        Self { puzzle: self.puzzle.clone(), turns, given_up: false }
    }

    /// Returns the guess that some text stands for, if it may be played now.
    pub fn check(&self, text: &str, dictionary: &Dictionary) -> Result<Code, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let guess = self.rules().read(text)?;
        if self.turns.iter().any(|turn| turn.guess == guess) {
            return Err(Refusal::AlreadyTried(self.rules().spell(&guess)));
        }
        // The secret is always playable, even if a daily word has since left the list.
        if guess != self.puzzle.secret {
            self.rules().allow(&guess, &self.turns, dictionary)?;
        }
        Ok(guess)
    }

    /// Scores a well-shaped guess and adds it to the turns.
    pub fn record(&mut self, guess: Code) -> Result<Clue, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let clue = self.rules().score(&guess, &self.puzzle.secret);
        self.turns.push(Turn { guess, clue });
        Ok(clue)
    }

    /// Ends the round as a loss, unless it is already over.
    pub fn give_up(&mut self) {
        self.given_up |= !self.is_over();
    }

    /// Tells whether the round ended because the player left it.
    pub fn is_given_up(&self) -> bool {
        self.given_up
    }

    /// Tells whether the round has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.status(), Status::Won | Status::Lost)
    }

    /// Returns how many guesses remain, if there is a limit.
    pub fn turns_left(&self) -> Option<u32> {
        Some(self.setup().limit?.saturating_sub(self.turns.len() as u32))
    }

    /// Returns the secret, once the round is over.
    pub fn revealed(&self) -> Option<Code> {
        self.is_over().then_some(self.puzzle.secret)
    }

    /// Returns the puzzle, secret and all.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Returns the puzzle's settings.
    pub fn setup(&self) -> &Setup {
        &self.puzzle.setup
    }

    /// Returns the game and its size.
    pub fn game(&self) -> &Game {
        &self.puzzle.setup.game
    }

    /// Returns the game's rules.
    pub fn rules(&self) -> &dyn Rules {
        self.game().rules()
    }

    /// Adds the guesses to a query, under a key.
    pub fn write_guesses(&self, query: &mut String, key: &str) {
        put_list(query, key, &mut self.turns.iter().map(|turn| &turn.guess as &dyn Display));
    }
}
