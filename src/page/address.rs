//! The part of the browser's address from `#` on.

use crate::format::{ParseError, Route};

/// Where the player is, and where they were before.
pub struct Address {
    /// The address that the screen was opened from.
    pub hash: String,
    /// The address of the step before it in the browser's history, if this page was there.
    pub previous: Option<String>,
}

impl Address {
    /// Returns the screen that the address names.
    pub fn route(&self) -> Result<Route, ParseError> {
        Route::parse(&self.hash)
    }

    /// Goes on to an address, unless it is the same.
    pub fn move_to(&mut self, hash: String) {
        if hash != self.hash {
            self.previous = Some(std::mem::replace(&mut self.hash, hash));
        }
    }
}
