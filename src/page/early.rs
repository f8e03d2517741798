//! What was entered before there was a board to take it.

/// A key or a row that was entered on the painted board, or during the wait for a word list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Early {
    /// A key was pressed. This is its `KeyboardEvent.key`, or the name of a key on the screen.
    Key(String),
    /// The row came to hold this draft.
    Row(String),
}

/// A board that stood in for the app's until it was live.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaintedBoard {
    /// Its address, from the `#` on.
    pub hash: String,
    /// What was entered on it.
    pub entered: Vec<Early>,
}

/// All that still awaits its board.
#[derive(Default)]
pub struct EarlyInput {
    /// What was entered at the present address.
    pub here: Vec<Early>,
    /// What was entered at other addresses, which were left before their words had come.
    pub elsewhere: Vec<PaintedBoard>,
}

impl EarlyInput {
    /// Keeps what was entered at an address that is being left, for when the player comes back.
    pub fn put_aside(&mut self, hash: &str) {
        if !self.here.is_empty() {
            let entered = std::mem::take(&mut self.here);
            self.elsewhere.push(PaintedBoard { hash: hash.into(), entered });
        }
    }

    /// Takes up what was put aside at an address.
    pub fn take_up(&mut self, hash: &str) {
        while let Some(at) = self.elsewhere.iter().position(|board| board.hash == hash) {
            self.here.append(&mut self.elsewhere.remove(at).entered);
        }
    }
}
