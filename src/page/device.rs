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
    /// Whether it is mainly used by touch.
    pub is_touched: bool,
    /// Whether the browser can make it vibrate.
    pub can_vibrate: bool,
}

/// Returns the day on which the week begins in a region such as `US`, counting from Monday as 0.
/// The regions are CLDR's. Only some browsers can be asked.
pub fn first_weekday(region: &str) -> u32 {
    const SATURDAY: &str = "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY";
    const SUNDAY: &str = "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR \
        LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW";
    let has = |regions: &str| regions.split(' ').any(|it| it == region);
    if has(SUNDAY) {
        6
    } else if has(SATURDAY) {
        5
    } else {
        0
    }
}

impl Device {
    /// Returns the link that others can follow to an address of this page, if there is one.
    pub fn link(&self, hash: &str) -> Option<String> {
        Some([self.public_address.as_deref()?, hash].concat())
    }
}
