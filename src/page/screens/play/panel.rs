//! What is open beside a board.

use crate::format::Challenge;

/// What the player has asked of the coach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asked {
    /// The coach stays silent.
    #[default]
    Nothing,
    /// A hint, which is given in steps.
    Hint {
        /// Whether what the clues have proved is to be shown.
        proved: bool,
        /// Whether the secrets are to be listed.
        list: bool,
        /// Whether the best guess is to be shown.
        best: bool,
    },
    /// A hint, which waits until the player has read that it marks a daily puzzle.
    Warning,
    /// The answers, which wait until the player has said that they give up.
    GiveUp,
    /// How the clues of a finished riddle narrowed the field.
    Clues,
}

impl Asked {
    /// The first step of a hint.
    pub const NUDGE: Self = Self::Hint { proved: false, list: false, best: false };

    /// Tells whether this is a hint, at any step.
    pub fn is_hint(self) -> bool {
        matches!(self, Self::Hint { .. })
    }
}

/// The parts of the panel that open and close.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Panel {
    /// What the player has asked of the coach.
    pub asked: Asked,
    /// The challenge to a secret that the player has just set.
    pub invitation: Option<Box<Challenge>>,
}

impl Panel {
    /// Returns a panel with nothing but the coach's part in it.
    pub(super) fn asking(asked: Asked) -> Self {
        Self { asked, ..Self::default() }
    }
}
