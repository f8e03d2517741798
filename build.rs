//! Packs the built-in word lists into the form that `WordList::unpack` reads.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

/// Returns the words of a list in `assets/words`.
fn read(name: &str) -> BTreeSet<String> {
    let text = fs::read_to_string(format!("assets/words/{name}.txt")).expect("the list exists");
    text.split_whitespace().map(String::from).collect()
}

/// Returns a line for each word: the letters that it does not share with the word before, and a
/// star if it is a secret.
fn pack(guesses: &BTreeSet<String>, secrets: &BTreeSet<String>) -> String {
    let mut packed = String::new();
    let mut previous = "";
    for word in guesses.union(secrets) {
        let letters = word.bytes().zip(previous.bytes());
        packed += &word[letters.take_while(|(a, b)| a == b).count()..];
        packed += if secrets.contains(word) { "*\n" } else { "\n" };
        previous = word;
    }
    packed
}

fn main() {
    println!("cargo::rerun-if-changed=assets/words");
    let folder = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    let write = |name: &str, packed: String| {
        fs::write(Path::new(&folder).join(name), packed).expect("OUT_DIR is writable");
    };
    let secrets = read("secrets-5");
    write("words-5.txt", pack(&read("guesses-5"), &secrets));
    // The daily words are nearly the secrets, so only the differences are downloaded.
    write("daily-differences.txt", pack(&(&read("daily") ^ &secrets), &BTreeSet::new()));
}
