//! What a game's reader finds in the parts of a text.

/// Something in the text that has the look of a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its letters, the keys of its pegs, or its digits.
    pub text: String,
    /// Whether it is taken as a guess. If not, the player can bring it back.
    pub is_guess: bool,
    /// Which line it is on, among those that were read.
    line: usize,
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
    /// The line that is being read.
    line: usize,
}

impl Found {
    /// Adds an entry.
    pub fn add(&mut self, text: &str, is_guess: bool) {
        self.entries.push(Entry { text: text.into(), is_guess, line: self.line });
    }

    /// Goes on to another line.
    pub fn end_line(&mut self) {
        self.line += 1;
    }

    /// Tells whether the guesses are all on one line, or one on each. If not, some may be another
    /// game's, or a remark.
    pub fn is_even(&self) -> bool {
        let lines = Vec::from_iter(self.entries.iter().filter(|it| it.is_guess).map(|it| it.line));
        lines.first() == lines.last() || lines.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// Returns the guesses.
    pub fn guesses(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|entry| entry.is_guess).map(|entry| entry.text.as_str())
    }
}
