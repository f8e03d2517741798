//! Real saved states and backups from earlier releases. Every later one must open them all.

use crate::support::{Browser, guesses};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hunch::format::{Record, Route};
use hunch::games::Kind;
use hunch::play::Status::{Lost, Won};
use hunch::player::games::history;
use hunch::player::games::slots::Slot;
use hunch::player::items::assistant_game::AssistantGame;
use hunch::player::items::coach_guesses::CoachGuesses;
use hunch::player::items::draft::SavedDraft;
use hunch::player::items::drills;
use hunch::player::items::pass_the_phone::PassThePhone;
use hunch::player::items::peg_notes::PegNotes;
use hunch::player::items::settings::{Setting, Settings};
use hunch::player::store::backup::{Backup, export};
use hunch::player::store::{Added, Stored};
use std::collections::{BTreeMap, BTreeSet};

const KINDS: [Kind; 3] = [Kind::Words, Kind::Pegs, Kind::Numbers];

/// Classic games at the usual sizes, with every setting changed.
const PLAIN: &str = "saved-v1";
/// Every mode, other word lengths, the assistant's notes and a page of history.
const MODES: &str = "saved-v1-modes";
/// What b6a40a8 wrote: records of versions 1 to 4, and every kind of thing that it stored.
const V4: &str = "saved-v4";

fn read(fixture: &str, name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/{fixture}/{name}.json")).unwrap()
}

fn saved_browser(fixture: &str) -> Browser {
    let browser = Browser::default();
    let items: BTreeMap<String, String> =
        miniserde::json::from_str(&read(fixture, "storage")).unwrap();
    items.iter().for_each(|(key, value)| browser.put(key, value));
    browser
}

fn import(browser: &Browser, fixture: &str) -> Added {
    Backup::parse(&read(fixture, "backup")).unwrap().merge_into(&mut browser.storage()).unwrap()
}

fn assert_whole(browser: &Browser) {
    let storage = &mut browser.storage();
    for (kind, results, guess) in [
        (Kind::Words, &[Won, Lost, Lost, Won, Won][..], "slate"),
        (Kind::Pegs, &[Won, Lost, Won], "0011"),
        (Kind::Numbers, &[Won, Lost, Won], "50"),
    ] {
        let past = history::all(storage, kind);
        assert_eq!(past.iter().map(|game| game.round.status()).collect::<Vec<_>>(), results);
        assert_eq!(past.iter().filter(|game| game.round.is_given_up()).count(), 1);
        assert_eq!(guesses(&Slot::free(kind).peek(storage).unwrap().round), [guess]);
    }
    let settings = Settings::load(storage);
    assert_eq!(
        Setting::all().take(8).map(|setting| settings.get(setting).name()).collect::<Vec<_>>(),
        ["dark", "colour-blind", "azerty", "right", "reduced", "open", "closed", "open"]
    );
    assert_eq!(storage.problem(), None);
}

#[test]
fn the_saved_state_opens_whole() {
    let browser = saved_browser(PLAIN);
    assert_whole(&browser);
    assert_eq!(
        KINDS.map(|kind| SavedDraft::load(&mut browser.storage(), &Slot::free(kind))),
        ["cr", "23__", "7"]
    );
}

#[test]
fn the_backup_opens_whole() {
    let browser = Browser::default();
    assert_eq!(import(&browser, PLAIN), Added(vec![("games", 11), ("open", 4), ("settings", 1)]));
    assert_whole(&browser);
}

#[test]
fn a_backup_adds_nothing_to_the_state_that_it_came_from() {
    for fixture in [PLAIN, MODES, V4] {
        let browser = saved_browser(fixture);
        import(&browser, fixture);
        assert_eq!(browser.items(), saved_browser(fixture).items());
    }
}

#[test]
fn every_mode_and_page_opens_from_the_state_and_from_the_backup() {
    let (saved, imported) = (saved_browser(MODES), Browser::default());
    assert_eq!(import(&imported, MODES), Added(vec![("games", 116), ("open", 6)]));
    let pasts = |browser: &Browser| KINDS.map(|kind| history::all(&mut browser.storage(), kind));
    assert_eq!(pasts(&saved).map(|past| past.len()), [6, 4, 106]);
    assert_eq!(pasts(&saved), pasts(&imported));
}

// What this release writes must still open in the one that wrote the fixtures.
#[test]
fn what_was_read_is_written_back_unchanged() {
    for fixture in [PLAIN, MODES, V4] {
        let browser = saved_browser(fixture);
        let values = [browser.values("hunch:past:"), browser.values("hunch:open:")].concat();
        for line in values.iter().flat_map(|value| value.lines()) {
            assert_eq!(Record::parse(line).unwrap().line(), line);
        }
        // Games in progress are listed in the order of the browser's keys, which is not fixed.
        // The first release passes over the parts that come after its own.
        let parts = |file: String| {
            let file: serde_json::Value = serde_json::from_str(&file).unwrap();
            ["format", "version", "settings", "games", "open", "unread"].map(|part| {
                file[part].to_string().split('"').map(String::from).collect::<BTreeSet<_>>()
            })
        };
        assert_eq!(parts(export(&mut browser.storage())), parts(read(fixture, "backup")));
    }
}

#[test]
fn the_assistants_notes_are_written_back_unchanged() {
    let (saved, copy) = (saved_browser(MODES), Browser::default());
    for kind in KINDS {
        AssistantGame::load(&mut saved.storage(), kind).save(&mut copy.storage());
    }
    assert_eq!(copy.values("hunch:notes:"), saved.values("hunch:notes:"));
}

#[test]
fn each_link_opens_and_says_the_same_in_the_new_form() {
    let shown = read(MODES, "shown");
    let links: Vec<_> = shown.split('"').filter(|text| text.starts_with("#/")).collect();
    assert_eq!(links.len(), 12);
    for link in links {
        let query = |link: &str| URL_SAFE_NO_PAD.decode(link.rsplit('/').next().unwrap()).unwrap();
        let route = Route::parse(link).unwrap();
        assert_eq!(query(&route.hash()), [query(link), b";".into()].concat());
        assert_eq!(Route::parse(&route.hash()), Ok(route));
    }
}

#[test]
fn every_version_opens_from_the_state_and_from_the_backup() {
    let (saved, imported) = (saved_browser(V4), Browser::default());
    let mut added = import(&imported, V4).0;
    added.sort_unstable();
    assert_eq!(added, [("drills", 6), ("games", 114), ("notes", 1), ("open", 7), ("settings", 1)]);
    let pasts = |browser: &Browser| KINDS.map(|kind| history::all(&mut browser.storage(), kind));
    assert_eq!(pasts(&saved).map(|past| past.len()), [107, 4, 3]);
    assert_eq!(pasts(&saved), pasts(&imported));
    let versions: BTreeSet<_> = pasts(&saved)[0].iter().map(|game| game.version().0).collect();
    assert_eq!(versions, [1, 2, 3, 4].into());
    for kind in ["settings", "open:", "notes:", "drill:", "jottings:"] {
        let start = format!("hunch:{kind}");
        assert_eq!(imported.values(&start), saved.values(&start));
    }
}

#[test]
fn all_that_is_stored_beside_the_games_is_written_back_unchanged() {
    let (saved, copy) = (saved_browser(V4), Browser::default());
    let (from, to) = (&mut saved.storage(), &mut copy.storage());
    Settings::load(from).save(to);
    AssistantGame::load(from, Kind::Words).save(to);
    let pegs = Slot::free(Kind::Pegs).peek(from).unwrap();
    PegNotes::load(from, &pegs).save(to, &pegs);
    for kind in KINDS {
        PassThePhone::named(from, kind.name()).inspect(|game| game.save(to));
        CoachGuesses::named(from, kind.name()).inspect(|game| game.save(to));
        drills::stored(from, kind).into_iter().for_each(|drill| drill.keep(to));
    }
    let mut expected = saved.items();
    let is_game =
        |key: &str| ["past:", "open:", "draft:", "cache:"].iter().any(|it| key.contains(it));
    expected.retain(|key, _| !is_game(key));
    assert_eq!(copy.items(), expected);
    assert_eq!(from.problem(), None);
}
