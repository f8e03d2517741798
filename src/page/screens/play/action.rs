//! What the player can do on the play screen.

use super::panel::Asked;
use crate::games::{Edit, Game};
use crate::page::form::{Change, Purpose};
use crate::page::typed::Typed;
use crate::scoring::Clue;

/// The key that asks for a summary of what is known.
pub const SUMMARY_KEY: &str = "?";

/// Something that the player did on the play screen.
#[derive(Clone, Debug)]
pub enum PlayAction {
    /// A move on the board.
    Move(Move),
    /// Starts another game with the same settings.
    NewGame,
    /// Goes on from a finished game, to the free game in progress or else a new one.
    PlayOn,
    /// Opens the new-game sheet.
    OpenSheet,
    /// Closes the sheet.
    CloseSheet,
    /// Changes a field of the sheet.
    Fill(Change),
    /// Carries on with the sheet's settings: a free game, a secret for a friend or the assistant.
    Start,
    /// Takes the sheet's settings to another purpose.
    StartTo(Purpose),
    /// Opens the review of the finished game on the board.
    Review,
    /// Shares the result on the card.
    Share,
    /// Leaves an exercise for the next.
    NextExercise,
    /// Goes back from a replay to the review.
    LeaveReplay,
}

/// Something that the player did on a board or in its panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Changes the guess that is being entered.
    Input(Input),
    /// Plays the guess, or after the end, starts the next game.
    Enter,
    /// Plays the guess.
    Submit,
    /// Says what is known so far.
    Summarise,
    /// Lets the adversary work on.
    Think,
    /// Ends the game as a loss, or offers the coach the secret that it is guessing.
    GiveUp,
    /// Takes back New game, Give up or the answer to an exercise.
    Undo,
    /// Opens or closes a part of the coach's panel.
    Ask(Asked),
    /// Changes one part of one turn's clue, in the assistant.
    Cycle(usize, usize),
    /// Says that the newest clue is right as it stands, in the assistant.
    Confirm,
    /// Removes a turn, in the assistant.
    Forget(usize),
    /// Sets the clue of the coach's guess.
    Mark(Clue),
    /// Answers the coach's guess with this clue.
    Answer(Clue),
    /// Puts right the clue that the coach has pointed at.
    Mend,
    /// Has the player who guessed set the next secret.
    Swap,
    /// Has the player who set the secret set another in its place.
    SetAgain,
}

/// A change to the guess that is being entered, or to the board that it is entered against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Changes a part of it.
    Edit(Edit),
    /// Replaces all of it.
    Replace(Typed),
    /// Types some text that was pasted.
    Paste(String),
    /// Types a character of some other script or layout.
    Foreign(char),
    /// Turns to another of several boards.
    Look(Pick),
}

/// A way to pick one of several boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// This one, counting from 0.
    At(usize),
    /// The one before.
    Previous,
    /// The one after.
    Next,
}

impl Move {
    /// Returns what a key does in a game. `key` is a `KeyboardEvent.key` or a `data-key`.
    pub fn of_key(game: &Game, key: &str) -> Option<Self> {
        match key.to_ascii_lowercase().as_str() {
            "enter" => Some(Self::Enter),
            SUMMARY_KEY => Some(Self::Summarise),
            "backspace" | "delete" => Some(Edit::Delete.into()),
            key => game.key(key).map(Self::from).or_else(|| {
                let symbol = key.parse().ok().filter(|symbol: &char| !symbol.is_ascii())?;
                Some(Self::Input(Input::Foreign(symbol)))
            }),
        }
    }

    /// Returns the move that puts some text in place of the guess that is being entered.
    pub fn replace(text: String) -> Self {
        Self::Input(Input::Replace(Typed::Text(text)))
    }
}

impl From<Edit> for Move {
    fn from(edit: Edit) -> Self {
        Self::Input(Input::Edit(edit))
    }
}

impl From<Pick> for Move {
    fn from(pick: Pick) -> Self {
        Self::Input(Input::Look(pick))
    }
}

impl From<Move> for PlayAction {
    fn from(made: Move) -> Self {
        Self::Move(made)
    }
}
