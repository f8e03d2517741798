//! Everything that can happen in the page.

use super::board::Asked;
use super::effect::Download;
use super::form::{Change, Purpose};
use super::offline::{NewVersion, OfflineCopy};
use super::set_maker::SetChange;
use super::typed::Typed;
use crate::games::{Edit, Game, Kind};
use crate::play::{Habit, Mode};
use crate::player::items::settings::{Choice, Setting};
use crate::player::stats::statistics::Filter;
use crate::player::store::backup::BackupError;
use crate::scoring::Clue;

/// Something that the player or the browser did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A move on the board.
    Move(Move),
    /// Plays what was entered before there was a board to take it.
    CatchUp(Vec<Early>),
    /// The part of the address from `#` on is now this.
    Navigate(String),
    /// Back or Forward has led to this address.
    Return(String),
    /// The page was not opened afresh, but reloaded.
    Reloaded,
    /// Another tab changed the saves.
    Sync,
    /// A second has passed.
    Tick,
    /// Starts another game with the same settings.
    NewGame,
    /// Goes on from a finished game, to the free game in progress or else a new one.
    PlayOn,
    /// Starts a game at its usual size, in some mode.
    TryMode(Kind, Mode),
    /// Starts a game at its usual size, on so many boards.
    TryBoards(Kind, u32),
    /// Opens the new-game sheet.
    OpenSheet,
    /// Closes the sheet.
    CloseSheet,
    /// Changes a field of the sheet, or of the rules of a game that was played elsewhere.
    Fill(Change),
    /// Carries on with the sheet's settings: a free game, a secret for a friend or the assistant.
    Start,
    /// Takes the sheet's settings to another purpose.
    StartTo(Purpose),
    /// Opens the review of the finished game on the board.
    Review,
    /// Puts this text in place of the guesses of a game that was played elsewhere.
    TellGuesses(String),
    /// Puts this text in place of its answer.
    TellAnswer(String),
    /// Reviews that game, in whose text these words name the colours.
    ReviewExternalGame(Vec<String>),
    /// Changes the form for a word set.
    DraftSet(SetChange),
    /// Adds the mistakes of the game under review to the drills, and goes to work on a habit.
    Practise(Habit),
    /// Leaves a drill for the next.
    NextDrill,
    /// Plays the game under review again from after some turns, off the record.
    Replay(usize),
    /// Goes back from a replay to the review.
    LeaveReplay,
    /// The coach's worker has replied, or with `None`, has failed.
    Heard(Option<Vec<u8>>),
    /// The text of a file has arrived, or with `None`, could not be loaded.
    Fetched(Download, Option<String>),
    /// Tries again what could not be loaded.
    Retry,
    /// Stops waiting for a board, and goes to one that can be played.
    Cancel,
    /// Changes a setting.
    Choose(Setting, Choice),
    /// Changes the name that the player signs challenges with.
    Sign(String),
    /// Turns the calendar by some months.
    TurnMonth(i32),
    /// Changes which games the statistics count.
    Filter(Filter),
    /// Shows more of the history.
    ShowMore,
    /// Downloads a backup.
    Export,
    /// Makes room by removing the old games that the backup has.
    RemoveOldGames,
    /// Installs Hunch as an app.
    Install,
    /// Merges the text of a backup file.
    Import(Result<String, BackupError>),
    /// Closes the notices about storage, and the invitation to keep games safe.
    Dismiss,
    /// The page is an installed app whose storage is apart from the browser's.
    OwnStorage,
    /// The offline copy is now in this state.
    Offline(OfflineCopy),
    /// A new version has been found.
    NewVersion(NewVersion),
    /// Switches to the new version.
    SwitchVersion,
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
    /// Lets the adversary work on.
    Think,
    /// Ends the game as a loss, or offers the coach the secret that it is guessing.
    GiveUp,
    /// Takes back New game, Give up or the answer to a drill.
    Undo,
    /// Opens or closes a part of the coach's panel.
    Ask(Asked),
    /// Changes one part of one turn's clue, in the assistant.
    Cycle(usize, usize),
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
    /// Offers the link that challenges a friend, with the player's guesses or without.
    Challenge(bool),
    /// Hands some text to the share sheet.
    Share(String),
    /// Copies some text.
    Copy(String),
    /// Shows some text that was to be shared, and says whether it was copied.
    Shared(String, bool),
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

/// Something that was entered before there was a board to take it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Early {
    /// A key was pressed. This is its `KeyboardEvent.key`, or the name of a key on the screen.
    Key(String),
    /// The row came to hold this draft.
    Row(String),
}

/// A board that stood in for the app's until it was live.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaintedBoard {
    /// Its address, from the `#` on.
    pub hash: String,
    /// What was entered on it.
    pub entered: Vec<Early>,
}

impl Move {
    /// Returns what a key does in a game. `key` is a `KeyboardEvent.key` or a `data-key`.
    pub fn of_key(game: &Game, key: &str) -> Option<Self> {
        match key.to_ascii_lowercase().as_str() {
            "enter" => Some(Self::Enter),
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

impl From<Move> for Action {
    fn from(made: Move) -> Self {
        Self::Move(made)
    }
}
