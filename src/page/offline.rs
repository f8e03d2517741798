//! The copy of the site that the browser keeps, and newer versions of it.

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

/// What is known of a version that is newer than the one in the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum NewVersion {
    /// None is known of.
    #[default]
    Unknown,
    /// One has been downloaded, and can wait.
    Ready,
    /// One has taken this version's place on the server, so no more of its files can be loaded.
    Needed,
}
