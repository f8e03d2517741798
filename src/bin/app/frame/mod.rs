//! What is around every screen: the header, the notices, the footer, and the wait for a screen.

mod layout;
mod notices;
mod waiting;

pub use layout::{frame, title};
