//! Lists of words as people write and save them.

use crate::support::{config, setup};
use hunch::format::{ListPart, Listed, MOST_IN_SET, Name, Route, SetView, Table, WordSet};
use hunch::games::{Kind, Series};
use hunch::play::Random;
use hunch::scoring::Code;
use hunch::words::Spelled;
use proptest::prelude::*;

fn read_part(query: &str, table: &Table, part: ListPart) -> Listed {
    Listed::read(table, part, &setup(Kind::Words, query).game, &[])
}

fn words_of(listed: &Listed) -> String {
    Vec::from_iter(listed.words.iter().map(|word| word.code.to_string())).join(" ")
}

/// Returns the words of a list, and each entry that was left out with its reason.
fn read(query: &str, text: &str) -> (String, String) {
    let table = Table::read(text);
    let listed =
        read_part(query, &table, table.likeliest.unwrap_or_else(|| panic!("{text:?} asks")));
    let left_out = listed.left_out.iter().map(|it| format!("{}: {}", it.text, it.reason.name()));
    (words_of(&listed), Vec::from_iter(left_out).join(", "))
}

/// Returns the words of each part that a list offers.
fn offered(text: &str) -> Vec<String> {
    let table = Table::read(text);
    table.offered.iter().map(|&part| words_of(&read_part("", &table, part))).collect()
}

#[test]
fn a_list_reads_alike_however_it_is_written() {
    for text in [
        "because\nfriend\nPriya\n",
        "Because\nfriend\npriya\n",
        "BECAUSE, Friend,priya.",
        "because; friend;\r\n\r\n  priya ;",
        "because\tfriend\tpriya",
        "because friend priya",
        "because - friend - priya",
        "because / friend / priya",
        "because • friend • priya",
        "1. because\n2) friend\n(3) priya",
        "a) because\nb) friend\nc) priya",
        "1.because 2.friend 3.priya",
        "1. because 2. friend 3. priya",
        "- because\n• friend\n* priya",
        "\u{feff}\"because\",,\r\"friend\",,\r,,\r\"priya\",,\r\u{1a}",
        "1,because\n2,friend\n3,priya",
        "“because”\u{a0}\nfri\u{ad}end\n10 - priya",
        "[\"because\", \"friend\", \"priya\"]",
        "because 7\nfriend 6\npriya 5",
        "because (conj.), friend (noun), Priya (name)",
    ] {
        assert_eq!(read("", text), ("because friend priya".into(), String::new()), "{text:?}");
    }
}

#[test]
fn the_words_are_taken_from_the_shape_that_the_lines_share() {
    for text in [
        "island: land with water around it\nfriend: someone you like",
        "island (noun)\nfriend (noun)",
        "island n.\nfriend n.",
        "island /ˈaɪlənd/ - land, with water\r\nfriend = someone that you like",
        "island - isla\nfriend - amigo",
        "island - isla, friend - amigo",
        "an island – une île\na friend – un ami",
        "Word,Example sentence\nisland,\"We sailed, slowly, to the island.\"\nfriend,\"My \"\"best\"\"\nfriend\"",
        "No.,Word,Level\n1,island,easy\n2,friend,hard",
        "sep=;\nBedeutung;Wort\nLand im Meer;island\nFreund;friend",
        "island,noun\nfriend,noun",
        "| Word | Meaning |\n|---|---|\n| island | land in the sea |\n| friend | companion |",
        "island    land in the sea\nfriend    someone you like",
        "Land with water around it: island\nSomeone that you like: friend",
        "Week 1: island\nWeek 2: friend",
        "Spellings: island, friend",
        "Word 1: island\nWord 2: friend",
        "Word: island\nMeaning: land in the sea\n\nWord: friend\nMeaning: a pal",
        "English - Spanish\nisland - isla\nfriend - amigo",
        "Look,Say,Cover\nisland,,\nfriend,,",
        "```csv\nNo.,Word\n1,island\n2,friend\n```",
        "Spring,,Notes\nNo.,Word,Level\n1,island,easy\n2,friend,hard",
        "iii. is·land\niv. friend",
        "island\nland with water around it\n\nfriend\nsomeone that you like",
    ] {
        assert_eq!(read("", text).0, "island friend", "{text:?}");
    }
    assert_eq!(
        offered("perro - dog\ncaballo - horse"),
        ["perro caballo", "horse", "perro caballo horse"]
    );
}

#[test]
fn what_stands_among_the_words_and_is_not_one_is_set_aside() {
    for text in [
        "### Easy\n- island\n- friend\n\n### Medium\n- people",
        "**Nouns**\n- island\n- friend\n**Others**\n- people",
        "Nouns\nisland\nfriend\n\nOthers\npeople",
        "TRICKY\nisland\nfriend\npeople",
        "island\nfriend\nBonus: people",
        "Class ______\nisland\nfriend\npeople\nSignature: ______",
        "Hi all,\nHere are the words:\nisland\nfriend\npeople\nThanks,\nSarah",
        "island, friend and people",
        "island, friend, and people",
        "This week we have: island, friend, people. Good luck!",
    ] {
        assert_eq!(read("", text).0, "island friend people", "{text:?}");
    }
    for text in ["Monday: island\nTuesday: friend", "iland -> island\nfreind -> friend"] {
        assert_eq!(Table::read(text).likeliest, None, "{text:?}");
    }
}

#[test]
fn a_line_above_the_list_is_its_title() {
    for (text, title) in [
        ("Week 3 - Silent letters\nisland\nfriend", "Week 3 - Silent letters"),
        ("Class 4 spring\n\nWord\nisland\nfriend", "Class 4 spring"),
        ("Spelling list\nisland friend", "Spelling list"),
        ("Tricky\n1. island\n2. friend", "Tricky"),
        ("# Tricky\n- island\n- friend", "Tricky"),
        ("Autumn term,,\n,,\nNo.,Word,Level\n1,island,2\n2,friend,3", "Autumn term"),
    ] {
        assert_eq!((&*Table::read(text).titles[0], &*read("", text).0), (title, "island friend"));
    }
}

#[test]
fn two_plausible_readings_are_a_question() {
    for (text, readings) in [
        (
            "perro\thound\ncaballo\thorse",
            ["perro caballo", "hound horse", "perro hound caballo horse"],
        ),
        ("ice cream\nhot sauce", ["", "cream sauce", "cream sauce"]),
        (
            "Fruit: apple, melon\nTrees: birch, maple",
            ["fruit trees", "apple melon birch maple", "fruit apple melon trees birch maple"],
        ),
    ] {
        assert_eq!(
            (Table::read(text).likeliest, offered(text)),
            (None, readings.map(String::from).into()),
            "{text:?}"
        );
    }
}

#[test]
fn each_entry_that_is_left_out_has_its_reason() {
    let text = "Word\ncat\nfriend\nFriend\nice cream\ndon't\nr2d2\ncaf\u{fffd}\ninternational\nZoë-\nWeek 2:\nWeek 3";
    let reasons = "Word: heading, cat: short, Friend: repeated, ice cream: spaced, don't: symbols, \
        r2d2: symbols, caf\u{fffd}: garbled, international: long, Zoë: short, Week 2:: heading, Week 3: spaced";
    assert_eq!(read("", text), ("friend".into(), reasons.into()));
    assert_eq!(read("", "word, sword").0, "word sword");
    assert_eq!(
        read("", "ice cream\nhot dog\npizza"),
        ("pizza".into(), "ice cream: spaced, hot dog: spaced".into())
    );
    assert_eq!(read("", &"a,".repeat(19_000)), (String::new(), "a: short".into()));
}

#[test]
fn a_list_is_folded_by_its_language() {
    assert_eq!(read("lang=es", "Mañana, ÁRBOL, nin\u{303}o").0, "mañana arbol niño");
    assert_eq!(read("lang=de", "der Fuß; die Bären").0, "fuss bären");
}

/// Writes a list in a seeded one of many ways, and says whether it could be meant another way.
fn dressed(words: &[&str], random: &mut Random) -> (String, bool) {
    let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
    let title = pick(&[
        "",
        "",
        "Week 3 - Silent letters\n",
        "Spellings for Friday:\n\n",
        "Year 4 spelling list\n",
        "Unit 12\n\n",
    ]);
    let (header, line) =
        match pick(&["plain", "plain", "gloss", "gloss", "table", "table", "pairs", "run"]) {
            "plain" => (
                pick(&["", "", "Word\n", "Palabras\n"]),
                pick(&[
                    "W", "N. W", "N) W", "- W", "•\tW", "N\tW", "\"W\"", "W,", "W (P)", "☐ W",
                    "**W**",
                ]),
            ),
            "gloss" => (
                "",
                pick(&[
                    "W: G",
                    "W - G",
                    "N. W – G",
                    "W = G",
                    "W (P): G",
                    "- W — G",
                    "W\tG",
                    "W -> G",
                    "N.\tW: G",
                ]),
            ),
            "table" => pick(&[
                "Word,Example sentence\n>W,\"G\"",
                "No.,Word,Level\n>N,W,N",
                "Definition;Term\n>G;W",
                "id\tword\ttype\n>N\tW\tP",
                ">\"W\",\"G\",N",
                "| Word | Meaning |\n| --- | --- |\n>| W | G |",
            ])
            .split_once('>')
            .unwrap(),
            "pairs" => ("", pick(&["W\tT", "W,T", "W T", "W;T"])),
            _ => ("", pick(&["W, ", "W; ", "W ", "W\t", "N. W ", "W (P), "])),
        };
    let (ending, case) =
        (pick(&["\n", "\n", "\r\n", "\r", " \n", "\n\n"]), pick(&["a", "a", "A", "Aa"]));
    let is_run = line.ends_with([' ', '\t']);
    let mut text = [title, header].concat();
    for (index, word) in words.iter().enumerate() {
        let word = match case {
            "A" => word.to_uppercase(),
            "Aa" => word[..1].to_uppercase() + &word[1..],
            _ => word.to_string(),
        };
        let gloss = pick(&[
            "something that people often talk about",
            "a place, or a time",
            "to make smaller (or less)",
            "what comes first - or last",
        ]);
        let part = |symbol| match symbol {
            'W' => word.clone(),
            'N' => (index + 1).to_string(),
            'G' => gloss.into(),
            'P' => ["noun", "verb", "adj."][index % 3].into(),
            'T' => word.chars().rev().collect(),
            other => other.to_string(),
        };
        text.extend(line.chars().map(part));
        text += if is_run { "" } else { ending };
    }
    (text, line.contains('T'))
}

#[test]
fn a_dressed_list_gives_its_words_or_a_question() {
    let (mut random, dictionary) = (Random(31), crate::support::all_words());
    for _ in 0..4000 {
        let mut words: Vec<&str> = Vec::new();
        for _ in 0..3 + random.below(10) {
            let secrets = &dictionary.words(4 + random.below(8)).secrets;
            let word = secrets[random.below(secrets.len())].as_str();
            // A list that begins with such a word is taken to have a heading.
            let is_heading = ["word", "name", "list", "term", "vocabulary", "spelling", "parole"]
                .contains(&word);
            words.extend((!words.contains(&word) && !is_heading).then_some(word));
        }
        let (text, is_ambiguous) = dressed(&words, &mut random);
        match Table::read(&text).likeliest {
            Some(_) => assert_eq!(read("", &text).0, words.join(" "), "{text:?}"),
            None => assert!(is_ambiguous && offered(&text).contains(&words.join(" ")), "{text:?}"),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..config() })]

    #[test]
    fn any_text_is_read_without_a_panic(text in "(word|é|1|[ ,.:;()/\"|=–-]|\t|\n){0,40}") {
        let table = Table::read(&text);
        prop_assert!(table.likeliest.is_some() || table.offered.len() > 1);
        table.offered.iter().for_each(|&part| _ = read_part("", &table, part));
    }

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
