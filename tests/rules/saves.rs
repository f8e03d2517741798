//! Games in progress and the history, across tabs and failing storage.

use crate::support::{
    Browser, TODAY, config, date, free, guesses, play, record, record_of, round, start,
};
use hunch::Status;
use hunch::format::{Locator, Origin, Record, Sender, Unreadable};
use hunch::games::{Edit, Kind};
use hunch::page::screens::play::Shape;
use hunch::page::screens::play::guessing::{Guessing, Saved, Source};
use hunch::player::games::copies::joined;
use hunch::player::games::{history, saved_games, slots};
use hunch::player::items::settings::{Choice, Setting, Settings};
use hunch::player::store::backup;
use hunch::player::store::storage::StorageProblem;
use proptest::prelude::*;

fn reload(browser: &Browser) -> Guessing {
    free(&mut browser.tab(), Kind::Numbers)
}

#[test]
fn a_line_has_the_documented_form_and_cannot_be_cut_short() {
    let line = "v=1&game=numbers&id=1f&day=2026-06-10&at=31&secret=42&turns=5&guesses=50.25;";
    assert_eq!(record(31, &["50", "25"]).line(), line);
    for end in 0..line.len() {
        assert_eq!(Record::parse(&line[..end]), Err(Unreadable::Damaged));
    }
}

#[test]
fn challenges_and_dailies_resume_beside_the_free_game() {
    for origin in [Origin::Challenge(Sender::Friend), Origin::Daily(date(TODAY))] {
        let browser = Browser::default();
        let fresh = Record { origin, round: round("numbers", "secret=7", &[]), ..record(9, &[]) };
        let open = || {
            let tab = &mut browser.tab();
            Guessing::resume(Saved::fixed(tab, fresh.clone()), tab)
        };
        let mut tab = browser.tab();
        start(&mut tab, &["50"]).make(&mut tab, Edit::Type('2').into());
        play(&mut open(), &mut tab, &["9"]);
        play(&mut open(), &mut tab, &["7"]);
        assert_eq!(guesses(&record_of(&open()).round), ["9", "7"]);
        assert_eq!(browser.past(), [record_of(&open())]);
        let dealt = reload(&browser);
        assert_eq!(
            (guesses(&record_of(&dealt).round), dealt.row.draft.text()),
            (vec!["50"], "2".into())
        );
    }
}

#[test]
fn two_tabs_lose_no_guess_and_count_the_game_once() {
    let browser = Browser::default();
    let (mut a, mut b) = (browser.tab(), browser.tab());
    let (mut first, mut second) = (start(&mut a, &[]), free(&mut b, Kind::Numbers));
    play(&mut first, &mut a, &["1", "2"]);
    play(&mut second, &mut b, &["3"]);
    play(&mut first, &mut a, &["42"]);
    play(&mut second, &mut b, &["42"]);
    assert_eq!(guesses(&record_of(&second).round), ["1", "2", "3", "42"]);
    assert_eq!(browser.past(), [record_of(&first)]);
}

#[test]
fn tabs_that_write_at_once_settle_on_both_guesses() {
    let browser = Browser::default();
    let (mut a, mut b) = (browser.tab(), browser.tab());
    let (mut first, mut second) = (start(&mut a, &["1"]), free(&mut b, Kind::Numbers));
    play(&mut first, &mut a, &["2"]);
    // The second tab saves before it has seen the first one's guess.
    let Source::Saved(Saved { record, .. }) = &mut second.source else { panic!("no saved game") };
    record.round.play("3", &b.dictionary).unwrap();
    record.at = record_of(&first).at + 1;
    slots::save(&mut b.storage, record);
    first.sync(&mut a);
    second.sync(&mut b);
    assert_eq!(guesses(&record_of(&first).round), ["1", "2", "3"]);
    assert_eq!(
        (&record_of(&second), &record_of(&reload(&browser))),
        (&record_of(&first), &record_of(&first))
    );
}

#[test]
fn the_history_is_bound_into_pages_in_order() {
    let browser = Browser::default();
    let games: Vec<_> = (1..=250).map(|id| record(id, &["42"])).collect();
    for game in &games {
        history::add(&mut browser.storage(), game);
    }
    let count = |part| browser.values(&format!("hunch:past:numbers:{part}:")).len();
    assert_eq!((count("page"), count("game")), (2, 50));
    history::add(&mut browser.storage(), &games[0]);
    assert_eq!(browser.past(), games);
    assert_eq!(
        saved_games::find(&mut browser.storage(), Kind::Numbers, Locator::of_game(&games[0]))
            .as_ref(),
        games.first()
    );
}

#[test]
fn play_goes_on_without_storage_and_is_saved_when_it_returns() {
    for problem in [StorageProblem::Blocked, StorageProblem::Full] {
        let browser = Browser::default();
        let mut tab = browser.tab();
        browser.fail(Some(problem));
        let won = record_of(&start(&mut tab, &["50", "42"]));
        assert_eq!((won.round.status(), tab.storage.problem()), (Status::Won, Some(problem)));
        assert!(backup::export(&mut tab.storage).contains(&won.line()));
        browser.fail(None);
        start(&mut tab, &[]);
        assert_eq!((browser.past(), tab.storage.problem()), (vec![won], None));
    }
}

#[test]
fn a_page_that_does_not_fit_loses_no_game() {
    let browser = Browser::default();
    let mut storage = browser.storage();
    (1..=100).for_each(|id| history::add(&mut storage, &record(id, &["42"])));
    browser.fail(Some(StorageProblem::Full));
    history::add(&mut storage, &record(101, &["42"]));
    assert_eq!((browser.past().len(), history::all(&mut storage, Kind::Numbers).len()), (100, 101));
}

#[test]
fn damaged_records_are_set_aside_and_the_rest_loads() {
    let (browser, sound) = (Browser::default(), record(1, &["42"]));
    browser.put("hunch:open:numbers", "torn");
    browser.put("hunch:past:numbers:page:1", &format!("torn\n{}", sound.line()));
    let mut tab = browser.tab();
    assert_eq!(record_of(&free(&mut tab, Kind::Numbers)).round.status(), Status::Started);
    assert_eq!(tab.storage.problem(), Some(StorageProblem::Unreadable(Unreadable::Damaged)));
    assert_eq!(browser.values("hunch:aside:"), ["torn"]);
    assert_eq!(browser.past(), [sound]);
}

#[test]
fn newer_data_and_other_sites_keys_are_left_untouched() {
    let browser = Browser::default();
    for key in ["hunch:open:numbers", "hunch:settings", "hunch:past:numbers:game:0"] {
        browser.put(key, "v=99&later=1;");
    }
    for key in ["settings", "open:numbers", "hunchback"] {
        browser.put(key, "theirs");
    }
    let (before, mut tab) = (browser.items(), browser.tab());
    Settings::choose(&mut tab.storage, Setting::Theme, Choice::Dark);
    for _ in 0..120 {
        start(&mut tab, &["42"]);
    }
    assert_eq!(
        (browser.past().len(), tab.storage.problem()),
        (120, Some(StorageProblem::Unreadable(Unreadable::Newer)))
    );
    let exported = backup::export(&mut tab.storage);
    assert!(exported.contains("later=1") && !exported.contains("theirs"));
    let mut after = browser.items();
    after.retain(|key, _| before.contains_key(key) || !key.starts_with("hunch:"));
    assert_eq!(after, before);
}

#[test]
fn two_tabs_keep_each_others_settings() {
    let browser = Browser::default();
    let (mut a, mut b) = (browser.storage(), browser.storage());
    Settings::choose(&mut a, Setting::Theme, Choice::Dark);
    for &layout in Setting::Keyboard.choices() {
        assert_eq!(
            Settings::choose(&mut b, Setting::Keyboard, layout).get(Setting::Keyboard),
            layout
        );
    }
    assert_eq!(browser.values("hunch:settings"), ["v=1&theme=dark&keyboard=alphabetical"]);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_stored_text_is_read_or_kept(at in 0..70usize, cut in 0..6usize, junk in "\\PC{0,3}|[0-9&=.]") {
        let (browser, mut line) = (Browser::default(), record(31, &["50", "25"]).line());
        line.replace_range(at..at + cut, &junk);
        browser.put("hunch:open:numbers", &line);
        reload(&browser);
        prop_assert!(browser.values("hunch:").contains(&line));
    }

    #[test]
    fn the_history_is_oldest_first_however_it_is_stored(ids in prop::collection::vec(0..40u64, 1..60)) {
        let lines: Vec<_> = ids.iter().map(|&id| record(id, &["42"]).line()).collect();
        let browser = Browser::default();
        browser.put("hunch:past:numbers:page:1", &lines.join("\n"));
        let expected = Vec::from_iter(std::collections::BTreeSet::from_iter(ids));
        prop_assert_eq!(browser.past().iter().map(|game| game.id).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn joining_is_symmetric_and_keeps_every_guess(
        ours in prop::sample::subsequence(vec!["1", "2", "3", "4"], 0..=4),
        theirs in prop::sample::subsequence(vec!["4", "2", "3", "1"], 0..=4),
    ) {
        let both = joined(&record(1, &ours), &record(1, &theirs));
        prop_assert_eq!(&both, &joined(&record(1, &theirs), &record(1, &ours)));
        let both = both.unwrap();
        prop_assert!(ours.iter().chain(&theirs).all(|guess| guesses(&both.round).contains(guess)));
    }
}
