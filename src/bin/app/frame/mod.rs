//! What is around every screen: the header, the footer, and the wait for a screen.

mod layout;
mod waiting;

pub use layout::{Frame, title};
