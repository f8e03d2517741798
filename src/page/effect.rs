//! Everything that the library asks of the browser.

use super::cue::Cue;
use crate::words::{Language, ListId};

/// One of the site's files that is fetched when it is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Download {
    /// A packed word list.
    Words(ListId),
    /// The messages of a language.
    Catalogue(Language),
    /// The meanings of the secrets in a list.
    Meanings(ListId),
    /// The credits.
    Credits,
}

impl Download {
    /// Returns the name that the page knows the file by.
    pub fn name(self) -> String {
        match self {
            Self::Words(list) => list.file(),
            Self::Catalogue(language) => language.file("catalogue.txt"),
            Self::Meanings(list) => list.language.file(&format!("meanings-{}.txt", list.length)),
            Self::Credits => "credits.txt".into(),
        }
    }
}

/// Something for the page to do after an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Adds a step to the browser's history, with this after the `#`.
    PushAddress(String),
    /// Changes the address in place.
    ReplaceAddress(String),
    /// Goes a step back in the browser's history.
    GoBack,
    /// Notes how far the screen at this address is scrolled.
    KeepPlace(String),
    /// Scrolls the screen at this address to where it was.
    ResumePlace(String),
    /// Takes the player to the top of a new screen.
    Arrive,
    /// Brings the row that is being entered into view.
    ShowActiveRow,
    /// Downloads a file, in place of any earlier attempt, to come back as `Action::Fetched`.
    Fetch(Download),
    /// Starts the coach's worker, so that it is up before a hint is wanted.
    WakeCoach,
    /// Ends the worker, so that the next message starts another.
    StopCoach,
    /// Sends a message to the worker, whose reply comes back as `Action::Heard`.
    Ask(Vec<u8>),
    /// Sends `Move::Think` once the page has had a turn to draw.
    ThinkSoon,
    /// Opens the share sheet with some text, or failing that, copies it.
    Share(String),
    /// Copies some text, to come back as `Action::Shared`.
    Copy(String),
    /// Hands the player a file to keep.
    SaveFile {
        /// The file's name.
        name: String,
        /// Its media type.
        media_type: &'static str,
        /// Its content.
        text: String,
    },
    /// Plays a quiet sound.
    Sound(Cue),
    /// Makes the device vibrate.
    Vibrate(Cue),
    /// Has the browser offer to install Hunch.
    Install,
    /// Asks the browser not to evict the saves. Its answer comes back as `Action::Persisted`.
    Persist,
    /// Checks and mends the offline copy, whose state comes back as `Action::Offline`.
    CheckOfflineCopy,
    /// Reloads into the version that is waiting.
    SwitchVersion,
}
