//! Every stored thing is retried, merged, moved and cleaned up.

use super::tab::{Page, challenge};
use crate::support::{Browser, TODAY, date, language, record};
use hunch::format::{Origin, Record};
use hunch::games::Kind;
use hunch::page::Action;
use hunch::page::screens::play::{Move, PlayAction};
use hunch::player::games::history;
use hunch::player::items::STORED_TYPES;
use hunch::player::items::settings::{Choice, Setting, Settings};
use hunch::player::store::backup::export;
use hunch::player::store::storage::StorageProblem;
use hunch::scoring::Clue;
use std::collections::BTreeSet;

fn carry(from: &Browser, to: &Browser) -> Page {
    let mut page = Page::open(to, "#/settings");
    page.import(export(&mut from.storage()));
    page
}

/// Has two tabs each do something while storage is full, and then frees it. `is_first_quicker`
/// says which of them writes first.
fn while_full(
    hash: &str,
    before: fn(&mut Page),
    moves: [fn(&mut Page); 2],
    is_first_quicker: bool,
) -> Page {
    let browser = Browser::default();
    before(&mut Page::open(&browser, hash));
    let mut tabs = [(); 2].map(|()| Page::open(&browser, hash));
    browser.fail(Some(StorageProblem::Full));
    tabs.iter_mut().zip(moves).for_each(|(tab, made)| made(tab));
    browser.fail(None);
    tabs.rotate_left(usize::from(!is_first_quicker));
    tabs.iter_mut().for_each(|tab| tab.act(Action::Tick));
    assert!(tabs.iter().all(|tab| tab.state.page.env.storage.problem().is_none()));
    Page::open(&browser, hash)
}

fn answer_too_high(page: &mut Page, times: usize) {
    for _ in 0..times {
        page.hear_out();
        page.act(Move::Answer(Clue::High));
    }
}

#[test]
fn no_two_types_share_a_part_of_a_backup() {
    let parts: Vec<_> = STORED_TYPES.iter().filter_map(|stored| stored.backup_part).collect();
    assert_eq!(parts.len(), BTreeSet::from_iter(&parts).len());
    assert!(!parts.contains(&"format") && !parts.contains(&"version"));
}

#[test]
#[should_panic(expected = "hunch:rating:words is not in STORED_TYPES")]
fn a_key_that_the_list_does_not_know_fails_the_test_that_writes_it() {
    Browser::default().storage().set("rating:words", Some("v=1"));
}

#[test]
fn what_two_tabs_did_while_storage_was_full_is_merged() {
    for order in [true, false] {
        let page = while_full(
            "#/words/pass",
            |page| page.play(&["those"]),
            [|page| page.play(&["crane", "moist", "fuzzy"]), |page| page.play(&["vivid"])],
            order,
        );
        assert_eq!(page.guesses(), ["crane", "moist", "fuzzy", "vivid"]);

        let moves = [
            |page: &mut Page| answer_too_high(page, 3),
            |page: &mut Page| answer_too_high(page, 1),
        ];
        let page = while_full("#/numbers/yours", |_| {}, moves, order);
        assert_eq!(page.coach_guessing().game.turns.len(), 3);

        let moves =
            [|page: &mut Page| page.press(["x", "1"]), |page: &mut Page| page.press(["x", "4"])];
        let page = while_full(&challenge("pegs", "secret=0123"), |_| {}, moves, order);
        assert_eq!(Vec::from_iter(page.peg_notes().crossed.iter()), [0, 3]);

        let moves =
            [|page: &mut Page| page.press(["c", "r", "a"]), |page: &mut Page| page.press(["m"])];
        assert_eq!(while_full("#/words", |_| {}, moves, order).draft(), "cra");

        let moves = [
            |page: &mut Page| page.act(Action::Choose(Setting::Theme, Choice::Dark)),
            |page: &mut Page| page.act(Action::Choose(Setting::Sound, Choice::On)),
        ];
        let settings = while_full("#/settings", |_| {}, moves, order).state.page.settings;
        assert_eq!(
            [Setting::Theme, Setting::Sound].map(|it| settings.get(it)),
            [Choice::Dark, Choice::On]
        );
    }
}

#[test]
fn a_retry_that_crosses_another_tabs_is_merged_but_a_later_change_stands() {
    let (key, theirs) =
        ("hunch:pass:words", "v=4&secret=those&guesses=vivid&rounds=0&first=0&second=0");
    for (seconds, guesses) in [(1, &["crane", "moist", "vivid"][..]), (5, &["vivid"])] {
        let browser = Browser::default();
        let mut page = Page::open(&browser, "#/words/pass");
        page.play(&["those"]);
        browser.fail(Some(StorageProblem::Full));
        page.play(&["crane", "moist"]);
        browser.fail(None);
        (0..seconds).for_each(|_| page.act(Action::Tick));
        browser.put(key, theirs);
        page.act(Action::Sync);
        assert_eq!(Page::open(&browser, "#/words/pass").guesses(), guesses);
    }
}

#[test]
fn games_for_two_move_with_a_backup_and_come_back_further_on() {
    let phone = Browser::default();
    let laptop = phone.other_device();
    Page::open(&phone, "#/words/pass").play(&["those", "crane"]);
    answer_too_high(&mut Page::open(&phone, "#/numbers/yours"), 2);
    // Merely opening a game for two leaves nothing to move, and nothing in the way.
    Page::open(&phone, "#/pegs/pass");
    Page::open(&laptop, "#/words/pass");

    let said = "Added 1 Pass the phone game and 1 game that the coach guesses.";
    assert_eq!(carry(&phone, &laptop).import_message(), said);
    assert_eq!(laptop.values("hunch:yours:"), phone.values("hunch:yours:"));
    let mut page = Page::open(&laptop, "#/words/pass");
    page.play(&["those"]);
    page.act(Move::Swap);
    page.play(&["light", "moist"]);

    let later = laptop.items();
    carry(&phone, &laptop);
    assert_eq!(laptop.items(), later);
    Page::open(&phone, "#/words/pass").play(&["those"]);
    carry(&laptop, &phone);
    assert_eq!(Page::open(&phone, "#/words/pass").guesses(), ["moist"]);
}

#[test]
fn an_import_does_not_replace_another_game_for_two() {
    let (here, there) = (Browser::default(), Browser::default());
    Page::open(&here, "#/words/pass").play(&["light"]);
    Page::open(&there, "#/words/pass").play(&["those", "crane", "moist"]);
    let before = here.items();
    carry(&there, &here);
    assert_eq!(here.items(), before);
}

#[test]
fn a_chosen_language_beats_a_detected_one() {
    let languages = [Setting::PageLanguage, Setting::WordsLanguage];
    let phone = |detected| {
        let browser = Browser::default();
        Settings::begin_in(&mut browser.storage(), language(detected));
        browser
    };
    let choose = |browser: &Browser, code| {
        let mut page = Page::open(browser, "#/settings");
        languages.iter().for_each(|&it| page.act(Action::Choose(it, Choice::In(language(code)))));
    };
    let after_import = |from: &Browser, to: &Browser| {
        let page = carry(from, to);
        languages.map(|setting| page.state.page.settings.language(setting).code())
    };
    let english = phone("de");
    choose(&english, "en");
    Page::open(&english, "#/words/daily").win_after(&[]);

    let other = phone("de");
    assert_eq!(after_import(&english, &other), ["en"; 2]);
    assert_eq!(Page::open(&other, "#/today").state.page.day.dailies.done_of().0, 1);
    assert_eq!(after_import(&phone("de"), &english), ["en"; 2]);
    assert_eq!(after_import(&phone("fr"), &phone("de")), ["de"; 2]);
    assert_eq!(after_import(&phone("fr"), &phone("en")), ["fr"; 2]);
    let confirmed = phone("de");
    choose(&confirmed, "de");
    assert_eq!(after_import(&english, &confirmed), ["de"; 2]);
}

#[test]
fn notes_go_with_their_game_and_come_back_with_it() {
    let browser = Browser::default();
    browser.put("hunch:jottings:pegs:1f", "v=1&crossed=0&pencilled=&held=");
    let mut daily = Page::open(&browser, "#/pegs/daily");
    daily.press(["x", "6"]);
    let mut page = Page::open(&browser, "#/pegs");
    for is_guessed in [false, true, true] {
        page.press(["x", "1", "escape"]);
        page.play(&[page.miss().as_str()][..is_guessed.into()]);
        page.act(PlayAction::NewGame);
        assert_eq!(browser.values("hunch:jottings:"), ["v=1&crossed=5&pencilled=&held="]);
    }
    page.act(Move::Undo);
    assert!(Page::open(&browser, "#/pegs").peg_notes().crossed.has(0));

    // From another board, New game only sets the free game aside.
    daily.act(PlayAction::NewGame);
    assert_eq!(browser.values("hunch:jottings:").len(), 2);
}

#[test]
fn once_a_full_storage_is_exported_its_oldest_free_games_can_make_room() {
    let browser = Browser::default();
    let daily = Record { origin: Origin::Daily(date(TODAY)), ..record(2, &["42"]) };
    let unfinished = record(3, &["9"]);
    // The first game also has an earlier copy, which must not come back as a game in progress.
    let mut games =
        vec![record(1, &["7"]), record(1, &["7", "42"]), daily.clone(), unfinished.clone()];
    games.extend((4..203).map(|id| record(id, &["42"])));
    games.iter().for_each(|game| history::add(&mut browser.storage(), game));
    let mut page = Page::open(&browser, &challenge("words", "secret=those"));
    page.act(Action::Export);
    assert_eq!(page.state.page.safekeeping.old_games, None, "there is room");

    browser.set_room(browser.values("").concat().len());
    page.play(&["crane"]);
    page.act(Action::RemoveOldGames);
    assert_eq!(
        (browser.past().len(), page.state.page.env.storage.problem()),
        (202, Some(StorageProblem::Full))
    );

    page.act(Action::Export);
    let file = export(&mut page.state.page.env.storage);
    assert_eq!(page.state.page.safekeeping.old_games.as_ref().map(|games| games.count()), Some(50));
    page.act(Action::RemoveOldGames);
    let left = history::all(&mut browser.storage(), Kind::Numbers);
    assert_eq!((left.len(), &left[..3]), (152, &[daily, unfinished, record(53, &["42"])][..]));
    assert_eq!(page.state.page.env.storage.problem(), None);
    assert_eq!(Page::open(&browser, &challenge("words", "secret=those")).guesses(), ["crane"]);

    let other = Browser::default();
    Page::open(&other, "#/settings").import(file);
    assert_eq!(other.past().iter().filter(|game| game.round.is_over()).count(), 201);
}
