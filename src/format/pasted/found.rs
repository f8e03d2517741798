//! What a game's reader finds in the parts of a text.

/// Something in the text that has the look of a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its letters, the keys of its pegs, or its digits.
    pub text: String,
    /// Whether it is taken as a guess. If not, the player can bring it back.
    pub is_guess: bool,
}

/// The guesses in a text, and what their clues say.
#[derive(Default)]
pub struct Found {
    /// Each thing that may be a guess, in order.
    pub entries: Vec<Entry>,
    /// Whether the last guess won, if it has a clue.
    pub is_won: Option<bool>,
    /// How many rows of clues there are, if the last is a win.
    pub winning_rows: Option<usize>,
    /// Whether guesses were picked out of sentences, and so may be the wrong words.
    pub is_doubtful: bool,
    /// The highest number of the game, if the text gives its range.
    pub highest: Option<u32>,
}

impl Found {
    /// Adds an entry.
    pub fn add(&mut self, text: &str, is_guess: bool) {
        self.entries.push(Entry { text: text.into(), is_guess });
    }

    /// Returns the guesses.
    pub fn guesses(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|entry| entry.is_guess).map(|entry| entry.text.as_str())
    }
}
