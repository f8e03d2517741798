//! The library's stable interface, and every type that it hands out. What compiles and passes here
//! must go on doing so: add to this file, and never change what it says.

use hunch::scoring::{Clue, Mark, Marks, Turn};
use hunch::{Dictionary, Puzzle, Round, Status};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

fn is_value<T: Clone + Debug + Eq + Send + Sync + 'static>(_: &T) {}

fn is_key<T: Copy + Debug + Ord + Hash + Send + Sync>(_: &T) {}

/// Returns an error's message, which is the same through `Display` and as a boxed error.
fn message<E: Clone + Debug + Eq + Display + Error + Send + Sync + 'static>(error: E) -> String {
    let boxed: Box<dyn Error + Send + Sync> = error.clone().into();
    assert_eq!(boxed.to_string(), error.to_string());
    error.to_string()
}

fn played(game: &str, query: &str, guesses: &[&str]) -> Round {
    let mut round = Round::new(Puzzle::parse(game, query).unwrap());
    for guess in guesses {
        round.play(guess, &Dictionary::default()).unwrap();
    }
    round
}

#[test]
fn the_signatures_hold() {
    let _: fn(&str, &str) -> Result<Puzzle, _> = Puzzle::parse;
    let _: fn(Puzzle) -> Round = Round::new;
    let _: fn(&mut Round, &str, &Dictionary) -> Result<Clue, _> = Round::play;
    let _: fn(&Round) -> &[Turn] = Round::turns;
    let _: fn(&Round) -> Status = Round::status;
    let dictionary: Dictionary = Default::default();
    assert!(format!("{:?}", dictionary.clone()).starts_with("Dictionary"));

    let round = played("words", "secret=those", &["geese"]);
    let (turn, status) = (round.turns()[0], round.status());
    is_value(&Puzzle::parse("words", "secret=those").unwrap());
    is_value(&round);
    is_value(&[turn; 2]);
    is_value(&[status; 2]);
    is_key(&turn.guess);
    is_key(&turn.clue);
}

#[test]
fn a_round_has_four_statuses() {
    let name = |guesses| match played("numbers", "secret=7&turns=2", guesses).status() {
        Status::Started => "started",
        Status::Playing => "playing",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    let games = [&[][..], &["1"], &["1", "7"], &["1", "2"]];
    assert_eq!(games.map(name), ["started", "playing", "won", "lost"]);
}

#[test]
fn a_turn_gives_its_guess() {
    let Turn { guess, clue: _ } = played("words", "secret=those", &["GEESE"]).turns()[0];
    assert_eq!((guess.as_str(), guess.symbols(), guess.count(b'e')), ("geese", &b"geese"[..], 3));
    assert_eq!(guess.to_string(), "geese");
    assert_eq!(played("numbers", "secret=7", &["042"]).turns()[0].guess.number(), 42u32);
}

#[test]
fn a_clue_is_matched_and_written() {
    let clues = |game, query, guesses| -> Vec<Clue> {
        played(game, query, guesses).turns().iter().map(|turn| turn.clue).collect()
    };
    let all = [
        clues("words", "secret=those", &["slate"]),
        clues("pegs", "secret=0123", &["0132"]),
        clues("numbers", "secret=7", &["1", "9", "7"]),
    ]
    .concat();
    let marks = Marks::parse("10012").unwrap();
    let pegs = Clue::Pegs { black: 2u8, white: 2u8 };
    assert_eq!(all, [Clue::Letters(marks), pegs, Clue::Low, Clue::High, Clue::Correct]);
    let written: Vec<String> = all.iter().map(Clue::to_string).collect();
    assert_eq!(written, ["10012", "2,2", "low", "high", "correct"]);

    let each = [Mark::Misplaced, Mark::Wrong, Mark::Wrong, Mark::Misplaced, Mark::Correct];
    assert_eq!((all[0].marks(), marks.iter().collect::<Vec<_>>()), (each.to_vec(), each.to_vec()));
    assert_eq!((marks.at(4), marks.correct(), marks.misplaced()), (Mark::Correct, 1u8, 2u8));
    let rising = [Mark::Wrong, Mark::Misplaced, Mark::Correct];
    assert!(rising.is_sorted());
    assert_eq!(rising.map(Mark::name), ["wrong", "misplaced", "correct"]);
}

#[test]
fn errors_say_their_cause_in_english() {
    let unparsed = Puzzle::parse("chess", "").unwrap_err();
    let cause: String = unparsed.0.clone();
    assert_eq!([cause, message(unparsed)], ["There is no game called “chess”."; 2]);
    for (game, query, guess, cause) in [
        ("words", "secret=those", "zzzzz", "ZZZZZ is not in the word list."),
        ("pegs", "secret=0123&repeats=0", "0012", "Repeats are off: use red only once."),
        ("numbers", "secret=7", "101", "Out of range: the number is between 1 and 100."),
    ] {
        let refusal = played(game, query, &[]).play(guess, &Dictionary::default()).unwrap_err();
        assert_eq!(message(refusal), cause);
    }
}

#[test]
fn every_mode_is_played() {
    for (game, query, guesses) in [
        ("numbers", "mode=adversary&max=3", &["2", "1"][..]),
        ("numbers", "mode=liar&secret=42&lie=1", &["50", "50", "42"]),
        ("words", "mode=riddle&secret=those&given=slate.chose", &["those"]),
    ] {
        let round = played(game, query, guesses);
        assert_eq!((round.status(), round.turns().len()), (Status::Won, guesses.len()));
    }
}

#[test]
fn several_secrets_are_played_in_one_round() {
    let mut round = played("words", "secrets=those.crane", &["slate", "those"]);
    assert_eq!(round.status(), Status::Playing);
    assert_eq!(round.play("crane", &Dictionary::default()).unwrap().to_string(), "22222");
    assert_eq!((round.status(), round.turns().len()), (Status::Won, 3));
}
