//! Each language's letters, lists and catalogue.

use crate::support::{all_words, code, config, date, language, published, round, rows, setup};
use hunch::coach::evaluate::book;
use hunch::coach::evaluate::candidates::Candidates;
use hunch::games::{Kind, Objection, Series, Strictness};
use hunch::player::items::settings::Setting;
use hunch::player::keyboard::letter_rows;
use hunch::scoring::{Clue, Code};
use hunch::text::{Catalogue, Text};
use hunch::words::{Language, ListId, Pool, Spellings, WordList};
use proptest::prelude::*;

fn others() -> impl Iterator<Item = Language> {
    Language::ALL.into_iter().skip(1)
}

fn text(language: Language) -> Text {
    let catalogue = Catalogue::read(language, published(&language.file("catalogue.txt")));
    let packed = published(&ListId { language, length: 5 }.file());
    Text::new(catalogue.unwrap(), Spellings::NONE.with(language, &packed))
}

#[test]
fn any_spelling_is_folded_by_its_language() {
    for (lang, typed, folded) in [
        ("es", "ÁRBOL", "arbol"),
        ("es", "a\u{301}rbol", "arbol"),
        ("es", "SEÑOR", "señor"),
        ("es", "SEN\u{303}OR", "señor"),
        ("es", "güero", "guero"),
        ("fr", "CŒUR", "coeur"),
        ("fr", "maçon", "macon"),
        ("de", "Weiß", "weiss"),
        ("de", "WEIẞ", "weiss"),
        ("de", "HÖHLE", "höhle"),
        ("de", "ho\u{308}hle", "höhle"),
        ("pt", "AÇÕES", "acoes"),
        ("it", "città", "citta"),
        ("nl", "ĳzer", "ijzer"),
        ("en", "señor", "senor"),
    ] {
        let game = Series::new(Kind::Words, language(lang)).usual();
        assert_eq!(game.read(typed).map(|it| it.to_string()), Ok(folded.into()), "{typed}");
    }
    assert_eq!(Kind::Words.usual().read("слово"), Err(Objection::Unreadable));
}

#[test]
fn a_letter_of_its_own_is_not_its_plain_one() {
    let clue = |query, guess| round("words", query, &[guess]).turns()[0].clue.to_string();
    assert_eq!(clue("lang=es&secret=señor", "tenor"), "02022");
    assert_eq!(clue("lang=de&secret=schön", "schon"), "22202");
    assert_eq!(clue("lang=de&secret=schön", "lösen"), "01102");
}

#[test]
fn each_language_has_800_secrets_and_keeps_out_those_that_were_pruned() {
    let dictionary = all_words();
    for language in others() {
        let list = dictionary.words(ListId { language, length: 5 });
        assert!(list.secrets.len() >= 800, "{}", language.code());
        assert!(list.daily_words().iter().all(|word| list.accepts(word)));
        let read = |folder, name| {
            std::fs::read_to_string(format!("{folder}/{}/{name}.txt", language.code())).unwrap()
        };
        let secrets = read("assets/languages", "secrets-5");
        for word in rows(&read("scripts/words/languages", "never-secret")).flatten() {
            assert!(secrets.lines().all(|secret| secret != word), "{word}");
        }
    }
}

/// Checks some words of each language, given in their real spelling, against its list.
fn check_words(examples: &[(&str, &str)], holds: impl Fn(&WordList, &Code) -> bool) {
    let dictionary = all_words();
    for &(lang, words) in examples {
        let language = language(lang);
        let list = dictionary.words(ListId { language, length: 5 });
        for word in words.split(' ') {
            assert!(holds(list, &code(&language.alphabet().fold(word))), "{lang}: {word}");
        }
    }
}

fn is_counted(list: &WordList, word: &Code) -> bool {
    list.accepts(word) && list.pool(Pool::Likely).contains(word)
}

#[test]
fn loans_and_everyday_words_are_accepted_and_counted() {
    let examples = [
        ("es", "sushi koala pádel emoji"),
        ("fr", "promu volts ramen"),
        ("de", "loyal panel elfte sämig"),
        ("pt", "drone"),
        ("it", "nanna acero edera bambù verza"),
        ("nl", "emoji indie"),
    ];
    check_words(&examples, is_counted);
}

#[test]
fn plurals_feminines_and_verb_forms_are_counted() {
    let examples = [
        ("es", "gatos nueva comen"),
        ("fr", "chats verte aimez"),
        ("de", "äpfel kluge kocht"),
        ("pt", "gatos magra bebia"),
        ("it", "talpe pigra dormo"),
        ("nl", "uilen lauwe zwemt"),
    ];
    check_words(&examples, is_counted);
}

#[test]
fn innocent_words_of_the_blocklist_are_counted_and_coarse_ones_are_not() {
    let innocent =
        [("fr", "folle"), ("de", "nackt"), ("pt", "comer"), ("it", "pesce"), ("nl", "beurt")];
    check_words(&innocent, is_counted);
    let coarse = [("es", "joder"), ("fr", "merde"), ("de", "arsch"), ("it", "cazzo")];
    check_words(&coarse, |list, word| list.accepts(word) && !is_counted(list, word));
}

#[test]
fn doubtful_words_stay_daily_words_but_are_not_secrets_of_free_play() {
    let examples = [
        ("es", "coger porro"),
        ("fr", "serra durci seine"),
        ("de", "finke namen"),
        ("pt", "preto"),
        ("it", "marco mista pièce"),
        ("nl", "smoel honig"),
    ];
    check_words(&examples, |list, word| {
        is_counted(list, word) && list.daily_words().contains(word) && !list.secrets.contains(word)
    });
}

#[test]
fn the_daily_words_outlast_an_edit_to_the_secrets() {
    let list = WordList::unpack(5, "about*\ndded*\nzebra*\n#daily\nadded\nended\n").unwrap();
    assert_eq!(list.daily_words(), ["about", "ended", "zebra"].map(code));
}

#[test]
fn each_language_has_an_opener_in_the_book_under_every_rule() {
    let dictionary = all_words();
    for language in others() {
        for rule in Strictness::ALL {
            let game = Series::new(Kind::Words, language).usual().under(rule);
            for pool in [Pool::Secrets, Pool::Likely] {
                let openers = book::openers(&Candidates::start(game, &dictionary, pool), 6);
                assert!(!openers.is_empty(), "run scripts/make-book {}", language.code());
            }
        }
    }
}

#[test]
fn a_word_is_shown_as_it_is_spelt() {
    for (lang, word, written, tiles) in [
        ("es", "arbol", "ÁRBOL", "Á R B O L"),
        ("es", "señor", "SEÑOR", "S E Ñ O R"),
        ("fr", "coeur", "CŒUR", "C O E U R"),
        ("de", "weiss", "WEISS", "W E I S S"),
        ("it", "piece", "PIÈCE", "P I È C E"),
    ] {
        let (text, game) = (text(language(lang)), setup(Kind::Words, &format!("lang={lang}")).game);
        assert_eq!(text.code(&game, &code(word)), written);
        assert_eq!(text.faces(&game, &code(word)).join(" "), tiles);
    }
}

#[test]
fn every_layout_has_each_letter_once() {
    for language in Language::ALL {
        for &layout in Setting::Keyboard.choices() {
            let mut keys: Vec<char> = letter_rows(layout, language).concat().chars().collect();
            let mut letters: Vec<char> = language.alphabet().letters.chars().collect();
            keys.sort_unstable();
            letters.sort_unstable();
            assert_eq!(keys, letters, "{layout:?}");
        }
    }
}

#[test]
fn counts_and_dates_follow_the_language() {
    let [french, german] = ["fr", "de"].map(|code| text(language(code)));
    assert_eq!(
        [0, 1, 2].map(|count| french.secrets(count as u32)),
        ["0 code", "1 code", "2 codes"]
    );
    assert_eq!([french.number(1000), german.number(1000)], ["1\u{a0}000", "1.000"]);
    assert_eq!(german.date(date("2026-03-01")), "1. März 2026");
}

#[test]
fn each_catalogue_teaches_with_real_words_and_tells_the_colours_apart() {
    let dictionary = all_words();
    for text in others().filter(|it| it.is_translated()).map(text) {
        let (game, steps) = text.lesson(&Kind::Words.usual());
        assert_eq!((game.language(), steps.len()), (text.language(), 2));
        let named =
            [text.about(Kind::Words).lesson_secret(), text.emblem_word(), text.emblem_guess()];
        let words = named.map(code).into_iter().chain(steps.iter().map(|step| step.0.guess));
        for word in words {
            assert!(!game.is_unlisted(&word, &dictionary), "{word}");
        }
        let mut colours = text.colour_names(&Kind::Pegs.usual());
        colours.sort_unstable();
        colours.dedup();
        assert_eq!(colours.len(), 10);
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn letters_beyond_ascii_score_as_any_others(guess in "[a-e]{5}", secret in "[a-e]{5}") {
        let renamed = |word: &str| code(&word.replace('c', "ñ").replace('d', "ä").replace('e', "ö"));
        let plain = Clue::letters(&code(&guess), &code(&secret));
        prop_assert_eq!(Clue::letters(&renamed(&guess), &renamed(&secret)), plain);
    }

    #[test]
    fn folding_twice_is_folding_once(text in "[a-zA-Z\u{c0}-\u{17f}\u{300}-\u{30a} ]{0,12}") {
        for alphabet in Language::ALL.map(Language::alphabet) {
            let folded = alphabet.fold(&text);
            prop_assert_eq!(alphabet.fold(&folded), folded.clone());
            prop_assert!(Code::parse(&folded).is_none_or(|code| code.to_string() == folded));
        }
    }
}
