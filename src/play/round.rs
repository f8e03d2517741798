//! One game being played. This is the only place that ends a game.

use super::adversary::ClueCount;
use super::liar;
use super::mode::Mode;
use super::puzzle::Puzzle;
use super::setup::Setup;
use crate::games::{Game, Objection, Strictness};
use crate::scoring::{Clue, Code, Turn};
use crate::words::Dictionary;

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No guess has been made.
    Started,
    /// The round is in progress.
    Playing,
    /// The secret has been guessed, on every board.
    Won,
    /// The turns ran out, or the player gave up.
    Lost,
}

#[doc(hidden)]
impl Status {
    /// Returns the status as the page gives it.
    pub fn name(self) -> &'static str {
        ["started", "playing", "won", "lost"][self as usize]
    }

    /// Tells whether the round has ended.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// Why a guess was not taken. A refusal never costs a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    #[doc(hidden)]
    pub game: Game,
    #[doc(hidden)]
    pub objection: Objection,
}

/// A puzzle and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    puzzle: Puzzle,
    /// What guesses are scored against: the puzzle's secret, or the adversary's latest witness.
    secret: Option<Code>,
    turns: Vec<Turn>,
    /// How many secrets the adversary had left after each turn.
    dodges: Vec<u32>,
    given_up: bool,
}

impl Round {
    /// Starts a round.
    pub fn new(puzzle: Puzzle) -> Self {
        let secret = puzzle.secret;
        Self { puzzle, secret, turns: Vec::new(), dodges: Vec::new(), given_up: false }
    }

    /// Plays a guess and returns its clue. A refused guess changes nothing.
    pub fn play(&mut self, text: &str, dictionary: &Dictionary) -> Result<Clue, Refusal> {
        let game = *self.game();
        let played = self.check(text, dictionary).and_then(|guess| {
            if self.setup().mode != Mode::Adversary {
                return self.record(guess);
            }
            let mut count = ClueCount::new(guess);
            count.advance(&game, &self.turns, dictionary, u32::MAX);
            self.dodge(&count)
        });
        played.map_err(|objection| Refusal { game, objection })
    }

    /// Returns the guesses so far, with their clues. Of several boards, each clue is that of the
    /// board which the guess solved, or else of the first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Returns how far the round has come.
    pub fn status(&self) -> Status {
        let is_found = |secret: &Code| self.turns.iter().any(|turn| turn.guess == *secret);
        match self.turns.last() {
            Some(_) if self.secret.iter().chain(&self.puzzle.further).all(is_found) => Status::Won,
            _ if self.given_up || self.turns_left() == Some(0) => Status::Lost,
            Some(_) => Status::Playing,
            None => Status::Started,
        }
    }
}

#[doc(hidden)]
impl Round {
    /// Starts a round in which the adversary's clues are to be given again, from its last witness.
    pub fn witnessed(puzzle: Puzzle, witness: Code, dodges: Vec<u32>) -> Self {
        Self { secret: Some(witness), dodges, ..Self::new(puzzle) }
    }

    /// Plays some guesses again. Only their shape is checked, so a change to a word list never
    /// breaks an old game.
    pub fn replay(mut self, guesses: &[&str]) -> Result<Self, Objection> {
        self.turns.reserve_exact(guesses.len());
        for guess in guesses {
            self.record(self.game().read(guess)?)?;
        }
        Ok(self)
    }

    /// Returns the round as it stood after some of its turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let mut round = Self { given_up: false, ..self.clone() };
        round.turns.truncate(turns);
        round.dodges.truncate(turns);
        round
    }

    /// Returns each board as a round of its own, which has no guess after the one that solved it.
    pub fn boards(&self) -> Vec<Self> {
        if !self.setup().has_several_boards() {
            return vec![self.clone()];
        }
        let board = |secret| {
            let mut board = Self::new(Puzzle::new(Setup { boards: 1, ..*self.setup() }, secret));
            _ = self.turns.iter().try_for_each(|turn| board.record(turn.guess).map(drop));
            board.given_up = self.given_up && !board.is_over();
            board
        };
        self.puzzle.secrets().into_iter().map(board).collect()
    }

    /// Returns the guess that some text stands for, if it may be played now.
    pub fn check(&self, text: &str, dictionary: &Dictionary) -> Result<Code, Objection> {
        if self.is_over() {
            return Err(Objection::GameOver);
        }
        let guess = self.game().read(text)?;
        let clues = self.clues();
        // Against the liar, asking twice is how a clue is checked.
        if self.setup().mode != Mode::Liar && clues.iter().any(|turn| turn.guess == guess) {
            return Err(Objection::AlreadyTried(guess));
        }
        if self.setup().is_own() {
            self.setup().strictness().check(self.game().scoring(), &guess, &clues)?;
        } else if Some(guess) != self.secret && !self.puzzle.further.contains(&guess) {
            // The secret is always playable, even if a daily word has since left the list.
            let is_bound = self.setup().strictness() != Strictness::Normal;
            self.game().allow(&guess, if is_bound { &clues } else { &[] }, dictionary)?;
        }
        Ok(guess)
    }

    /// Scores a well-shaped guess and adds it to the turns. An adversary with no witness concedes.
    pub fn record(&mut self, guess: Code) -> Result<Clue, Objection> {
        if self.is_over() {
            return Err(Objection::GameOver);
        }
        let secret = *self.secret.get_or_insert(guess);
        let secret = if self.puzzle.further.contains(&guess) { guess } else { secret };
        let mut clue = self.game().score(&guess, &secret);
        if self.puzzle.lie == Some(self.turns.len()) {
            clue = liar::flipped(clue);
        }
        self.turns.push(Turn { guess, clue });
        Ok(clue)
    }

    /// Plays the guess of a finished count, with the clue that the adversary chooses.
    pub fn dodge(&mut self, count: &ClueCount) -> Result<Clue, Objection> {
        // If a word list has changed so that nothing fits, the last witness still does.
        let choice = count.choice().filter(|_| !self.is_over());
        self.secret = choice.map(|group| group.witness).or(self.secret);
        let clue = self.record(count.guess)?;
        self.dodges.resize(self.turns.len(), choice.map_or(1, |group| group.size));
        Ok(clue)
    }

    /// Returns the adversary's witness, once it has given a clue: a code that fits them all.
    pub fn witness(&self) -> Option<Code> {
        self.secret.filter(|_| self.puzzle.secret.is_none() && !self.turns.is_empty())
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
        let index = self.puzzle.lie?;
        (self.revealed()? != self.turns.get(index)?.guess).then_some(index)
    }

    /// Ends the round as a loss, unless it is already over or has no secret yet to uncover.
    pub fn give_up(&mut self) {
        self.given_up |= !self.is_over() && self.secret.is_some();
    }

    /// Tells whether the round ended because the player left it.
    pub fn is_given_up(&self) -> bool {
        self.given_up
    }

    /// Tells whether the round has ended.
    pub fn is_over(&self) -> bool {
        self.status().is_over()
    }

    /// Returns how many guesses remain, if there is a limit.
    pub fn turns_left(&self) -> Option<u32> {
        Some(self.setup().limit?.saturating_sub(self.turns.len() as u32))
    }

    /// Returns the secret of each board, once the round is over.
    pub fn all_revealed(&self) -> Vec<Code> {
        self.revealed().map_or(Vec::new(), |first| [&[first], &self.puzzle.further[..]].concat())
    }

    /// Returns the secrets that were not found, once the round is over.
    pub fn missed(&self) -> Vec<Code> {
        let is_missed = |secret: &Code| self.turns.iter().all(|turn| turn.guess != *secret);
        self.all_revealed().into_iter().filter(is_missed).collect()
    }

    /// Returns how many of its boards are solved.
    pub fn solved_boards(&self) -> usize {
        self.boards().iter().filter(|board| board.status() == Status::Won).count()
    }

    /// Returns the secret, or that of the first board, once the round is over.
    pub fn revealed(&self) -> Option<Code> {
        self.secret.filter(|_| self.is_over())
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
}
