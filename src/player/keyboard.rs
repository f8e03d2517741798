//! The rows of the on-screen keyboard.

use super::items::settings::Choice;
use crate::words::Language;

/// Returns the rows of letters for a language, in the layout that the player chose. Letters that
/// the layout lacks end its shortest rows, and another script keeps its own keyboard.
pub fn letter_rows(layout: Choice, language: Language) -> Vec<String> {
    let alphabet = language.alphabet();
    let chosen: &[&str] = match layout {
        Choice::Qwerty => &["qwertyuiop", "asdfghjkl", "zxcvbnm"],
        Choice::Azerty => &["azertyuiop", "qsdfghjklm", "wxcvbn"],
        Choice::Qwertz => &["qwertzuiop", "asdfghjkl", "yxcvbnm"],
        Choice::Dvorak => &["pyfgcrl", "aoeuidhtns", "qjkxbmwvz"],
        Choice::Colemak => &["qwfpgjluy", "arstdhneio", "zxcvbkm"],
        Choice::Alphabetical => &["abcdefghij", "klmnopqrs", "tuvwxyz"],
        _ => language.keyboard(),
    };
    let suits = chosen.iter().all(|row| alphabet.spells(row));
    let rows = if suits { chosen } else { language.keyboard() };
    let mut rows: Vec<String> = rows.iter().map(|&row| row.into()).collect();
    for letter in alphabet.letters.chars() {
        if !rows.iter().any(|row| row.contains(letter))
            && let Some(shortest) = rows.iter_mut().rev().min_by_key(|row| row.chars().count())
        {
            shortest.push(letter);
        }
    }
    rows
}
