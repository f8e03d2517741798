//! Clues, against known answers and a naive reference.

use crate::support::{code, config, round, rows};
use hunch::Dictionary;
use hunch::games::Kind;
use hunch::scoring::{Clue, Mark, Marks, best_mark};
use proptest::prelude::*;

/// Marks a guess by crossing out the secret's letters one at a time.
fn naive_marks(guess: &[u8], secret: &[u8]) -> String {
    let mut spare: Vec<u8> =
        secret.iter().zip(guess).filter(|(s, g)| s != g).map(|(s, _)| *s).collect();
    let mark = |(g, s)| match spare.iter().position(|letter| letter == g) {
        _ if g == s => '2',
        Some(at) => {
            spare.remove(at);
            '1'
        }
        None => '0',
    };
    guess.iter().zip(secret).map(mark).collect()
}

#[test]
fn known_clues() {
    for row in rows(include_str!("../data/scoring.txt")) {
        let round = round(row[0], &format!("secret={}", row[2]), &[row[1]]);
        assert_eq!(round.turns()[0].clue.to_string(), row[3], "{row:?}");
    }
}

#[test]
fn first_consistent_code_gives_the_published_histogram() {
    let (game, dictionary) = (Kind::Pegs.usual(), Dictionary::default());
    let codes: Vec<_> = (0..1296).map(|index| game.secret(index, &dictionary)).collect();
    let mut wins = [0; 9];
    for secret in &codes {
        let (mut left, mut turn) = (codes.clone(), 0);
        while left[0] != *secret {
            let (guess, clue) = (left[0], game.score(&left[0], secret));
            left.retain(|other| game.score(&guess, other) == clue);
            turn += 1;
        }
        wins[turn] += 1;
    }
    assert_eq!(wins, [1, 4, 25, 108, 305, 602, 196, 49, 6]);
}

#[test]
fn a_key_keeps_its_best_mark() {
    let round = round("words", "secret=shard", &["shows", "raise"]);
    let marks = b"sroz".map(|letter| best_mark(round.turns(), letter));
    assert_eq!(marks, [Some(Mark::Correct), Some(Mark::Misplaced), Some(Mark::Wrong), None]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..config() })]

    #[test]
    fn letters_match_the_reference(pairs in "([abqz]{2}){1,11}") {
        let (guess, secret) = pairs.split_at(pairs.len() / 2);
        let expected = naive_marks(guess.as_bytes(), secret.as_bytes());
        let marks = Marks::of(&code(guess), &code(secret));
        prop_assert_eq!(Marks::parse(&expected), Some(marks));
        prop_assert_eq!(usize::from(marks.correct()), expected.matches('2').count());
        prop_assert_eq!(Clue::Letters(marks).to_string(), expected);
    }

    #[test]
    fn pegs_match_the_reference(pairs in "([0-9]{2}){2,6}|([019]{2}){2,6}") {
        let (guess, secret) = pairs.split_at(pairs.len() / 2);
        let black = guess.chars().zip(secret.chars()).filter(|(g, s)| g == s).count();
        let shared = |colour| guess.matches(colour).count().min(secret.matches(colour).count());
        let white = ('0'..='9').map(shared).sum::<usize>() - black;
        let clue = Clue::pegs(&code(guess), &code(secret));
        prop_assert_eq!(clue.to_string(), format!("{black},{white}"));
    }
}
