//! The form in which a word list is downloaded, which is half the size of a plain one.
//!
//! The words are in order. Each line holds the letters that its word does not share with the word
//! before, then a star if the word is a secret. The build script uses this file too.

use std::collections::BTreeSet;

/// Packs some words of one length, with those among them or beside them that are secrets.
pub fn pack(words: &BTreeSet<String>, secrets: &BTreeSet<String>) -> String {
    let mut packed = String::new();
    let mut previous = "";
    for word in words.union(secrets) {
        let letters = word.bytes().zip(previous.bytes());
        packed += &word[letters.take_while(|(a, b)| a == b).count()..];
        packed += if secrets.contains(word) { "*\n" } else { "\n" };
        previous = word;
    }
    packed
}

/// Gives `take` each packed word, and whether it is a secret. Returns `None` if the text is
/// damaged.
pub fn unpack(length: usize, packed: &str, mut take: impl FnMut(&[u8], bool)) -> Option<()> {
    let mut word = Vec::with_capacity(length);
    for line in packed.as_bytes().strip_suffix(b"\n")?.split(|&byte| byte == b'\n') {
        let ending = line.strip_suffix(b"*").unwrap_or(line);
        let shared = length.checked_sub(ending.len()).filter(|&shared| shared <= word.len())?;
        if ending.first() <= word.get(shared) || !ending.iter().all(u8::is_ascii_lowercase) {
            return None;
        }
        word.truncate(shared);
        word.extend_from_slice(ending);
        take(&word, ending.len() < line.len());
    }
    Some(())
}
