//! The new-game sheet.

use super::page::{Page, free_numbers};
use crate::support::{Browser, setup};
use hunch::activity::{Action, Change};
use hunch::games::Kind;

#[test]
fn a_wrong_field_is_named_and_starts_nothing() {
    for (key, text) in [("max", "1"), ("max", ""), ("max", "many"), ("turns", "101")] {
        let (_, mut page) = free_numbers(&["50"]);
        page.act(Action::OpenSheet);
        page.fill(key, text);
        page.act(Action::Start);
        assert_eq!(page.state.sheet.as_ref().unwrap().wrong_field(), Some(key), "{text}");
        assert_eq!(page.guesses(), ["50"]);
    }
}

#[test]
fn the_chosen_settings_carry_on_to_the_next_game() {
    let (_, mut page) = free_numbers(&[]);
    page.act(Action::OpenSheet);
    page.fill("max", "1000");
    page.fill("turns", "12");
    page.act(Action::Start);
    page.act(Action::NewGame);
    assert!(page.state.sheet.is_none());
    assert_eq!(page.activity().setup(), setup(Kind::Numbers, "max=1000&turns=12"));
}

#[test]
fn every_preset_starts_its_game() {
    for kind in Kind::ALL {
        let mut page = Page::open(&Browser::default(), &format!("#/{}", kind.name()));
        for preset in kind.presets() {
            page.act(Action::OpenSheet);
            page.act(Action::Fill(Change::Preset(preset)));
            page.act(Action::Start);
            let started = page.activity().setup();
            assert_eq!((started.game, started.limit), (preset.game, Some(preset.turns)));
        }
    }
}
