//! The form in which a word list is downloaded, which is half the size of a plain one.
//!
//! The words are in order. Each line holds the letters that its word does not share with the word
//! before, then a star for a secret, a plus for a likely answer or a minus for an ordinary form. The
//! build script uses this too.

use std::collections::BTreeMap;

/// Begins the part that has the words by which the daily ones differ from the secrets.
pub const DAILY: &str = "#daily\n";
/// Begins the part that has the real spelling of each word with an accent, in capitals.
pub const SPELLINGS: &str = "#spellings\n";

/// Some of the accepted words. Each pool holds those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pool {
    /// Hunch's own secrets, which an ordinary speaker knows.
    Secrets,
    /// The words that another game is likely to have as its answer.
    Likely,
    /// Those, and the plurals and the forms of verbs that an ordinary speaker knows.
    Forms,
    /// Every word that is taken as a guess.
    Accepted,
}

/// Packs some words of one length, each with the smallest pool that it is in.
pub fn pack(words: &BTreeMap<String, Pool>) -> String {
    let mut packed = String::new();
    let mut previous = "";
    for (word, &pool) in words {
        let shared = word.chars().zip(previous.chars()).take_while(|(a, b)| a == b).count();
        packed.extend(word.chars().skip(shared));
        packed += ["*\n", "+\n", "-\n", "\n"][pool as usize];
        previous = word;
    }
    packed
}

/// Gives `take` each packed word, and the smallest pool that it is in. `packed` has a byte for
/// each character. Returns `None` if it is damaged.
pub fn unpack(length: usize, packed: &[u8], mut take: impl FnMut(&[u8], Pool)) -> Option<()> {
    let mut word = Vec::with_capacity(length);
    for line in packed.strip_suffix(b"\n")?.split(|&byte| byte == b'\n') {
        let (ending, pool) = match line {
            [ending @ .., b'*'] => (ending, Pool::Secrets),
            [ending @ .., b'+'] => (ending, Pool::Likely),
            [ending @ .., b'-'] => (ending, Pool::Forms),
            ending => (ending, Pool::Accepted),
        };
        let shared = length.checked_sub(ending.len()).filter(|&shared| shared <= word.len())?;
        let is_letter = |symbol: &u8| symbol.is_ascii_lowercase() || !symbol.is_ascii();
        if ending.first() <= word.get(shared) || !ending.iter().all(is_letter) {
            return None;
        }
        word.truncate(shared);
        word.extend_from_slice(ending);
        take(&word, pool);
    }
    Some(())
}
