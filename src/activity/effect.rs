//! Everything that the library asks of the browser.

/// Something for the page to do after an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Adds a step to the browser's history, with this after the `#`.
    PushAddress(String),
    /// Changes the address in place.
    ReplaceAddress(String),
    /// Takes the player to the top of a new screen.
    Arrive,
    /// Brings the row that is being entered into view.
    ShowActiveRow,
    /// Downloads the words of one length, to come back as `Action::WordList`.
    FetchWords(usize),
    /// Starts the coach's worker, so that it is up before a hint is wanted.
    WakeCoach,
    /// Sends a message to the worker, whose reply comes back as `Action::Heard`.
    Ask(Vec<u8>),
    /// Sends `Move::Think` once the page has had a turn to draw.
    ThinkSoon,
    /// Opens the share sheet with some text, or failing that, copies it.
    Share(String),
    /// Copies some text, to come back as `Move::Shared`.
    Copy(String),
    /// Saves a file to the player's downloads.
    Download {
        /// The file's name.
        name: String,
        /// Its content.
        json: String,
    },
    /// Reloads into the version that is waiting.
    SwitchVersion,
}
