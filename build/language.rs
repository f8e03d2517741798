//! Finds the folder of each language, and turns its `language.json` into the library's tables.

use crate::alphabet::Alphabet;
use crate::files;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// The language that is built in.
pub const ENGLISH: &str = "en";
/// The most letters in one alphabet.
const MOST_LETTERS: usize = 64;
/// The most letters beyond ASCII in all the alphabets together. Each has a byte of its own.
const MOST_OTHER_LETTERS: usize = 128;

/// What `language.json` holds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Definition {
    name: String,
    letters: String,
    keyboard: Vec<String>,
    #[serde(default)]
    folds: BTreeMap<char, String>,
}

/// Returns some characters in order.
fn sorted(symbols: &str) -> Vec<char> {
    let mut sorted: Vec<char> = symbols.chars().collect();
    sorted.sort_unstable();
    sorted
}

/// Returns a letter's capital, or the letter if it has none that is one character.
fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
}

impl Definition {
    /// Says what is wrong with the definition, if anything is.
    fn mistake(&self) -> Option<String> {
        let letters = sorted(&self.letters);
        let is_unfit = |it: &&char| !it.is_alphabetic() || it.is_uppercase();
        let is_spelt = |text: &String| text.chars().all(|it| letters.contains(&it));
        Some(if !(2..=MOST_LETTERS).contains(&letters.len()) {
            format!("there must be 2 to {MOST_LETTERS} \"letters\", not {}", letters.len())
        } else if let Some(wrong) = letters.iter().find(is_unfit) {
            format!("{wrong:?} is not a lower-case letter")
        } else if let Some(twice) = letters.windows(2).find(|pair| pair[0] == pair[1]) {
            format!("\"letters\" has {:?} twice", twice[0])
        } else if sorted(&self.keyboard.concat()) != letters {
            "\"keyboard\" must have each of the letters once".into()
        } else {
            format!(
                "{:?} is not made of the letters",
                self.folds.values().find(|it| !is_spelt(it))?
            )
        })
    }

    /// Returns the alphabet, which also knows each letter as a base and an accent.
    fn alphabet(&self) -> Alphabet {
        let own = self.folds.iter().flat_map(|(&from, to)| {
            [from, capital(from)].map(|from| (from.to_string(), to.clone()))
        });
        let letters = self.letters.chars().map(String::from);
        let composed = letters.map(|it| (it.nfd().collect(), it)).filter(|fold| fold.0 != fold.1);
        let folds = own.chain(composed).map(|(from, to)| (&*from.leak(), &*to.leak()));
        Alphabet {
            letters: self.letters.clone().leak(),
            capitals: self.letters.chars().map(capital).collect::<String>().leak(),
            folds: folds.collect::<Vec<_>>().leak(),
        }
    }
}

/// A language, and where its files are.
pub struct Language {
    pub code: String,
    /// The folders that may hold its files. Those of the site's own words come first.
    pub folders: Vec<PathBuf>,
    pub alphabet: Alphabet,
    /// The lengths that it has lists of.
    pub lengths: Vec<usize>,
    pub is_offered: bool,
    definition: Definition,
}

impl Language {
    /// Returns every language, English first. `own` has folders that add to the usual ones.
    pub fn find_all(own: Option<&Path>) -> Result<Vec<Self>, String> {
        let mut found: BTreeMap<(bool, String), Vec<PathBuf>> = BTreeMap::new();
        for root in own.into_iter().chain([Path::new("assets/languages")]) {
            files::watch(root);
            let entries =
                root.read_dir().map_err(|error| format!("{}: {error}", root.display()))?;
            for entry in entries.flatten() {
                let (path, code) = (entry.path(), entry.file_name().display().to_string());
                let is_code = (2..=3).contains(&code.len())
                    && code.bytes().all(|letter| letter.is_ascii_lowercase());
                if is_code && path.is_dir() {
                    found.entry((code != ENGLISH, code)).or_default().push(path);
                } else if !code.starts_with('.') && !code.ends_with(".md") {
                    let advice = "put words in a folder named by their language, such as en";
                    return Err(format!("{}: {advice}", path.display()));
                }
            }
        }
        found.entry((false, ENGLISH.into())).or_default().push("assets/words".into());
        found.into_iter().map(|((_, code), folders)| Self::read(code, folders)).collect()
    }

    /// Reads the language that some folders hold.
    fn read(code: String, folders: Vec<PathBuf>) -> Result<Self, String> {
        let paths: Vec<_> = folders.iter().map(|folder| folder.join("language.json")).collect();
        let path = paths.iter().find(|path| path.exists()).unwrap_or(&paths[0]);
        let definition: Definition = files::read_json(path)?;
        if let Some(mistake) = definition.mistake() {
            return Err(format!("{}: {mistake}", path.display()));
        }
        let alphabet = definition.alphabet();
        Ok(Self { code, folders, alphabet, lengths: Vec::new(), is_offered: true, definition })
    }

    /// Returns each of the language's files of one name, the site's own first.
    pub fn files(&self, name: &str) -> Vec<PathBuf> {
        self.folders.iter().map(|folder| folder.join(name)).filter(|path| path.exists()).collect()
    }

    /// Returns the file of some name that is in force, if there is one.
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        self.files(name).into_iter().next()
    }

    /// Returns the file of what the secrets of one length mean, if there is one.
    pub fn meanings(&self, length: usize) -> Option<PathBuf> {
        self.file(&format!("meanings-{length}.txt"))
    }

    /// Returns where the build writes a file of the language for the page to fetch.
    pub fn published(&self, name: &str) -> String {
        match self.code.as_str() {
            ENGLISH => format!("site/{name}"),
            code => format!("site/{code}-{name}"),
        }
    }
}

/// Returns the Rust source of the letters beyond ASCII that any language has, in order.
pub fn letter_table(languages: &[Language]) -> Result<String, String> {
    let all = languages.iter().flat_map(|language| language.alphabet.letters.chars());
    let letters: BTreeSet<char> = all.filter(|letter| !letter.is_ascii()).collect();
    if letters.len() > MOST_OTHER_LETTERS {
        return Err(format!("the languages have over {MOST_OTHER_LETTERS} letters beyond A to Z"));
    }
    Ok(format!("&{:?}", Vec::from_iter(letters)))
}

/// Returns the Rust source of what the library knows of each language.
pub fn table(languages: &[Language]) -> String {
    let row = |language: &Language| {
        let Language { code, lengths, is_offered, .. } = language;
        let Alphabet { letters, capitals, folds } = language.alphabet;
        let Definition { name, keyboard, .. } = &language.definition;
        let is_translated = language.file("catalogue.txt").is_some();
        let defined = Vec::from_iter(lengths.iter().filter(|&&it| language.meanings(it).is_some()));
        format!(
            "Facts {{ code: {code:?}, name: {name:?}, keyboard: &{keyboard:?}, \
             lengths: &{lengths:?}, defined_lengths: &{defined:?}, is_offered: {is_offered}, \
             is_translated: {is_translated}, \
             alphabet: Alphabet {{ letters: {letters:?}, capitals: {capitals:?}, \
             folds: &{folds:?} }} }},\n"
        )
    };
    format!("&[{}]", languages.iter().map(row).collect::<String>())
}
