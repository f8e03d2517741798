//! Prepares the data that the library and the site are built with: the site's settings, and each
//! language's alphabet, word lists, book and catalogue.

#[path = "../src/words/alphabet.rs"]
#[allow(dead_code, reason = "the library shows capitals")]
mod alphabet;
mod catalogue;
mod files;
mod language;
mod lists;
#[path = "../src/words/packing.rs"]
#[allow(dead_code, reason = "the library unpacks")]
mod packing;
mod site;
mod translation;

use catalogue::Message;
use language::Language;
use serde_json::{Map, Value, json};
use site::Site;
use std::path::Path;

/// How the names of the messages begin that the page needs before the app is live.
const EARLY: [&str; 5] = ["failure-", "page-", "too-low", "too-high", "spot-on"];

/// Writes a language's packed catalogue, if it has one, and returns what the page needs of it
/// before the app runs.
fn write_catalogue(language: &Language, english: &[Message], site: &Site) -> Result<Value, String> {
    let Some(path) = language.file("catalogue.txt") else { return Ok(Value::Null) };
    let source = files::read(&path)?;
    let located = |mistake| format!("{}: {mistake}", path.display());
    let messages = catalogue::parse(&source).map_err(located)?;
    let messages = translation::aligned(messages, english).map_err(located)?;
    let named = |text: &str| text.replace(catalogue::SITE_NAME, &site.name);
    files::write(&language.published("catalogue.txt"), &named(&catalogue::pack(&messages)));
    let early = messages.iter().filter_map(|message| {
        let is_early = EARLY.iter().any(|it| message.name().starts_with(it));
        is_early.then(|| (message.name().into(), named(message.wordings[0].template).into()))
    });
    Ok(early.collect::<Map<_, _>>().into())
}

/// Writes everything, or says what is wrong with the sources.
fn prepare() -> Result<(), String> {
    let site = Site::read()?;
    let mut languages = Language::find_all(site.words.as_deref())?;
    site.check_languages(&languages)?;
    let source = files::read(Path::new("assets/languages/en/catalogue.txt"))?;
    let english = catalogue::parse(&source).map_err(|it| format!("English catalogue: {it}"))?;
    files::clear("site");
    let (mut book, mut described) = (files::read(Path::new("assets/book.txt"))?, Map::new());
    for language in &mut languages {
        language.lengths = lists::write(language)?;
        language.is_offered = site.offers(&language.code);
        book += &language.file("book.txt").map_or(Ok(String::new()), |it| files::read(&it))?;
        let messages = write_catalogue(language, &english, &site)?;
        let description = json!({
            "isOffered": language.is_offered,
            "folders": language.folders,
            "messages": messages,
        });
        described.insert(language.code.clone(), description);
    }
    files::write("book.txt", &book);
    files::write("letters.rs", &language::letter_table(&languages)?);
    files::write("languages.rs", &language::table(&languages));
    files::write("messages.rs", &catalogue::methods(&english));
    files::write("message-count.rs", &english.len().to_string());
    let prefix = site.storage_prefix();
    println!("cargo::rustc-env=HUNCH_STORAGE_PREFIX={prefix}");
    let description = json!({ "site": site, "prefix": prefix, "languages": described });
    files::write("site.json", &description.to_string());
    Ok(())
}

fn main() {
    if let Err(mistake) = prepare() {
        println!("cargo::error={mistake}");
    }
}
