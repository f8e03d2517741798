//! Addresses and challenge links.

use crate::support::{config, date, puzzle, setup};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hunch::Dictionary;
use hunch::format::{Challenge, Identity, Locator, Route, Subject};
use hunch::games::Kind;
use hunch::play::Setup;
use hunch::text::Text;
use proptest::prelude::*;

fn link(game: &str, query: &str) -> String {
    format!("#/{game}/challenge/{}", URL_SAFE_NO_PAD.encode(query))
}

fn assert_refused(hash: &str, cause: &str) {
    let fault = Text::ENGLISH.parse_error(&Route::parse(hash).expect_err(hash));
    assert!(fault.contains(cause) && fault.len() < 200, "wanted {cause:?} in {fault:?}");
}

#[test]
fn every_route_is_read_and_written() {
    let challenge = Challenge {
        puzzle: puzzle("words", "secret=those&rule=hard"),
        rival: None,
        identity: None,
        sender: Default::default(),
        is_reply: false,
        spelling: None,
    };
    for (hash, route) in [
        ("#/today", Route::Today),
        ("#/pegs", Route::Free(Kind::Pegs)),
        ("#/words/daily", Route::Daily(Kind::Words.into(), None)),
        (
            "#/numbers/daily/2026-12-25",
            Route::Daily(Kind::Numbers.into(), Some(date("2026-12-25"))),
        ),
        ("#/words/puzzle/c2VjcmV0PXRob3NlJnJ1bGU9aGFyZDs", Route::Challenge(Box::new(challenge))),
        ("#/pegs/calendar", Route::Calendar(Kind::Pegs.into())),
        ("#/pegs/compose", Route::Compose(Setup::usual(Kind::Pegs))),
        ("#/numbers/compose/dHVybnM9MTU7", Route::Compose(setup(Kind::Numbers, "turns=15"))),
        (
            "#/words/game/1f",
            Route::Past(Kind::Words, Locator { game: Identity::Id(31), branch: None }),
        ),
        (
            "#/pegs/game/2026-12-25.a/replay/2",
            Route::Replay(
                Subject::Saved(
                    Kind::Pegs,
                    Locator { game: Identity::Daily(date("2026-12-25")), branch: Some(10) },
                ),
                2,
                None,
            ),
        ),
        ("#/credits", Route::Credits),
        ("#/train", Route::Train),
        ("#/train/workout", Route::Workout),
        ("#/pegs/run", Route::Run(Kind::Pegs)),
        ("#/stats/numbers", Route::Stats(Kind::Numbers)),
        ("#/settings", Route::Settings),
    ] {
        assert_eq!(route.hash(), hash);
        assert_eq!(Route::parse(&format!("{hash}/")).as_ref(), Ok(&route));
        assert_eq!(Route::parse(hash), Ok(route));
    }
    assert_eq!(Route::parse(""), Ok(Route::Start));
}

#[test]
fn absent_keys_take_their_defaults_and_unknown_keys_are_passed_over() {
    for (game, short, long) in [
        ("words", "secret=those", "secret=THOSE&rule=normal&turns=6&length=5&mode=classic&x=1"),
        ("pegs", "secret=012", "secret=012&pegs=3&colours=6&repeats=1&turns=10&digits=0"),
        ("numbers", "secret=42", "max=100&turns=10&secret=42"),
    ] {
        assert_eq!(
            Route::parse(&link(game, long)).unwrap(),
            Route::parse(&link(game, short)).unwrap()
        );
    }
}

#[test]
fn a_link_opens_as_messengers_deliver_it() {
    let routes = [
        "#/pegs".into(),
        "#/words/daily".into(),
        "#/numbers/daily/2026-01-25".into(),
        "#/stats/pegs".into(),
        link("numbers", "secret=42&max=1000"),
        Route::parse(&link("numbers", "secret=42&max=1000")).unwrap().hash(),
    ];
    for hash in routes {
        let route = Route::parse(&hash).unwrap();
        let tails = [
            ".",
            ")",
            ").",
            ",",
            "!",
            "_",
            "*",
            "'",
            "%22",
            "%20",
            "%E2%80%9D",
            "%F0%9F%98%80",
            "/.",
            "?utm_source=x",
            "?a=b/c&d=e",
            "&fbclid=x",
            "#footer",
            "%3D",
        ];
        let (game, rest) = hash.split_at(6);
        let altered =
            [game.to_uppercase() + rest, hash.replace('/', "%2F"), hash.replace("#/", "#")];
        for delivered in tails.map(|tail| format!("{hash}{tail}")).into_iter().chain(altered) {
            assert_eq!(Route::parse(&delivered).as_ref(), Ok(&route), "{delivered}");
        }
    }
    let new = Route::parse(&link("numbers", "secret=42")).unwrap();
    for tail in ["%20hello", ".Can", "'s"] {
        assert_eq!(Route::parse(&(new.hash() + tail)).as_ref(), Ok(&new));
    }
    assert_refused("#/Chess.", "no game called “chess”");
    assert_refused("#/%E6%97%A5%E6%9C%AC", "no game called “日本”");
    assert_refused(&(link("numbers", "secret=42&max=100") + "…"), "cut short");
}

#[test]
fn a_new_link_is_refused_wherever_it_is_cut() {
    for query in ["secret=42&max=1000", "secret=42&max=10000", "secret=42&max=100000&guesses=5.66"]
    {
        let hash = Route::parse(&link("numbers", query)).unwrap().hash();
        for end in "#/numbers/puzzle".len()..hash.len() {
            assert_refused(&hash[..end], "cut short");
        }
    }
}

#[test]
fn a_new_link_to_a_puzzle_that_would_be_misread_is_refused() {
    let link = |query| link("words", query).replace("challenge", "puzzle");
    assert_refused(&link("secret=arbol&lang=xx;"), "“lang”");
    assert_refused(&link("secret=ventana&lang=es;"), "no list of 7-letter words");
    assert!(Route::parse(&link("secret=those&lang=en;")).is_ok());
}

#[test]
fn a_malformed_address_names_its_cause() {
    assert_refused("#/chess", "no game called “chess”");
    assert_refused("#/words/nowhere", "no page");
    assert_refused("#/words/game/xyz", "no page");
    assert_refused("#/words/daily/2026-02-30", "not a date");
    for token in ["", "!!!", "a", "____", "dGhvc2U"] {
        assert_refused(&format!("#/words/challenge/{token}"), "cannot be read");
    }
    assert_refused(&format!("#/words/challenge/{}", "A".repeat(1_000_000)), "too long");
}

#[test]
fn an_impossible_puzzle_names_its_cause() {
    for (game, query, cause) in [
        ("words", "rule=hard", "no secret"),
        ("words", "secret=th0se", "only the letters"),
        ("words", "secret=cat&length=5", "Not enough letters"),
        ("words", "secret=ab", "4 to 11 letters"),
        ("words", "secret=those&length=12", "“length”"),
        ("words", "mode=adversary&secret=those", "takes no secret"),
        ("words", "mode=liar&secret=those", "“mode”"),
        ("words", "mode=riddle&secret=those", "1 to 8 clues"),
        ("numbers", "mode=liar&secret=42&lie=101", "“lie”"),
        ("words", "secret=those&secret=these", "“secret” twice"),
        ("words", "secret=those&rule=easy", "normal or hard or strict"),
        ("words", "secret=those&mode=other", "“mode”"),
        ("words", "secret=those&turns=0", "from 1 to 100"),
        ("words", "secret=those&guesses=those.crane", "guesses do not fit"),
        ("pegs", "secret=0126", "only 6 colours"),
        ("pegs", "secret=0123456", "2 to 6 pegs"),
        ("pegs", "secret=0123&colours=11", "from 2 to 10"),
        ("pegs", "secret=0012&repeats=0", "Repeats are off"),
        ("pegs", "secret=0120&colours=3&repeats=0", "at least 4 colours"),
        ("pegs", "secret=0123&rule=hard", "normal or strict"),
        ("numbers", "secret=101", "between 1 and 100"),
        ("numbers", "secret=4.5", "Whole numbers"),
        ("numbers", "secret=1&max=99999999999", "from 2 to 1,000,000"),
    ] {
        assert_refused(&link(game, query), cause);
    }
    let unlisted = Challenge {
        puzzle: puzzle("words", "secret=zzzzz"),
        rival: None,
        identity: None,
        sender: Default::default(),
        is_reply: false,
        spelling: None,
    };
    let fault = "The secret cannot be guessed. ZZZZZ is not in the word list.";
    let error = unlisted.check(&Dictionary::default()).unwrap_err();
    assert_eq!(Text::ENGLISH.parse_error(&error), fault);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..config() })]

    #[test]
    fn any_address_is_refused_or_round_trips(
        game in "words|pegs|numbers|stats",
        rest in "(/(daily|game|challenge|puzzle|compose|[0-9-]{0,11}|\\PC{0,30})){0,3}",
        query in "secret=([0-5]{1,4}|[a-e]{5}|\\PC{0,5})(&(turns|max|pegs|colours|repeats|length|guesses)=([0-9]|[0-9.e-]{0,12}|\\PC)){0,3}",
    ) {
        for hash in [format!("#/{game}{rest}"), link(&game, &query)] {
            match Route::parse(&hash) {
                Ok(route) => prop_assert_eq!(Route::parse(&route.hash()), Ok(route)),
                Err(error) => prop_assert!(Text::ENGLISH.parse_error(&error).ends_with('.')),
            }
        }
    }
}
