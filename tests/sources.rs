//! The build names each mistake in a site's settings, a language's folder or a translation.
#![allow(dead_code, reason = "only the checks of the build script are run")]

#[path = "../src/words/alphabet.rs"]
mod alphabet;
#[path = "../build/catalogue.rs"]
mod catalogue;
#[path = "../build/files.rs"]
mod files;
#[path = "../build/language.rs"]
mod language;
#[path = "../build/lists.rs"]
mod lists;
#[path = "../src/words/packing.rs"]
mod packing;
#[path = "../build/site.rs"]
mod site;
#[path = "../build/translation.rs"]
mod translation;

use language::Language;
use site::Site;
use std::fs;
use std::path::{Path, PathBuf};

/// Returns a new folder with some files in it.
fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&root);
    for (path, text) in files {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), text).unwrap();
    }
    root
}

/// Returns the site that some keys describe, beside a default language.
fn site(test: &str, keys: &str) -> Result<Site, String> {
    let json = format!(r#"{{ "language": "en", {keys} }}"#);
    let site = Site::at(folder(test, &[("site.json", &json)]).join("site.json"))?;
    site.check_languages(&Language::find_all(None)?).map(|()| site)
}

#[test]
fn a_mistake_in_the_settings_is_named() {
    for (keys, mistake) in [
        (r#""name": """#, "\"name\" must have 1 to 30"),
        (r#""title": "A""#, "unknown field `title`"),
        (r#""name": "A","#, "trailing comma at line 1"),
        (r#""name": "A", "address": "example.org""#, "not \"example.org\""),
        (r##""name": "A", "colours": { "main": ["#123456", "red"] }"##, "not \"red\""),
        (r#""name": "A", "languages": ["en", "xx"]"#, "no language \"xx\""),
        (r#""name": "A", "languages": ["es"]"#, "must include the default"),
        (r#""name": "A", "words": "nowhere""#, "nowhere is not one"),
    ] {
        let said = site("settings", keys).err().expect(keys);
        assert!(said.contains("site.json: ") && said.contains(mistake), "{said}");
    }
}

#[test]
fn no_two_names_share_their_saves_and_the_default_keeps_its_keys() {
    let prefix = |name| site("names", &format!(r#""name": "{name}""#)).unwrap().storage_prefix();
    let all = ["Hunch", "hunch", "Class", "Class: B", "Class%3A B"].map(prefix);
    assert_eq!(all[0], "hunch:");
    assert!(all.iter().all(|one| all.iter().filter(|other| other.starts_with(one)).count() == 1));
}

#[test]
fn a_mistake_in_a_language_is_named() {
    let definition = r#"{ "name": "X", "letters": "абв", "keyboard": ["абв"] }"#;
    let crowded = definition.replace("абв", &String::from_iter(('一'..).take(65)));
    for (files, mistake) in [
        (&[("secrets-5.txt", "")][..], "folder named by their language"),
        (&[("xx/secrets-5.txt", "")], "language.json"),
        (&[("xx/language.json", &crowded)], "2 to 64 \"letters\", not 65"),
        (&[("xx/language.json", &definition.replace("[\"абв", "[\"аб"))], "\"keyboard\" must"),
        (&[("xx/language.json", definition)], "lacks secrets-5.txt"),
        (
            &[("xx/language.json", definition), ("xx/secrets-5.txt", "ааааа\nббббг")],
            "secrets-5.txt, line 2: \"ббббг\"",
        ),
    ] {
        let found = Language::find_all(Some(&folder("language", files)));
        let said = found.and_then(|all| lists::write(all.last().unwrap())).unwrap_err();
        assert!(said.contains(mistake), "{said}");
    }
}

#[test]
fn a_translation_must_have_every_message_placeholder_and_case() {
    let source = fs::read_to_string("assets/languages/en/catalogue.txt").unwrap();
    let english = catalogue::parse(&source).unwrap();
    let check = |text: &str| translation::aligned(catalogue::parse(text)?, &english).map(drop);
    for entry in fs::read_dir("assets/languages").unwrap() {
        let path = entry.unwrap().path().join("catalogue.txt");
        assert_eq!(fs::read_to_string(&path).map_or(Ok(()), |it| check(&it)), Ok(()), "{path:?}");
    }
    for (right, wrong, mistake) in [
        ("\ngive-up = Give up", "", "give-up is missing"),
        ("\ngive-up = Give up", "\ngive-up = a\ngive-in = b", "English has no give-in"),
        ("Par {par}", "Par {bar}", "a placeholder is not one of those in par-of(#par)"),
        ("Par {par}", "Par", "par-of(#par) must have the placeholders"),
        ("\n  liar = Liar", "", "mode-title(mode) lacks the case liar"),
        ("\nanother-game = Restart", "", "another-game is missing in [numbers]"),
    ] {
        let said = check(&source.replace(right, wrong)).unwrap_err();
        assert!(said.contains(mistake), "{said}");
    }
}
