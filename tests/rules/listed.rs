//! Lists of words as people write and save them.

use crate::support::{config, setup};
use hunch::format::{Listed, MOST_IN_SET, Name, Route, SetView, WordSet};
use hunch::games::{Kind, Series};
use hunch::scoring::Code;
use hunch::text::Text;
use hunch::words::Spelled;
use proptest::prelude::*;

/// Returns the words of a list, and each entry that was left out with its reason.
fn read(query: &str, text: &str) -> (String, String) {
    let listed = Listed::read(text, &setup(Kind::Words, query).game, Text::ENGLISH.set_headings());
    let left_out = listed.left_out.iter().map(|(entry, why)| format!("{entry}: {}", why.name()));
    let words = Vec::from_iter(listed.words.iter().map(|word| word.code.to_string()));
    (words.join(" "), Vec::from_iter(left_out).join(", "))
}

#[test]
fn a_list_reads_alike_however_it_is_written() {
    for text in [
        "because\nfriend\nPriya\n",
        "BECAUSE, Friend,priya.",
        "because; friend;\r\n\r\n  priya ;",
        "because\tfriend\tpriya",
        "because friend priya",
        "because - friend - priya",
        "1. because\n2) friend\n(3) priya",
        "1.because 2.friend 3.priya",
        "- because\n• friend\n* priya",
        "\u{feff}\"because\",,\r\"friend\",,\r,,\r\"priya\",,\r\u{1a}",
        "1,because\n2,friend\n3,priya",
        "“because”\u{a0}\nfri\u{ad}end\n10 - priya",
    ] {
        assert_eq!(read("", text), ("because friend priya".into(), String::new()), "{text:?}");
    }
}

#[test]
fn each_entry_that_is_left_out_has_its_reason() {
    let text = "Word\ncat\nfriend\nFriend\nice cream\ndon't\nr2d2\ncaf\u{fffd}\ninternational\nZoë-\nWeek 2:";
    let reasons = "Word: heading, cat: short, Friend: repeated, ice cream: spaced, don't: symbols, \
        r2d2: symbols, caf\u{fffd}: garbled, international: long, Zoë: short, Week 2:: heading";
    assert_eq!(read("", text), ("friend".into(), reasons.into()));
    assert_eq!(read("", "word, sword").0, "word sword");
    assert_eq!(read("", "Class 4 spring\n\nWord\nfriend\nisland").0, "friend island");
}

#[test]
fn a_meaning_after_a_word_is_left_out() {
    let text = "1. island - land, with water\r\nbreeze = gentle wind";
    let meanings = "land, with water: spaced, gentle wind: spaced";
    assert_eq!(read("", text), ("island breeze".into(), meanings.into()));
}

#[test]
fn a_list_is_folded_by_its_language() {
    assert_eq!(read("lang=es", "Mañana, ÁRBOL, nin\u{303}o").0, "mañana arbol niño");
    assert_eq!(read("lang=de", "Fuß; Bären").0, "fuss bären");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..config() })]

    #[test]
    fn any_set_survives_its_link_and_a_cut_one_is_refused(
        words in prop::collection::vec("[a-cäöü]{4,11}", 1..=MOST_IN_SET),
        title in "\\PC{0,60}",
        cut in 1..20usize,
    ) {
        let series = Series::of(&setup(Kind::Words, "lang=de").game);
        let spelled = |word: &String| Spelled::new(Code::parse(word).unwrap(), word);
        let words = words.iter().map(spelled).collect();
        let set = WordSet { series, title: Name::within(&title, 60), words };
        let route = Route::Set(set.into(), SetView::Next);
        let hash = route.hash();
        prop_assert_eq!(Route::parse(&hash), Ok(route));
        prop_assert!(Route::parse(&hash[..hash.len() - cut]).is_err());
    }
}
