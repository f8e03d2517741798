//! The catalogue words everything that the games, modes and settings name.

use crate::support::{language, published};
use hunch::games::Kind;
use hunch::play::Mode;
use hunch::player::items::settings::{Choice, Setting};
use hunch::text::{Catalogue, Text};
use hunch::words::Spellings;

#[test]
fn every_game_has_its_words() {
    for kind in Kind::ALL {
        let (text, game) = (Text::ENGLISH.about(kind), kind.usual());
        let mut said = vec![text.kind(kind).into(), text.size_of(kind, game.size())];
        said.extend(game.options().0.iter().map(|option| text.option_label(option.0.key)));
        said.extend(kind.presets().iter().map(|preset| text.preset_name(preset.key)));
        for mode in Mode::offered(kind) {
            said.extend([text.mode_title(mode.name()), text.mode_explanation(mode.name())]);
        }
        assert!(
            !said.contains(&String::new()),
            "the section [{}] has a gap: {said:?}",
            kind.name()
        );
        assert!(!text.lesson(&game).1.is_empty(), "the section [{}] has no lesson", kind.name());
    }
}

#[test]
fn every_setting_has_its_words() {
    let is_hidden =
        |it: &Setting| it.choices()[0] == Choice::Open || matches!(it, Setting::InDay(_));
    for setting in Setting::all().filter(|setting| !is_hidden(setting)) {
        assert_ne!(Text::ENGLISH.setting_label(&setting.key()), "", "{setting:?}");
        // A check box has no label for its two states, and a language has its own name.
        let has_label = |it: &&Choice| !matches!(it, Choice::Off | Choice::On | Choice::In(_));
        for choice in setting.choices().iter().filter(has_label) {
            assert_ne!(Text::ENGLISH.choice_label(choice.name()), "", "{choice:?}");
        }
    }
}

#[test]
fn counts_take_their_plural_and_their_separators() {
    let said = [1, 2, 1000].map(|left| Text::ENGLISH.turns_left(Some(left)));
    assert_eq!(said, ["1 guess left", "2 guesses left", "1,000 guesses left"]);
}

#[test]
fn text_from_outside_is_not_read_as_a_template() {
    assert_eq!(Text::ENGLISH.either("{other}\u{11}", "b"), "{other}\u{11} or b");
}

#[test]
fn spanish_numbers_and_lists_are_written_as_spanish_writes_them() {
    let catalogue = Catalogue::read(language("es"), published("es-catalogue.txt")).unwrap();
    let text = Text::new(catalogue, Spellings::NONE);
    assert_eq!([1000, 12_000].map(|it| text.number(it)), ["1000", "12.000"]);
    let lists =
        ["I", "ÍNDICE", "HIELO", "HIJO", "E"].map(|it| text.list(vec!["A".into(), it.into()]));
    assert_eq!(lists, ["A e I", "A e ÍNDICE", "A y HIELO", "A e HIJO", "A y E"]);
    assert_eq!(text.choices(vec!["7".into(), "8".into()]), "7 u 8");
}
