//! The entries that a player has dropped from a preview, or brought back into it.

/// The entries that are taken the other way from how the text was read, each by a key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Corrections(pub Vec<String>);

impl Corrections {
    /// Reads what `write` wrote.
    pub(super) fn read(text: &str) -> Self {
        Self(text.lines().map(String::from).collect())
    }

    /// Returns the keys as text.
    pub(super) fn write(&self) -> String {
        self.0.join("\n")
    }

    /// Corrects an entry, or takes its correction back.
    pub(super) fn toggle(&mut self, key: String) {
        match self.0.iter().position(|held| *held == key) {
            Some(at) => _ = self.0.remove(at),
            None => self.0.push(key),
        }
    }
}

/// Tells whether a text has been replaced by another, as opposed to edited. What the player said of
/// the old one then no longer holds.
pub fn is_replaced(old: &str, new: &str) -> bool {
    let is_same = |pair: &(u8, u8)| pair.0 == pair.1;
    let start = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same).count();
    let (kept, added) = (start + end, new.len().saturating_sub(start + end));
    // A key or two changes one place. A paste over a selection takes out and puts in at once.
    2 * kept < old.len() || (kept + 2 < old.len() && added > 2)
}
