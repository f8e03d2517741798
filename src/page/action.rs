//! Everything that can happen in the page. What only one screen can do is in that screen's file.

use super::device::{Install, NewVersion, OfflineCopy};
use super::early::Early;
use super::effect::Download;
use super::screens::ScreenAction;
use crate::play::Setup;
use crate::player::items::settings::{Choice, Setting};

/// Something that the player or the browser did.
#[derive(Clone, Debug)]
pub enum Action {
    /// One of a screen's own actions. On any other screen it does nothing.
    Screen(ScreenAction),
    /// Plays what was entered before there was a board to take it.
    CatchUp(Vec<Early>),
    /// The part of the address from `#` on is now this.
    Navigate(String),
    /// Back or Forward has led to this address.
    Return(String),
    /// The page has been open in this tab before, as when it is reloaded.
    Reloaded,
    /// Another tab changed the saves.
    Sync,
    /// A second has passed.
    Tick,
    /// Starts a free game with some settings.
    Start(Setup),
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
    /// Puts the liar's daily puzzle in the place of the one that the player has outgrown.
    TakeOnTheLiar,
    /// Changes the name that the player signs links with.
    Sign(String),
    /// Hands some text to the share sheet.
    Share(String),
    /// Copies some text.
    Copy(String),
    /// Shows some text that was to be shared, and says whether it was copied.
    Shared(String, bool),
    /// Downloads a backup.
    Export,
    /// Makes room by removing the old games that the backup has.
    RemoveOldGames,
    /// Closes the notices about storage.
    Dismiss,
    /// The browser has promised not to evict the saves, or has declined to.
    Persisted(bool),
    /// Installs Hunch as an app.
    Install,
    /// This is now how Hunch can be installed.
    Installable(Install),
    /// The page is an installed app whose storage is apart from the browser's.
    OwnStorage,
    /// The offline copy is now in this state.
    Offline(OfflineCopy),
    /// A new version has been found.
    NewVersion(NewVersion),
    /// Switches to the new version.
    SwitchVersion,
}

impl<T: Into<ScreenAction>> From<T> for Action {
    fn from(action: T) -> Self {
        Self::Screen(action.into())
    }
}
