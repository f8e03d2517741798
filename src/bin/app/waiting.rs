//! What must arrive before a board can be shown.

use hunch::puzzle::Setup;

/// Something that is on its way.
#[derive(Clone, Copy)]
pub enum Waiting {
    /// The word list of one length.
    Words {
        length: usize,
        /// The game to start once it is here. With none, the board that is open carries on.
        then: Option<Setup>,
        has_failed: bool,
    },
    /// A riddle, which the worker sets from a seed.
    Riddle(Setup, u32),
}
