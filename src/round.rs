//! One game being played. This is the only place that ends a game.

use crate::code::Code;
use crate::dictionary::Dictionary;
use crate::games::Game;
use crate::modes::adversary::Tally;
use crate::modes::{Mode, liar};
use crate::puzzle::{Puzzle, Setup};
use crate::query::{Fault, Query, put_if, put_list};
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
    /// How many secrets the adversary had left after each turn.
    dodges: Vec<u32>,
    given_up: bool,
}

impl Round {
    /// Starts a round.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, turns: Vec::new(), dodges: Vec::new(), given_up: false }
    }

    /// Plays a guess and returns its clue. A refused guess changes nothing.
    pub fn play(&mut self, text: &str, dictionary: &Dictionary) -> Result<Clue, Refusal> {
        let guess = self.check(text, dictionary)?;
        if self.setup().mode != Mode::Adversary {
            return self.record(guess);
        }
        let mut tally = Tally::new(guess);
        tally.advance(self.rules(), &self.turns, dictionary, u32::MAX);
        self.dodge(&tally)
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

    /// Reads the guesses that `write` added to a query.
    pub fn read(mut puzzle: Puzzle, query: &Query) -> Result<Self, Fault> {
        let (guesses, mut dodges) = (query.list("guesses"), Vec::new());
        if puzzle.setup.mode == Mode::Adversary && !guesses.is_empty() {
            puzzle.secret =
                puzzle.setup.read_code("witness", query.get("witness").unwrap_or_default())?;
            dodges.extend(query.list("left").iter().map_while(|left| left.parse::<u32>().ok()));
        }
        let round = Self::replay(puzzle, &guesses);
        Ok(Self {
            dodges,
            ..round.map_err(|refusal| Fault(format!("The guesses do not fit. {refusal}")))?
        })
    }

    /// Returns the round as it stood after some of its turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let mut round = Self { given_up: false, ..self.clone() };
        round.turns.truncate(turns);
        round.dodges.truncate(turns);
        round
    }

    /// Returns the guess that some text stands for, if it may be played now.
    pub fn check(&self, text: &str, dictionary: &Dictionary) -> Result<Code, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let guess = self.rules().read(text)?;
        let clues = self.clues();
        // Against the liar, asking twice is how a clue is checked.
        if self.setup().mode != Mode::Liar && clues.iter().any(|turn| turn.guess == guess) {
            return Err(Refusal::AlreadyTried(self.rules().spell(&guess)));
        }
        // The secret is always playable, even if a daily word has since left the list.
        if guess != self.puzzle.secret {
            self.rules().allow(&guess, &clues, dictionary)?;
        }
        Ok(guess)
    }

    /// Scores a well-shaped guess and adds it to the turns.
    pub fn record(&mut self, guess: Code) -> Result<Clue, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let mut clue = self.rules().score(&guess, &self.puzzle.secret);
        if self.turns.len() + 1 == self.puzzle.lie as usize {
            clue = liar::flipped(clue);
        }
        self.turns.push(Turn { guess, clue });
        Ok(clue)
    }

    /// Plays the guess of a finished tally, with the clue that the adversary chooses.
    pub fn dodge(&mut self, tally: &Tally) -> Result<Clue, Refusal> {
        // If a word list has changed so that nothing fits, the last witness still does.
        let choice = tally.choice().filter(|_| !self.is_over());
        self.puzzle.secret = choice.map_or(self.puzzle.secret, |group| group.witness);
        let clue = self.record(tally.guess)?;
        self.dodges.resize(self.turns.len(), choice.map_or(1, |group| group.size));
        Ok(clue)
    }

    /// Returns how many secrets the adversary had left after each turn.
    pub fn dodges(&self) -> &[u32] {
        &self.dodges
    }

    /// Returns every clue on the board: a riddle's own, and then those of the guesses.
    pub fn clues(&self) -> Vec<Turn> {
        [&self.puzzle.given[..], &self.turns].concat()
    }

    /// Returns the index of the turn that was a lie, once the round is over.
    pub fn revealed_lie(&self) -> Option<usize> {
        let index = (self.puzzle.lie as usize).checked_sub(1)?;
        (self.revealed()? != self.turns.get(index)?.guess).then_some(index)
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

    /// Adds the guesses to a query, with what it takes to replay the adversary's clues.
    pub fn write(&self, query: &mut String) {
        put_list(query, "guesses", &mut self.turns.iter().map(|turn| &turn.guess as &dyn Display));
        let has_witness = self.setup().mode == Mode::Adversary && !self.turns.is_empty();
        put_if(has_witness, query, "witness", &self.puzzle.secret);
        put_list(query, "left", &mut self.dodges.iter().map(|left| left as &dyn Display));
    }
}
