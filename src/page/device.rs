//! What the browser has said of itself and of the site: its address, its offline copy and its updates.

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

/// How Hunch can be installed as an app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Install {
    /// From the browser's own menu.
    #[default]
    ByHand,
    /// With a button, as the browser has offered to do it.
    Offered,
    /// It runs as one already, or is an edition that cannot be one.
    Needless,
}

/// What the browser has said of itself and of the site.
#[derive(Default)]
pub struct Device {
    /// The address at which others can open this page, if there is one.
    pub public_address: Option<String>,
    /// The address of the one-file edition, unless this is it.
    pub one_file_edition: Option<String>,
    /// How Hunch can be installed.
    pub install: Install,
    /// Whether Hunch would open with no network.
    pub offline_copy: OfflineCopy,
    /// What is known of a newer version.
    pub new_version: NewVersion,
}

impl Device {
    /// Returns the link that others can follow to an address of this page, if there is one.
    pub fn link(&self, hash: &str) -> Option<String> {
        Some([self.public_address.as_deref()?, hash].concat())
    }
}
