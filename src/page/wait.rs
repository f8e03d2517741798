//! Waiting for something that may never come.

/// The seconds of silence after which the player is told, and offered Retry.
pub const PATIENCE: u8 = 10;

/// How a wait stands. What comes after it has failed is still taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wait {
    seconds: u8,
}

impl Wait {
    /// A wait for something that is known not to be coming.
    pub const FAILED: Self = Self { seconds: PATIENCE };

    /// Counts a second.
    pub fn tick(&mut self) {
        self.seconds = PATIENCE.min(self.seconds + 1);
    }

    /// Tells whether it has failed or run out.
    pub fn has_failed(self) -> bool {
        self == Self::FAILED
    }
}
