//! The questions that the player is asking about one turn of a review.

use crate::coach::protocol::Request;
use crate::format::ExternalGame;
use crate::games::{Game, Objection};
use crate::play::{Mode, Refusal, Round, Situation};
use crate::scoring::{Code, Scoring, Turn, digit, key_of};
use crate::words::Dictionary;

/// A count whose words or codes can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// What was possible before the turn.
    Before,
    /// What the turn left on one board, counting from 0.
    After(usize),
    /// What the guess that is being tried would have left there.
    WhatIf(usize),
    /// What one clue to the opener leaves.
    Opener(Turn),
}

/// What the player can do in the turn that they are exploring.
#[derive(Clone, Debug)]
pub enum ExplorerAction {
    /// Opens a count, or closes it again.
    Toggle(Count),
    /// Changes the text of the guess to try.
    Type(String),
    /// Types one more key, or begins again with it if the guess is whole.
    Press(char),
    /// Tries the guess that has been typed.
    Submit,
    /// Tries one of the guesses on show.
    Try(Code),
    /// Opens the second guesses after the opener, or closes them again.
    ToggleSecondGuesses,
}

/// One turn of a review, opened for questions.
pub struct Explorer {
    /// The turn, counting from 0.
    pub turn: usize,
    /// The count that is open.
    pub opened: Option<Count>,
    /// The text of the guess to try.
    pub typed: String,
    /// The game with that guess in place of the turn's, or why it could not have been played.
    pub what_if: Option<Result<Round, Refusal>>,
    /// Whether the second guesses are open.
    pub shows_second_guesses: bool,
    /// The game up to the turn, and with it.
    played: Round,
    has_external_secret: bool,
}

/// Returns a guess as it is written in a link, from the keys that type it.
fn untyped(game: &Game, typed: &str) -> Result<String, Objection> {
    let Scoring::Counts { .. } = game.scoring() else { return Ok(typed.trim().into()) };
    let colour = |key| (b'0'..=b'9').find(|&it| key_of(digit(it)) == key).map(char::from);
    let keys = typed.chars().filter(|symbol| symbol.is_alphanumeric());
    keys.map(colour).collect::<Option<_>>().ok_or(Objection::Unreadable)
}

/// Returns the keys that type a guess.
fn typed(game: &Game, guess: Code) -> String {
    match game.scoring() {
        Scoring::Counts { .. } => guess.symbols().iter().map(|&it| key_of(digit(it))).collect(),
        _ => guess.to_string(),
    }
}

impl Explorer {
    /// Opens a turn of a game, counting a riddle's clues too.
    pub(super) fn new(game: &ExternalGame, turn: usize) -> Self {
        let own_turns = (turn + 1).saturating_sub(game.round.puzzle().given.len());
        Self {
            turn,
            opened: None,
            typed: String::new(),
            what_if: None,
            shows_second_guesses: false,
            played: game.round.rewound(own_turns),
            has_external_secret: game.has_external_secret,
        }
    }

    /// Tells whether another guess can be tried in the turn's place.
    pub fn takes_guesses(&self) -> bool {
        !self.played.setup().mode.is_riddle()
    }

    /// Returns the game with the guess that is being tried, if one is.
    pub fn tried(&self) -> Option<&Round> {
        self.what_if.as_ref()?.as_ref().ok()
    }

    /// Returns the guess that is being tried, if one is.
    pub fn tried_guess(&self) -> Option<Code> {
        self.tried()?.guesses().last()
    }

    /// Carries out an action.
    pub(super) fn update(&mut self, action: ExplorerAction, dictionary: &Dictionary) {
        let game = *self.played.game();
        match action {
            ExplorerAction::Toggle(count) => {
                self.opened = (self.opened != Some(count)).then_some(count)
            }
            ExplorerAction::Type(text) => {
                self.typed = text;
                self.what_if.take_if(|it| it.is_err());
            }
            ExplorerAction::Press(key) => {
                let begun = if self.typed.len() < game.size().length { &self.typed } else { "" };
                self.update(ExplorerAction::Type(format!("{begun}{key}")), dictionary);
            }
            ExplorerAction::Submit => {
                let mut round = self.played.rewound(self.turn);
                let text =
                    untyped(&game, &self.typed).map_err(|objection| Refusal { game, objection });
                self.what_if =
                    Some(text.and_then(|text| round.play(&text, dictionary)).map(|_| round));
                self.opened.take_if(|count| matches!(count, Count::WhatIf(_)));
            }
            ExplorerAction::Try(guess) => {
                self.typed = typed(&game, guess);
                self.update(ExplorerAction::Submit, dictionary);
            }
            ExplorerAction::ToggleSecondGuesses => self.shows_second_guesses ^= true,
        }
    }

    /// Returns each board of a round after so many turns, or after all that it had.
    fn boards(&self, round: &Round, turns: usize) -> Vec<Situation> {
        let boards = Situation::of_boards(round, self.has_external_secret);
        boards.iter().map(|board| board.rewound(turns.min(board.turns.len()))).collect()
    }

    /// Returns the question that grades the guess being tried, in a game that has some secrets.
    pub fn what_if_question(&self, secrets: Vec<Code>) -> Option<Request> {
        Some(Request::LastTurn(Situation::of(self.tried()?, self.has_external_secret), secrets))
    }

    /// Returns the question that lists the open count.
    pub fn count_question(&self) -> Option<Request> {
        let board = |round, turns, index| self.boards(round, turns).into_iter().nth(index);
        Some(Request::Fitting(match self.opened? {
            Count::Before => board(&self.played, self.turn, 0)?,
            Count::After(index) => board(&self.played, self.turn + 1, index)?,
            Count::WhatIf(index) => board(self.tried()?, self.turn + 1, index)?,
            Count::Opener(turn) => Situation { turns: vec![turn], ..board(&self.played, 0, 0)? },
        }))
    }

    /// Returns the question that ranks the guesses, in a mode that has grades.
    pub fn ranking_question(&self) -> Option<Request> {
        let is_graded = matches!(self.played.setup().mode, Mode::Classic | Mode::Adversary);
        let guess = self.played.guesses().last().filter(|_| is_graded)?;
        Some(Request::Ranking(self.boards(&self.played, self.turn), guess))
    }

    /// Returns the question that finds the second guesses, if the turn is the first of several in a
    /// classic game on one board.
    pub fn second_guesses_question(&self) -> Option<Request> {
        let setup = self.played.setup();
        let has_any = self.turn == 0 && setup.is_studied() && setup.limit != Some(1);
        let opener = self.played.guesses().next().filter(|_| has_any)?;
        Some(Request::SecondGuesses(self.boards(&self.played, 0).pop()?, opener))
    }
}
