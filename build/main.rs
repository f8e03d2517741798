//! Prepares the data that the library and the site are built with: the word lists and the
//! catalogue.

mod catalogue;
#[path = "../src/words/packing.rs"]
#[allow(dead_code, reason = "the library unpacks")]
mod packing;

use packing::{Pool, pack};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

const CATALOGUE: &str = "assets/languages/en/catalogue.txt";
/// The lists of each length, the largest pool first.
const POOLS: [(&str, Pool); 3] =
    [("guesses", Pool::Accepted), ("likely", Pool::Likely), ("secrets", Pool::Secrets)];

/// Returns the words of a list in `assets/words`.
fn list(name: &str) -> BTreeSet<String> {
    let text = fs::read_to_string(format!("assets/words/{name}.txt")).expect("the list exists");
    text.split_whitespace().map(String::from).collect()
}

/// Writes a file where the library and `scripts/lib/finish-site.js` find it.
fn write(name: &str, content: &str) {
    let folder = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), content).expect("OUT_DIR is writable");
}

fn main() {
    println!("cargo::rerun-if-changed=assets/words");
    println!("cargo::rerun-if-changed={CATALOGUE}");
    for length in 4..=11 {
        let mut words = BTreeMap::new();
        for (name, pool) in POOLS {
            words.extend(list(&format!("{name}-{length}")).into_iter().map(|word| (word, pool)));
        }
        write(&format!("words-{length}.txt"), &pack(&words));
    }
    let differences = (&list("daily") ^ &list("secrets-5")).into_iter();
    write("daily-differences.txt", &pack(&differences.map(|it| (it, Pool::Accepted)).collect()));

    let source = fs::read_to_string(CATALOGUE).expect("the catalogue exists");
    match catalogue::parse(&source) {
        Ok(messages) => {
            write("messages.rs", &catalogue::methods(&messages));
            write("catalogue-en.txt", &catalogue::pack(&messages));
        }
        Err(mistake) => println!("cargo::error={CATALOGUE}: {mistake}"),
    }
}
