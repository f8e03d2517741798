//! The review of one turn alone, by the same steps as that of a whole game.

use crate::coach::boards::{self, OpenBoards};
use crate::coach::evaluate::evaluator::Evaluator;
use crate::coach::evaluate::position::Position;
use crate::coach::modes;
use crate::coach::protocol::TurnReview;
use crate::coach::review::reviewer::grade_turn;
use crate::play::{Mode, Situation};
use crate::scoring::{Code, Turn};
use crate::words::Dictionary;

/// What a turn was played on.
enum Before {
    OneBoard(Position),
    Boards(OpenBoards),
}

/// The work on a game's last turn.
pub struct LastTurn {
    before: Before,
    turn: Turn,
    secrets: Vec<Code>,
}

impl LastTurn {
    /// Begins work on a game that has a board for each of some secrets, unless it has no turn.
    pub fn new(mut game: Situation, secrets: Vec<Code>, dictionary: &Dictionary) -> Option<Self> {
        let turn = game.turns.pop()?;
        let before = match secrets[..] {
            [secret] => Before::OneBoard(modes::position(&game, dictionary).or_only(secret)),
            _ => {
                game.setup.boards = 1;
                let start = OpenBoards::of(&vec![game.rewound(0); secrets.len()], dictionary);
                Before::Boards(game.turns.iter().fold(start, |at, it| at.after(it.guess, &secrets)))
            }
        };
        Some(Self { before, turn, secrets })
    }

    /// Works on, and returns the review once it is done.
    pub fn work(&self, evaluator: &mut Evaluator) -> Option<TurnReview> {
        let Self { before, turn, secrets } = self;
        Some(match before {
            Before::OneBoard(at) if at.situation.setup.mode == Mode::Classic => {
                grade_turn(evaluator, at, turn, secrets[0], at.count() as u32)?.0.into()
            }
            Before::OneBoard(at) => {
                modes::review_turn(evaluator, at, turn, secrets[0], at.count() as u32)?.0
            }
            Before::Boards(at) => {
                boards::review::grade_turn(evaluator, at, turn.guess, secrets, at.count())?.0.into()
            }
        })
    }
}
