//! Export and import.

use crate::support::{Browser, code, config, free, guesses, play, record, record_of, round, start};
use hunch::format::{Origin, Record, Sender};
use hunch::games::Kind;
use hunch::play::Setup;
use hunch::player::games::{history, slots};
use hunch::player::items::assistant_game::AssistantGame;
use hunch::player::items::settings::{Choice, Setting, Settings};
use hunch::player::store::Stored;
use hunch::player::store::backup::{Backup, BackupError, LARGEST_MEGABYTES, export};
use hunch::player::store::storage::StorageProblem;
use hunch::text::Text;
use proptest::prelude::*;

const NOTHING: &str = "Added 0 games: everything in that backup is already here.";
const EVERYTHING: &str = "Added 2 games, 1 game in progress and your settings.";

/// Returns the backup of two finished games, one in progress and a setting.
fn sample() -> String {
    let mut storage = Browser::default().storage();
    for game in [record(1, &["42"]), record(2, &["50", "42"]), record(3, &["9"])] {
        slots::save(&mut storage, &game);
    }
    Settings::choose(&mut storage, Setting::Theme, Choice::Dark);
    export(&mut storage)
}

fn import(browser: &Browser, file: impl AsRef<str>) -> String {
    let backup = Backup::parse(file.as_ref()).unwrap();
    Text::ENGLISH.imported(&backup.merge_into(&mut browser.storage()).unwrap())
}

#[test]
fn importing_twice_is_importing_once() {
    let browser = Browser::default();
    assert_eq!(import(&browser, sample()), EVERYTHING);
    let once = browser.items();
    assert_eq!(import(&browser, sample()), NOTHING);
    assert_eq!((browser.items(), export(&mut browser.storage())), (once, sample()));
}

#[test]
fn an_import_removes_no_game_and_no_choice() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    Settings::choose(&mut tab.storage, Setting::Theme, Choice::Light);
    let (won, open) = (record_of(&start(&mut tab, &["42"])), record_of(&start(&mut tab, &["77"])));
    assert_eq!(import(&browser, sample()), "Added 2 games and 1 game in progress.");
    assert_eq!(import(&browser, sample()), NOTHING);
    assert_eq!(
        browser.past(),
        [record(1, &["42"]), record(2, &["50", "42"]), record(3, &["9"]), won]
    );
    assert_eq!(record_of(&free(&mut tab, Kind::Numbers)), open);
    assert_eq!(Settings::load(&mut tab.storage).get(Setting::Theme), Choice::Light);
}

#[test]
fn a_game_finished_on_one_device_counts_once_on_both() {
    let (phone, laptop) = (Browser::default(), Browser::default());
    import(&phone, sample());
    import(&laptop, sample());
    let mut tab = laptop.tab();
    play(&mut free(&mut tab, Kind::Numbers), &mut tab, &["42"]);
    assert_eq!(import(&laptop, sample()), NOTHING);
    assert_eq!(import(&phone, export(&mut tab.storage)), "Added 1 game.");
    assert_eq!(phone.past(), laptop.past());
    assert_eq!(guesses(&phone.past()[2].round), ["9", "42"]);
    assert_eq!(phone.values("hunch:open:"), laptop.values("hunch:open:"));
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let file = sample();
    let indented = file.replace(',', ",\r\n    ").replace("\":", "\": ") + "\r\n";
    let label = r#""format":"hunch-backup","version":1"#;
    let reordered = file.replace(&format!("{label},"), "").replace('}', &format!(",{label}}}"));
    assert!(reordered.starts_with(r#"{"games""#));
    for text in [indented, reordered, file.replace('&', "\\u0026")] {
        let browser = Browser::default();
        assert_eq!(import(&browser, text), EVERYTHING);
        assert_eq!(export(&mut browser.storage()), file);
    }
}

#[test]
fn an_unfit_file_is_refused_with_its_cause() {
    let file = sample();
    let cut_off = (1..file.len()).map(|end| (file[..end].into(), "cut off"));
    let cases = [
        (String::new(), "empty"),
        ("Dear diary".into(), "not a Hunch backup"),
        (r#"{"name":"other","version":"1.0"}"#.into(), "not a Hunch backup"),
        (file.replace("hunch-backup", "other"), "not a Hunch backup"),
        (r#"{"format":"hunch-backup","version":99,"games":{}}"#.into(), "newer version"),
        (file.replace("v=1&game", "v=99&game"), "newer version"),
        (file.replace("\"games\"", "\"gomes\""), "a part is missing"),
        (file.replace("],", "]"), "JSON is not valid"),
        (file.replace("50.42", "50.x"), "game 2 cannot be read"),
        (" ".repeat(LARGEST_MEGABYTES * 1_000_000 + 1), "20 MB"),
        ("[".repeat(200_000), "not a Hunch backup"),
        (format!("{{\"a\":{}{}}}", "[".repeat(200_000), "]".repeat(200_000)), "not a Hunch backup"),
    ];
    for (text, cause) in cases.into_iter().chain(cut_off) {
        let fault = Text::ENGLISH.backup_error(Backup::parse(&text).err().unwrap());
        assert!(fault.contains(cause), "wanted {cause:?} in {fault:?}");
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn merging_gives_the_union(
        ours in prop::collection::btree_set(1..20u64, 0..10),
        theirs in prop::collection::btree_set(1..20u64, 0..10),
    ) {
        let (here, there) = (Browser::default(), Browser::default());
        ours.iter().for_each(|&id| history::add(&mut here.storage(), &record(id, &["42"])));
        theirs.iter().for_each(|&id| history::add(&mut there.storage(), &record(id, &["42"])));
        import(&here, export(&mut there.storage()));
        let union: Vec<_> = ours.union(&theirs).map(|&id| record(id, &["42"])).collect();
        prop_assert_eq!(here.past(), union);
    }

    #[test]
    fn any_text_is_refused_or_merges_once(
        at in any::<prop::sample::Index>(),
        junk in prop::collection::vec(any::<u8>(), 0..40),
        symbol in b'0'..=b'9',
    ) {
        let (mut changed, mut spliced) = (sample().into_bytes(), sample().into_bytes());
        let at = at.index(changed.len());
        changed[at] = symbol;
        spliced.splice(at..at, junk.clone());
        let files = [junk, changed, spliced].map(|it| String::from_utf8_lossy(&it).into_owned());
        for file in files.iter().filter(|file| Backup::parse(file).is_ok()) {
            let browser = Browser::default();
            import(&browser, file);
            prop_assert_eq!(import(&browser, file), NOTHING);
        }
    }
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let outcomes = (0..600).step_by(10).map(|room| {
        let browser = Browser::default();
        start(&mut browser.tab(), &["42"]);
        let (before, mut storage) = (browser.items(), browser.storage());
        browser.set_room(before.values().map(String::len).sum::<usize>() + room);
        let outcome = Backup::parse(&sample()).unwrap().merge_into(&mut storage);
        match outcome {
            Ok(_) => assert_eq!(import(&browser, sample()), NOTHING),
            Err(error) => {
                assert_eq!(error, BackupError::NotStored(StorageProblem::Full));
                assert_eq!((browser.items(), storage.problem()), (before, None));
                assert_eq!(export(&mut storage), export(&mut browser.storage()));
            }
        }
        outcome.is_ok()
    });
    let outcomes: Vec<_> = outcomes.collect();
    assert!(outcomes.is_sorted() && outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn an_import_reads_storage_a_few_times_for_each_game() {
    let reads = |games: u64| {
        let (here, there) = (Browser::default(), Browser::default());
        let origin = Origin::Challenge(Sender::Friend);
        for id in 1..=games {
            slots::save(&mut there.storage(), &Record { origin, ..record(id, &["9"]) });
        }
        assert_eq!(
            import(&here, export(&mut there.storage())),
            format!("Added {games} games in progress.")
        );
        here.keys_read()
    };
    assert!(reads(800) <= 4 * reads(200));
}

#[test]
fn options_notes_and_a_hint_before_any_guess_move() {
    let (here, there) = (Browser::default(), Browser::default());
    let options = Record { round: round("pegs", "secret=012&rule=strict", &[]), ..record(1, &[]) };
    let hinted = Record { hinted: true, ..record(2, &[]) };
    let mut notes = AssistantGame::new(Setup::usual(Kind::Words));
    notes.add(code("crane"));
    notes.save(&mut there.storage());
    [&options, &hinted].into_iter().for_each(|game| slots::save(&mut there.storage(), game));
    Kind::ALL.into_iter().for_each(|kind| _ = free(&mut here.tab(), kind));

    let file = export(&mut there.storage());
    let said = "Added 1 game in progress, the assistant’s notes and your settings.";
    assert_eq!([import(&here, &file), import(&here, &file)], [said, NOTHING]);
    let free = [Kind::Pegs, Kind::Numbers].map(|kind| record_of(&free(&mut here.tab(), kind)));
    assert_eq!(
        (free, AssistantGame::load(&mut here.storage(), Kind::Words)),
        ([options, hinted], notes)
    );
}

#[test]
fn an_unknown_value_resets_only_its_own_setting() {
    let settings = Settings::read("", "v=1&theme=sepia&keyboard=dvorak").unwrap();
    let chosen = [Setting::Theme, Setting::Keyboard].map(|setting| settings.get(setting));
    assert_eq!(chosen, [Choice::System, Choice::Dvorak]);
}
