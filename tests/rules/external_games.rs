//! Games that were played elsewhere: pasted text, and links.

use crate::support::{Browser, config, guesses};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hunch::Status;
use hunch::format::{ExternalGame, ParseError, Route, Subject};
use hunch::page::screens::external_game::ExternalGameForm;
use hunch::page::{Screen, State};
use hunch::text::Text;
use proptest::prelude::*;

/// Returns the game that some text tells, or in English, why it tells none.
fn told(game: &str, text: &str, answer: &str) -> Result<ExternalGame, String> {
    let (state, _) = State::open(Browser::default().tab(), format!("#/{game}/review"));
    let Screen::ExternalGame(form) = state.screen() else { panic!("no form") };
    let (usual, form) = (
        state.page.kind.usual(),
        ExternalGameForm {
            guesses: text.into(),
            answer: answer.into(),
            form: form.form.clone(),
            refusals: 0,
        },
    );
    let text = Text::ENGLISH.of(&usual);
    form.game(&text.colour_names(&usual)).map_err(|error| error.message(text))
}

fn assert_reads(game: &str, texts: &[&str], wanted: &[&str]) {
    for text in texts {
        let round = told(game, text, "").unwrap_or_else(|why| panic!("{text:?}: {why}")).round;
        assert_eq!((guesses(&round), round.status()), (wanted.to_vec(), Status::Won), "{text:?}");
    }
}

#[test]
fn words_are_read_as_people_paste_them() {
    let texts = [
        "crane moist those",
        "\u{feff}CRANE,Moist;\tthose.\r\n\r\n",
        "1. crane\r2) moist\r#3 those",
        "1.crane 2.moist 3.those",
        "1st crane, 2nd moist, 3rd those",
        "1\u{fe0f}\u{20e3} crane\n2\u{fe0f}\u{20e3} moist\n3\u{fe0f}\u{20e3} those",
        "Guess 1: crane\nGuess 2: moist\nGuess 3: those\nAnswer: those",
        "Daily 1,234 3/6*\n\n⬛⬛⬛⬛🟩 ||CRANE||\n⬛🟨⬛🟩🟨 ||MOIST||\n🟩🟩🟩🟩🟩 ||THOSE||\nhttps://example.org/play",
        "crane: ⬜⬜⬜⬜🟩\nmoist: 01021\nthose: 🟩🟩🟩🟩🟩",
        ":black_large_square::large_green_square: crane\nmoist\u{a0}→ “those”",
        "C R A N E\nM O I S T\nT H O S E",
        "- *crane*\n- _moist_\n- `those`",
        "crane / moist / those",
        "crane🟩moist🟨those",
    ];
    assert_reads("words", &texts, &["crane", "moist", "those"]);
    assert_reads("words", &["Planets, zzzzzzz"], &["planets", "zzzzzzz"]);
}

#[test]
fn pegs_are_read_as_keys_names_or_circles() {
    let texts = [
        "1122, 1345",
        "0011 0234",
        "RRYY rbgp",
        "red red yellow yellow: 1 black\nR B G P",
        "1. 1 1 2 2\n2. 1 3 4 5",
        "1122 - 1 black, 0 white\n1345 4,0",
        "Red, red, yellow, yellow\nred blue green purple",
        "🔴🔴🟡🟡 ⚫\n🔴🔵🟢🟣 ⚫⚫⚫⚫",
    ];
    assert_reads("pegs", &texts, &["0011", "0234"]);
}

#[test]
fn numbers_are_told_from_their_numbering() {
    let texts = [
        "50 2 1",
        "50,2,1",
        "50, 2, 1.",
        "1. 50\n2. 2\n3. 1",
        "1) 50 2) 2 3) 1",
        "Guess 1: 50 too high\nGuess 2: 2 too high\nGuess 3: 1 🎯",
    ];
    assert_reads("numbers", &texts, &["50", "2", "1"]);
}

#[test]
fn the_answer_comes_last_or_apart() {
    let six = "might fight sight tight night right";
    for (text, answer, taken, status) in [
        (six, "", 6, Status::Won),
        (six, "RIGHT", 6, Status::Won),
        (six, " light ", 6, Status::Lost),
        (&format!("{six} light"), "", 6, Status::Lost),
        (&format!("{six} light"), "light", 7, Status::Won),
        (&format!("{six} wight light"), "", 8, Status::Won),
        ("crane", "those", 1, Status::Lost),
    ] {
        let round = told("words", text, answer).unwrap().round;
        assert_eq!((round.turns().len(), round.status()), (taken, status), "{text} and {answer}");
    }
}

#[test]
fn text_that_is_no_game_is_refused_with_its_cause() {
    for (game, text, answer, cause) in [
        ("words", " \n", "", "Type your guesses first"),
        ("words", "Daily 3/6\n⬛🟨🟩", "those", "only the clues"),
        ("words", "cran moist those", "", "“cran” does not have 5 letters"),
        ("words", "crane moist", "thos", "“thos” does not have 5 letters"),
        ("words", "crane слово", "", "“слово” does not fit. Use only the letters A to Z."),
        ("words", "cat dog", "", "4 to 11 letters"),
        ("words", "crane", "those these", "just one answer"),
        ("words", "crane those moist", "those", "Guess 2 is already the answer"),
        ("words", &"crane ".repeat(101), "", "at most 100 guesses"),
        ("words", &" ".repeat(10_001), "", "10,000 characters"),
        ("pegs", "red white black blue", "", "“white” is not one of our colours"),
        ("pegs", "1122 1278", "", "only 6 colours"),
        ("numbers", "50 500", "", "between 1 and 100"),
        ("numbers", "50 4.5", "", "Whole numbers only"),
    ] {
        let refusal = told(game, text, answer).unwrap_err();
        assert!(refusal.contains(cause), "{text:?}: {refusal}");
    }
}

fn link(query: &str) -> Result<Route, ParseError> {
    Route::parse(&format!("#/words/review/{}", URL_SAFE_NO_PAD.encode(query)))
}

#[test]
fn a_link_tells_a_whole_game_or_is_refused() {
    let game = told("words", "tarse moist those", "").unwrap();
    let route = Route::Review(Subject::External(game.into()));
    assert_eq!(link("secret=those&guesses=tarse.moist.those;"), Ok(route.clone()));
    let hash = route.hash();
    assert_eq!(Route::parse(&format!("{hash}).")), Ok(route));
    assert!(("#/words/review/x".len()..hash.len()).all(|end| Route::parse(&hash[..end]).is_err()));
    assert_eq!(link("secret=those;"), Err(ParseError::NoGuesses));
    assert!(link("secret=those&guesses=those.crane;").is_err());
    assert!(link("secret=those&guesses=crane&lang=xx;").is_err());
    assert!(link(&format!("secret=those&guesses={}those;", "crane.".repeat(8))).is_ok());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn whatever_text_is_taken_has_a_link_to_the_same_game(
        game in prop::sample::select(vec!["words", "pegs", "numbers"]),
        text in "(crane|THOSE|red|1122|50|[1-6]|[ ,.:/)é🟩🔴]|\n){0,12}",
    ) {
        if let Ok(told) = told(game, &text, "") {
            let route = Route::Review(Subject::External(told.into()));
            prop_assert_eq!(Route::parse(&route.hash()), Ok(route));
        }
    }
}
