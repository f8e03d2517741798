//! What the page and the worker say to each other.

use super::{
    Advice, Fitting, GradedAnswer, RankedGuess, RatedExercise, Review, SecondGuess, TurnReview,
};
use crate::play::{Habit, Round, Setup, Situation};
use crate::scoring::{Code, Turn};
use crate::words::ListId;
use serde::{Deserialize, Serialize};

/// A question for the coach. A new one cancels the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Asks for advice on a position.
    Hint(Situation),
    /// Asks for advice on several boards, of which the player is looking at one.
    HintBoards(Vec<Situation>, usize),
    /// Asks the coach to get ahead with the review of a game in progress. It tells nothing.
    Study(Situation),
    /// Asks for the review of a finished game, which had this secret.
    Review(Situation, Code),
    /// Asks for the review of a finished game, which had a board for each of these secrets.
    ReviewBoards(Situation, Vec<Code>),
    /// Asks for the review of the last turn of a game, which has a board for each of these secrets.
    LastTurn(Situation, Vec<Code>),
    /// Asks for the best guesses on some boards, and for this one's place among them.
    Ranking(Vec<Situation>, Code),
    /// Asks for everything that fits the clues.
    Fitting(Situation),
    /// Asks what to play after the commonest clues to an opener, in a game that has yet to begin.
    SecondGuesses(Situation, Code),
    /// Asks how good a guess is in a drill.
    Answer {
        /// The drill.
        situation: Situation,
        /// The guess, unless the player gave up.
        guess: Option<Code>,
        /// The secret, if the drill has one.
        secret: Option<Code>,
    },
    /// Asks for a drill or a riddle to be rated on.
    Exercise {
        /// The game.
        setup: Setup,
        /// The difficulty to aim for.
        difficulty: u32,
        /// What it is set from.
        seed: u32,
    },
    /// Asks for a position to practise, which suits a habit if one is given, set from a seed.
    Drill(Setup, Option<Habit>, u32),
    /// Asks how many guesses the coach takes against the adversary.
    Duel(Setup),
    /// Asks for a riddle, set from a seed.
    Riddle(Setup, u32),
    /// Supplies a packed list. It has no answer.
    WordList(ListId, String),
    /// Asks for more work on the last question.
    Continue,
}

impl Request {
    /// Returns the settings that the question is about.
    pub fn setup(&self) -> Option<&Setup> {
        match self {
            Self::Hint(it)
            | Self::Study(it)
            | Self::Review(it, _)
            | Self::ReviewBoards(it, _)
            | Self::LastTurn(it, _)
            | Self::Fitting(it)
            | Self::SecondGuesses(it, _)
            | Self::Answer { situation: it, .. } => Some(&it.setup),
            Self::HintBoards(boards, _) | Self::Ranking(boards, _) => {
                boards.first().map(|it| &it.setup)
            }
            Self::Duel(setup)
            | Self::Riddle(setup, _)
            | Self::Drill(setup, ..)
            | Self::Exercise { setup, .. } => Some(setup),
            Self::WordList(..) | Self::Continue => None,
        }
    }

    /// Asks for the review of a round, if it is over.
    pub fn review(round: &Round, has_external_secret: bool) -> Option<Self> {
        let game = Situation::of(round, has_external_secret);
        match round.all_revealed()[..] {
            [] => None,
            [secret] => Some(Self::Review(game, secret)),
            ref secrets => Some(Self::ReviewBoards(game, secrets.into())),
        }
    }

    /// Asks for advice on some boards, one of which is chosen. The last to be open is a game like
    /// any other.
    pub fn hint(mut boards: Vec<Situation>, chosen: usize) -> Self {
        match boards.iter().filter(|board| !board.is_solved()).count() {
            ..=1 => Self::Hint(boards.swap_remove(chosen)),
            _ => Self::HintBoards(boards, chosen),
        }
    }
}

/// The answer to a question, as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// How much of the work is done. At 100 the answer is final.
    pub percent: u8,
    /// What has been found.
    pub finding: Finding,
}

/// What the coach has found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// Advice on a position.
    Advice(Advice),
    /// No secret fits these turns together, though it would without any one of them.
    Conflict(Vec<u32>),
    /// The review of a game.
    Review(Review),
    /// The review of one turn.
    Turn(Box<TurnReview>),
    /// The best guesses, the best first, with the player's among them or after them.
    Ranking(Vec<RankedGuess>),
    /// Everything that fits some clues.
    Fitting(Fitting),
    /// What to play after each clue to an opener, the commonest first.
    SecondGuesses(Vec<SecondGuess>),
    /// What the coach makes of the answer to a drill.
    Answer(Box<GradedAnswer>),
    /// A drill or a riddle to be rated on.
    Exercise(RatedExercise),
    /// The clues of a position to practise.
    Drill(Vec<Turn>),
    /// The guesses that the coach takes against the adversary.
    Score(u32),
    /// A riddle's secret, and its clues.
    Riddle(Code, Vec<Turn>),
    /// Nothing can be shown yet.
    #[default]
    Pending,
}

/// Writes a message, with the number of the question that it belongs to.
pub fn encode<T: Serialize>(ticket: u32, message: &T) -> Vec<u8> {
    postcard::to_allocvec(&(ticket, message)).unwrap_or_default()
}

/// Reads what `encode` wrote.
pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<(u32, T)> {
    postcard::from_bytes(bytes).ok()
}
