//! Everything that can happen in the page.

use crate::play::Asked;
use hunch::draft::Edit;
use hunch::player::settings::Setting;
use hunch::query::Fault;
use std::cell::OnceCell;
use yew::Callback;

/// Something that the player or the browser did.
#[derive(Clone)]
pub enum Action {
    /// A move in the game on the screen.
    Play(Move),
    /// The address changed.
    Navigate,
    /// Another tab changed the saves.
    Sync,
    /// A second has passed.
    Tick,
    /// Starts another game with the same settings.
    NewGame,
    /// Starts a game with the default settings.
    UsualGame,
    /// Opens or closes the new-game sheet.
    Sheet(bool),
    /// Sets one field of the sheet, or one filter of the statistics.
    Field(&'static str, String),
    /// Fills the sheet from a query.
    Preset(String),
    /// Starts the game that the sheet describes.
    Start,
    /// Goes on to choose a secret for the game that the sheet describes.
    Compose,
    /// Opens the assistant on the game that the sheet describes.
    Assist,
    /// Plays the finished game again from after some turns, off the record.
    Replay(usize),
    /// Goes back from a replay to the review.
    Return,
    /// The coach's worker has replied, or with `None`, has failed.
    Heard(Option<Vec<u8>>),
    /// The packed words of one length have arrived, or with `None`, could not be loaded.
    Words(usize, Option<String>),
    /// Tries again what could not be loaded.
    Retry,
    /// Changes a setting.
    Choose(Setting, String),
    /// Turns the calendar by some months.
    Month(i32),
    /// Shows more of the history.
    More,
    /// Downloads a backup.
    Export,
    /// Merges a backup file.
    Import(Result<Vec<u8>, Fault>),
    /// Closes the notice about storage.
    Dismiss,
    /// A new version has been downloaded.
    UpdateReady,
    /// Switches to the new version.
    Update,
}

/// Something that the player did to the game on the screen.
#[derive(Clone)]
pub enum Move {
    /// Changes the guess that is being entered.
    Edit(Edit),
    /// Plays the guess, or after the end, starts the next game.
    Enter,
    /// Plays the guess.
    Submit,
    /// Copies the last guess into the active row.
    Repeat,
    /// Lets the adversary work on.
    Think,
    /// Ends the game as a loss.
    GiveUp,
    /// Takes back New game or Give up.
    Undo,
    /// Opens or closes a part of the coach's panel.
    Ask(Asked),
    /// Changes one part of one turn's clue, in the assistant.
    Cycle(usize, usize),
    /// Removes a turn, in the assistant.
    Forget(usize),
    /// Offers the link that challenges a friend, with the player's guesses or without.
    Challenge(bool),
    /// Hands some text to the share sheet.
    Share(String),
    /// Copies some text.
    Copy(String),
    /// Shows some text that was to be shared, and says whether it was copied.
    Shared(String, bool),
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Play(Move::Edit(edit))
    }
}

thread_local! {
    static ROOT: OnceCell<Callback<Action>> = const { OnceCell::new() };
}

/// Names the component that takes every action.
pub fn connect(root: Callback<Action>) {
    ROOT.with(|cell| drop(cell.set(root)));
}

/// Sends an action to the root component. The page shows its result before the next event.
pub fn send(action: Action) {
    if let Some(root) = ROOT.with(|cell| cell.get().cloned()) {
        root.emit(action);
    }
}
