//! A real saved state and a real backup from version 1. Every later version must open both.

use crate::support::{Browser, guesses};
use hunch::games::Kind;
use hunch::player::backup::Backup;
use hunch::player::history;
use hunch::player::saves::Slot;
use hunch::player::settings::{Setting, Settings};
use hunch::round::Status::{Lost, Won};
use std::collections::BTreeMap;

const STORAGE: &str = include_str!("../data/saved-v1/storage.json");
const BACKUP: &[u8] = include_bytes!("../data/saved-v1/backup.json");

fn saved_browser() -> Browser {
    let browser = Browser::default();
    for (key, value) in miniserde::json::from_str::<BTreeMap<String, String>>(STORAGE).unwrap() {
        browser.put(&key, &value);
    }
    browser
}

fn assert_whole(browser: &Browser) {
    let vault = &mut browser.vault();
    for (kind, results, guess) in [
        (Kind::Words, &[Won, Lost, Lost, Won, Won][..], "slate"),
        (Kind::Pegs, &[Won, Lost, Won], "0011"),
        (Kind::Numbers, &[Won, Lost, Won], "50"),
    ] {
        let past = history::all(vault, kind);
        assert_eq!(past.iter().map(|game| game.round.status()).collect::<Vec<_>>(), results);
        assert_eq!(past.iter().filter(|game| game.round.is_given_up()).count(), 1);
        assert_eq!(guesses(&Slot::free(kind).load(vault).unwrap().round), [guess]);
    }
    let settings = Settings::load(vault);
    assert_eq!(
        Setting::ALL.map(|setting| settings.value(setting))[..8],
        ["dark", "colour-blind", "azerty", "right", "reduced", "open", "closed", "open"]
    );
    assert_eq!(vault.trouble(), None);
}

#[test]
fn the_saved_state_opens_whole() {
    let browser = saved_browser();
    assert_whole(&browser);
    assert_eq!(Kind::ALL.map(|kind| Slot::free(kind).draft(&browser.vault())), ["cr", "23__", "7"]);
}

#[test]
fn the_backup_opens_whole() {
    let browser = Browser::default();
    let added = Backup::parse(BACKUP).unwrap().merge_into(&mut browser.vault());
    assert_eq!(added, "Added 11 games, 4 games in progress and your settings.");
    assert_whole(&browser);
}

#[test]
fn the_backup_adds_nothing_to_the_state_that_it_came_from() {
    let browser = saved_browser();
    Backup::parse(BACKUP).unwrap().merge_into(&mut browser.vault());
    assert_eq!(browser.items(), saved_browser().items());
}
