//! Packs each language's word lists. `docs/word-lists.md` describes them.

use crate::files;
use crate::language::Language;
use crate::packing::{DAILY, Pool, SPELLINGS, pack};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

/// The lengths that a word may have.
const LENGTHS: RangeInclusive<usize> = 4..=11;
/// The length that every language has, and that its daily words have.
const USUAL_LENGTH: usize = 5;

/// Some words as they are folded, each with its real spelling.
type Words = BTreeMap<String, String>;

/// Returns the words in a file, or names one that does not have `length` of the language's letters.
fn read(path: &Path, language: &Language, length: usize) -> Result<Words, String> {
    let (mut words, alphabet) = (Words::new(), &language.alphabet);
    for (number, line) in (1..).zip(files::read(path)?.lines()) {
        for word in line.split_whitespace() {
            let folded = alphabet.fold(word);
            if folded.chars().count() != length || !alphabet.spells(&folded) {
                let (path, letters) = (path.display(), alphabet.letters);
                return Err(format!(
                    "{path}, line {number}: {word:?} is not {length} of {letters}"
                ));
            }
            words.insert(folded, word.into());
        }
    }
    Ok(words)
}

/// Returns the part of a packed list that tells the daily words from the secrets.
fn daily_part(language: &Language, secrets: &Words, from: &Path) -> Result<String, String> {
    // A site's own secrets are its daily words too, unless it has frozen a list beside them.
    let path = from.with_file_name("daily.txt");
    let daily = if path.exists() { read(&path, language, USUAL_LENGTH)? } else { secrets.clone() };
    if daily.is_empty() {
        return Err(format!("{}: it has no words", path.display()));
    }
    let is_in_one = |word: &&String| daily.contains_key(*word) != secrets.contains_key(*word);
    let differences = daily.keys().chain(secrets.keys()).filter(is_in_one);
    Ok(format!("{DAILY}{}", pack(&differences.map(|it| (it.clone(), Pool::Accepted)).collect())))
}

/// Returns the packed words of one length, whose secrets are in the file `from`.
fn packed(language: &Language, length: usize, from: &Path) -> Result<String, String> {
    let (mut pools, mut spellings) = (BTreeMap::new(), Words::new());
    let secrets = read(from, language, length)?;
    if secrets.len() < 2 {
        return Err(format!("{}: it must have at least two words", from.display()));
    }
    // The largest pool comes first. Secrets that a site has replaced are still likely elsewhere.
    for (name, pool) in [
        ("guesses", Pool::Accepted),
        ("forms", Pool::Forms),
        ("likely", Pool::Likely),
        ("secrets", Pool::Likely),
    ] {
        for path in language.files(&format!("{name}-{length}.txt")).iter().rev() {
            let words = read(path, language, length)?;
            pools.extend(words.keys().map(|word| (word.clone(), pool)));
            spellings.extend(words);
        }
    }
    pools.extend(secrets.keys().map(|word| (word.clone(), Pool::Secrets)));
    let mut packed = pack(&pools);
    if length == USUAL_LENGTH {
        packed += &daily_part(language, &secrets, from)?;
    }
    let accented = spellings.iter().filter_map(|(folded, spelling)| {
        let capitals: String = spelling.to_uppercase().nfc().collect();
        (capitals != folded.to_uppercase()).then_some(capitals + "\n")
    });
    Ok(packed + SPELLINGS + &accented.collect::<String>())
}

/// Writes a language's packed lists and their meanings, and returns their lengths.
pub fn write(language: &Language) -> Result<Vec<usize>, String> {
    let mut lengths = Vec::new();
    for length in LENGTHS {
        let name = format!("secrets-{length}.txt");
        if let Some(secrets) = language.file(&name) {
            let file = language.published(&format!("words-{length}.txt"));
            files::write(&file, &packed(language, length, &secrets)?);
            if let Some(meanings) = language.meanings(length) {
                let file = language.published(&format!("meanings-{length}.txt"));
                files::write(&file, &files::read(&meanings)?);
            }
            lengths.push(length);
        } else if length == USUAL_LENGTH {
            return Err(format!("{}: it lacks {name}", language.folders[0].display()));
        }
    }
    Ok(lengths)
}
