//! The summary of what is known.

use super::tab::{Page, challenge};
use crate::support::{Browser, config};
use hunch::page::screens::play::view::NumberLine;
use hunch::scoring::{Clue, Code, Turn, known_letter, ruled_out, unplaced_letters};
use proptest::prelude::*;

#[test]
fn each_game_is_summed_up_in_its_own_terms() {
    for (game, query, guesses, summary) in [
        ("words", "secret=those", &[][..], "There are no clues yet. 6 guesses left"),
        (
            "words",
            "secret=those",
            &["build"],
            "No letter found yet. Ruled out: B, D, I, L and U. 5 guesses left",
        ),
        (
            "words",
            "secret=geese",
            &["eerie"],
            "Known: empty, E, empty, empty, E. Still to place: E. Ruled out: I and R. 5 guesses left",
        ),
        (
            "words",
            "secrets=those.crane",
            &["crane"],
            "Boards still open: 1. Board 1. Known: empty, empty, empty, empty, E. Ruled out: A, C, N and R. 6 guesses left",
        ),
        (
            "pegs",
            "secret=0123",
            &["0011", "4455"],
            "Closest so far is red, red, yellow, yellow: 1 black and 1 white. Ruled out: purple and orange. 8 guesses left",
        ),
        ("numbers", "secret=62", &["50", "75"], "Possible: 51 to 74. 8 guesses left"),
        (
            "numbers",
            "secret=62&mode=liar",
            &["50"],
            "If all was true: 51 to 100. If one was a lie: 1 to 49. 10 guesses left",
        ),
    ] {
        let mut page = Page::open(&Browser::default(), &challenge(game, query));
        page.play(guesses);
        page.press(["?"]);
        assert_eq!(page.view().message.text(), summary);
        let repeats = page.view().message.repeats;
        page.press(["?"]);
        assert_ne!(page.view().message.repeats, repeats);
        assert!(!page.activity().record().unwrap().hinted);
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn what_is_said_of_a_letter_is_true(
        secret in "[a-e]{5}",
        guesses in prop::collection::vec("[a-g]{5}", 1..5),
    ) {
        let secret = Code::parse(&secret).unwrap();
        let turn = |guess: &String| {
            let guess = Code::parse(guess).unwrap();
            Turn { guess, clue: Clue::letters(&guess, &secret) }
        };
        let turns: Vec<Turn> = guesses.iter().map(turn).collect();
        for letter in b'a'..=b'g' {
            let is_tried = turns.iter().any(|turn| turn.guess.count(letter) > 0);
            let placed = (0..5).filter(|&place| known_letter(&turns, place) == Some(letter)).count();
            let is_left = secret.symbols().iter().filter(|&&it| it == letter).count() > placed;
            prop_assert_eq!(ruled_out(&turns).contains(&letter), is_tried && secret.count(letter) == 0);
            let is_said = unplaced_letters(&turns).contains(&letter);
            // A second copy is known only once a clue has shown it.
            prop_assert!(is_left || !is_said);
            prop_assert!(placed > 0 || is_said == (is_tried && is_left));
        }
    }
}

#[test]
fn a_label_of_the_number_line_gives_way_to_a_newer_one() {
    let line = NumberLine { first: 1, last: 60 };
    assert_eq!(line.labelled([46, 47, 25, 90].into_iter()), [46, 25]);
}
