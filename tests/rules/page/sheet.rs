//! The new-game sheet.

use super::tab::{Page, free_numbers};
use crate::support::{Browser, all_words, setup};
use hunch::format::Route;
use hunch::games::{Kind, Strictness};
use hunch::page::screens::play::PlayAction;
use hunch::page::{Change, Complaint, Effect, Form, Purpose, State, Typed};
use hunch::play::{Level, Mode, Setup};

#[test]
fn a_wrong_field_is_named_and_starts_nothing() {
    for (key, text) in [("max", "1"), ("max", ""), ("max", "many"), ("turns", "101")] {
        let (_, mut page) = free_numbers(&["50"]);
        page.act(PlayAction::OpenSheet);
        page.fill(key, text);
        page.act(PlayAction::Start);
        assert_eq!(page.board().sheet.as_ref().unwrap().wrong_field(), Some(key), "{text}");
        assert_eq!(page.guesses(), ["50"]);
    }
}

#[test]
fn the_chosen_settings_carry_on_to_the_next_game() {
    let (_, mut page) = free_numbers(&[]);
    page.act(PlayAction::OpenSheet);
    page.fill("max", "1000");
    page.fill("turns", "12");
    page.act(PlayAction::Start);
    page.act(PlayAction::NewGame);
    assert!(page.board().sheet.is_none());
    assert_eq!(page.activity().setup(), setup(Kind::Numbers, "max=1000&turns=12"));
}

#[test]
fn every_preset_starts_its_game() {
    for kind in Kind::ALL {
        let mut tab = Browser::default().tab();
        tab.dictionary = all_words();
        let mut page = Page::new(State::open(tab, format!("#/{}", kind.name())));
        for preset in kind.presets() {
            page.act(PlayAction::OpenSheet);
            page.act(PlayAction::Fill(Change::Preset(preset)));
            page.act(PlayAction::Start);
            let started = page.activity().setup();
            assert_eq!((started.game, started.limit), (preset.game, Some(preset.turns)));
        }
    }
}

fn form(kind: Kind, changes: &[Change]) -> Form {
    let mut form = Form::new(&Setup::usual(kind));
    changes.iter().for_each(|change| form.change(change.clone()));
    form
}

fn typed(key: &'static str, text: &str) -> Change {
    Change::Type(key, Typed::Text(text.into()))
}

#[test]
fn the_limit_follows_the_range_until_it_is_set() {
    let limit = |changes: &[Change]| {
        let form = form(Kind::Numbers, changes);
        (form.setup().unwrap().limit, form.turns_wanting())
    };
    assert_eq!(limit(&[typed("max", "1000")]), (Some(10), None));
    assert_eq!(limit(&[typed("max", "1.000000")]), (Some(20), None));
    assert_eq!(limit(&[typed("turns", "12"), typed("max", "1000000")]), (Some(12), Some(20)));
    assert_eq!(
        limit(&[typed("turns", "12"), typed("turns", ""), typed("max", "1024")]),
        (Some(11), None)
    );
    assert_eq!(setup(Kind::Numbers, "max=1000000").limit, Some(10));
}

#[test]
fn no_field_undoes_another() {
    let rule = Change::Pick(Kind::Pegs.usual().options().0[4].0, Strictness::Strict as u32);
    let changes = [
        rule,
        typed("turns", "15"),
        Change::Mode(Mode::Riddle(Level::Easy)),
        Change::Level(Level::Hard),
        Change::Tries(3),
        Change::Mode(Mode::Adversary),
        Change::Preset(Kind::Pegs.presets()[3]),
    ];
    let mut form = form(Kind::Pegs, &changes);
    let size = "pegs=5&colours=8";
    assert!(form.matches(Kind::Pegs.presets()[3]));
    assert_eq!(
        form.setup(),
        Ok(setup(Kind::Pegs, &format!("{size}&mode=adversary&rule=strict&turns=15")))
    );
    form.change(Change::Mode(Mode::Riddle(Level::Easy)));
    assert_eq!(
        form.setup(),
        Ok(setup(Kind::Pegs, &format!("{size}&mode=riddle&level=hard&turns=3")))
    );
}

#[test]
fn the_choices_reach_a_friend_or_the_sheet_says_why_not() {
    let (browser, mut page) = free_numbers(&[]);
    page.act(PlayAction::OpenSheet);
    page.fill("turns", "15");
    for (mode, purpose, complaint) in [
        (Mode::Adversary, Purpose::Compose, Complaint::NoSecretToSet(Mode::Adversary)),
        (Mode::Liar, Purpose::Assist, Complaint::NotAssisted(Mode::Liar)),
    ] {
        page.act(PlayAction::Fill(Change::Mode(mode)));
        page.act(PlayAction::StartTo(purpose));
        assert_eq!(page.board().sheet.as_ref().unwrap().complaint, Some(complaint));
    }
    page.act(PlayAction::StartTo(Purpose::Compose));
    let wanted = setup(Kind::Numbers, "mode=liar&turns=15");
    assert!(page.effects.contains(&Effect::PushAddress(Route::Compose(wanted).hash())));
    let mut reloaded = Page::open(&browser, &Route::Compose(wanted).hash());
    reloaded.play(&["42"]);
    let link = reloaded.invitation().unwrap();
    assert_eq!(Page::open(&Browser::default(), &link).activity().setup(), wanted);
}
