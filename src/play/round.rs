//! One game being played. This is the only place that ends a game.

use super::adversary::ClueCount;
use super::board::{Board, ListedGuess, Pane};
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

/// A puzzle and the guesses made at it. Each guess is scored once, on each board that is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    puzzle: Puzzle,
    /// A board for each secret. There is always one.
    boards: Vec<Board>,
    /// How many secrets the adversary had left after each turn.
    dodges: Vec<u32>,
    given_up: bool,
}

impl Round {
    /// Starts a round.
    pub fn new(puzzle: Puzzle) -> Self {
        let secrets = [puzzle.secret].into_iter().chain(puzzle.further.iter().copied().map(Some));
        Self {
            boards: secrets.map(Board::new).collect(),
            puzzle,
            dodges: Vec::new(),
            given_up: false,
        }
    }

    /// Plays a guess and returns its clue. A refused guess changes nothing.
    pub fn play(&mut self, text: &str, dictionary: &Dictionary) -> Result<Clue, Refusal> {
        let game = *self.game();
        let played = self.check(text, dictionary).and_then(|guess| {
            if self.setup().mode != Mode::Adversary {
                return self.record(guess);
            }
            let mut count = ClueCount::new(guess);
            count.advance(&game, self.turns(), dictionary, u32::MAX);
            self.dodge(&count)
        });
        played.map_err(|objection| Refusal { game, objection })
    }

    /// Returns the guesses so far, with their clues. Of several boards, the clues are those of the
    /// first that has had every guess.
    pub fn turns(&self) -> &[Turn] {
        self.boards.iter().rev().map(Board::turns).max_by_key(|turns| turns.len()).unwrap_or(&[])
    }

    /// Returns how far the round has come.
    pub fn status(&self) -> Status {
        if self.boards.iter().all(Board::is_solved) {
            Status::Won
        } else if self.given_up || self.turns_left() == Some(0) {
            Status::Lost
        } else if self.turns().is_empty() {
            Status::Started
        } else {
            Status::Playing
        }
    }
}

#[doc(hidden)]
impl Round {
    /// Starts a round in which the adversary's clues are to be given again, from its last witness.
    pub fn witnessed(puzzle: Puzzle, witness: Code, dodges: Vec<u32>) -> Self {
        Self { boards: vec![Board::new(Some(witness))], dodges, ..Self::new(puzzle) }
    }

    /// Plays some guesses again. Only their shape is checked, so a change to a word list never
    /// breaks an old game.
    pub fn replay(mut self, guesses: &[&str]) -> Result<Self, Objection> {
        for guess in guesses {
            self.record(self.game().read(guess)?)?;
        }
        Ok(self)
    }

    /// Returns the round as it stood after some of its turns.
    pub fn rewound(&self, turns: usize) -> Self {
        let mut round = Self { given_up: false, ..self.clone() };
        round.boards.iter_mut().for_each(|board| board.turns.truncate(turns));
        round.dodges.truncate(turns);
        round
    }

    /// Returns the boards.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// Returns what the player may see of each board, if there are several.
    pub fn panes(&self) -> Vec<Pane> {
        let pane = |it: &Board| Pane {
            turns: it.turns.clone(),
            is_solved: it.is_solved(),
            missed: self.missed_on(it),
        };
        self.boards.iter().filter(|_| self.boards.len() > 1).map(pane).collect()
    }

    /// Returns the guesses so far.
    pub fn guesses(&self) -> impl Iterator<Item = Code> {
        self.turns().iter().map(|turn| turn.guess)
    }

    /// Tells whether the round began with all the turns of another.
    pub fn starts_with(&self, other: &Self) -> bool {
        self.boards
            .iter()
            .zip(&other.boards)
            .all(|(ours, theirs)| ours.turns.starts_with(&theirs.turns))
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
        } else if self.boards.iter().all(|board| board.secret != Some(guess)) {
            // The secret is always playable, even if a daily word has since left the list.
            let is_bound = self.setup().strictness() != Strictness::Normal;
            self.game().allow(&guess, if is_bound { &clues } else { &[] }, dictionary)?;
        }
        Ok(guess)
    }

    /// Scores a well-shaped guess on each open board. Returns the clue of the board that it solved,
    /// or else of the first that is open. An adversary with no witness concedes.
    pub fn record(&mut self, guess: Code) -> Result<Clue, Objection> {
        if self.is_over() {
            return Err(Objection::GameOver);
        }
        let (scoring, is_lie) =
            (self.game().scoring(), self.puzzle.lie == Some(self.turns().len()));
        let mut heard = None;
        for board in self.boards.iter_mut().filter(|board| !board.is_solved()) {
            let clue = scoring.score(&guess, board.secret.get_or_insert(guess));
            let clue = if is_lie { liar::flipped(clue) } else { clue };
            board.turns.push(Turn { guess, clue });
            if heard.is_none() || board.is_solved() {
                heard = Some(clue);
            }
        }
        heard.ok_or(Objection::GameOver)
    }

    /// Plays the guess of a finished count, with the clue that the adversary chooses.
    pub fn dodge(&mut self, count: &ClueCount) -> Result<Clue, Objection> {
        // If a word list has changed so that nothing fits, the last witness still does.
        let choice = count.choice().filter(|_| !self.is_over());
        let board = &mut self.boards[0];
        board.secret = choice.map(|group| group.witness).or(board.secret);
        let clue = self.record(count.guess)?;
        self.dodges.resize(self.turns().len(), choice.map_or(1, |group| group.size));
        Ok(clue)
    }

    /// Returns the adversary's witness, once it has given a clue: a code that fits them all.
    pub fn witness(&self) -> Option<Code> {
        self.boards[0].secret.filter(|_| self.puzzle.secret.is_none() && !self.turns().is_empty())
    }

    /// Returns how many secrets the adversary had left after each turn.
    pub fn dodges(&self) -> &[u32] {
        &self.dodges
    }

    /// Returns every clue on one board: a riddle's own, and then those of the guesses.
    pub fn clues_on(&self, board: &Board) -> Vec<Turn> {
        [&self.puzzle.given[..], &board.turns].concat()
    }

    /// Returns a riddle's own clues, and then the turns.
    pub fn clues(&self) -> Vec<Turn> {
        [&self.puzzle.given[..], self.turns()].concat()
    }

    /// Returns some turns at this puzzle, anyone's, as a list of the whole round shows them.
    pub fn listed(&self, turns: &[Turn]) -> Vec<ListedGuess> {
        let listed = |&turn @ Turn { guess, .. }: &Turn| match &self.boards[..] {
            [_] => ListedGuess { guess, turn: Some(turn) },
            boards => {
                let solves = boards.iter().any(|board| board.secret == Some(guess));
                let win = Turn { guess, clue: self.game().score(&guess, &guess) };
                ListedGuess { guess, turn: solves.then_some(win) }
            }
        };
        turns.iter().map(listed).collect()
    }

    /// Returns the index of the turn that was a lie, once the round is over.
    pub fn revealed_lie(&self) -> Option<usize> {
        let index = self.puzzle.lie?;
        (self.revealed()? != self.turns().get(index)?.guess).then_some(index)
    }

    /// Ends the round as a loss, unless it is already over or has no secret yet to uncover.
    pub fn give_up(&mut self) {
        self.given_up |= !self.is_over() && self.boards[0].secret.is_some();
    }

    /// Tells whether the round is open, and has a clue that a player could be stuck at.
    pub fn can_be_given_up(&self) -> bool {
        !self.is_over() && !self.clues().is_empty()
    }

    /// Returns the round as it would stand if it had no turn limit.
    pub fn without_limit(&self) -> Self {
        let mut round = self.clone();
        round.puzzle.setup.limit = None;
        round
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
        Some(self.setup().limit?.saturating_sub(self.turns().len() as u32))
    }

    /// Returns the secret of one board, once the round is over.
    pub fn revealed_on(&self, board: &Board) -> Option<Code> {
        board.secret.filter(|_| self.is_over())
    }

    /// Returns the secret, or that of the first board, once the round is over.
    pub fn revealed(&self) -> Option<Code> {
        self.revealed_on(&self.boards[0])
    }

    /// Returns the secret of each board, once the round is over.
    pub fn all_revealed(&self) -> Vec<Code> {
        self.boards.iter().filter_map(|board| self.revealed_on(board)).collect()
    }

    /// Returns the secret of one board if it was not found, once the round is over.
    pub fn missed_on(&self, board: &Board) -> Option<Code> {
        self.revealed_on(board).filter(|_| !board.is_solved())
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
