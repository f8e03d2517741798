//! The copy of the site that the browser keeps.

/// Whether Hunch would open with no network.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OfflineCopy {
    /// It is being checked or downloaded.
    #[default]
    Preparing,
    /// Every file is stored.
    Ready,
    /// Some file could not be downloaded.
    Failed,
    /// The browser cannot keep one here.
    Unsupported,
}

impl OfflineCopy {
    /// Every state.
    pub const ALL: [Self; 4] = [Self::Preparing, Self::Ready, Self::Failed, Self::Unsupported];

    /// Returns the name that the start-up script and the catalogue know the state by.
    pub fn name(self) -> &'static str {
        ["preparing", "ready", "failed", "unsupported"][self as usize]
    }
}
