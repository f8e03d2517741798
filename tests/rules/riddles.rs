//! Riddles: one answer, no spare clue, and the level that was asked for.

use crate::support::{all_words, fitting, setup};
use hunch::coach::variants::riddle_advice;
use hunch::games::{Game, Kind};
use hunch::modes::riddle::{Level, MOST_CLUES, Setter};
use hunch::route::Route;
use hunch::{Puzzle, Round, share};

/// Sets some riddles at each level, checks each, and returns how many fell in their level's band.
fn check(kind: Kind, size: &str, count: u64) -> [u64; 3] {
    let (dictionary, setup) = (all_words(), setup(kind, &format!("mode=riddle&{size}")));
    let (setter, rules) = (Setter::new(setup, &dictionary), setup.game.rules());
    let answers = match setup.game {
        Game::Words(words) => dictionary.words(words.length).accepted.clone(),
        _ => fitting(&setup, &[], &dictionary),
    };
    Level::ALL.map(|level| {
        let (mut in_band, mut clues) = (0, 0);
        for seed in 0..count {
            let riddle = setter.set(level, seed);
            let given = &riddle.given;
            let fits_without = |left_out: Option<usize>| -> Vec<_> {
                let kept = || given.iter().enumerate().filter(|clue| Some(clue.0) != left_out);
                let fits =
                    |code: &&_| kept().all(|(_, it)| rules.score(&it.guess, code) == it.clue);
                answers.iter().filter(fits).copied().take(2).collect()
            };
            assert_eq!(fits_without(None), [riddle.secret], "{riddle:?}");
            assert!((0..given.len()).all(|at| fits_without(Some(at)).len() == 2), "{riddle:?}");
            assert!((1..=MOST_CLUES).contains(&given.len()));
            if seed == 0 {
                assert_eq!(riddle_advice(setup.game, given, &dictionary).guess, riddle.secret);
            }
            let link = Route::parse(&share::challenge(&Round::new(riddle.clone()), false, ""));
            assert!(matches!(link, Ok(Route::Challenge(link)) if link.puzzle == riddle));
            let doubt = given.iter().map(|clue| setter.doubt(clue)).min().unwrap();
            in_band += u64::from(level.doubt(&setup.game).contains(&doubt));
            clues += given.len();
        }
        let clues = clues as f64 / count as f64;
        println!("{kind:?} {size} {level:?}: {in_band} of {count} in band, {clues:.1} clues");
        in_band
    })
}

#[test]
fn riddles_of_every_word_length_are_fair_and_at_their_level() {
    let in_band =
        [4, 5, 6, 7, 8, 9, 10, 11].map(|it| check(Kind::Words, &format!("length={it}"), 20));
    assert!(in_band.as_flattened().iter().all(|&count| count >= 18), "{in_band:?}");
}

#[test]
fn riddles_of_the_usual_peg_sizes_are_fair_and_at_their_level() {
    let in_band = ["", "repeats=0", "pegs=5&colours=8"].map(|size| check(Kind::Pegs, size, 20));
    assert!(in_band.as_flattened().iter().all(|&count| count >= 18), "{in_band:?}");
}

#[test]
fn riddles_of_extreme_peg_sizes_are_fair() {
    for size in [
        "pegs=2&colours=2",
        "pegs=2&colours=2&repeats=0",
        "pegs=2&colours=10",
        "pegs=6&colours=2",
        "pegs=6&colours=6&repeats=0",
    ] {
        check(Kind::Pegs, size, 10);
    }
    check(Kind::Pegs, "pegs=6&colours=10&repeats=0", 3);
    assert!(check(Kind::Pegs, "pegs=6&colours=10", 10).iter().all(|&in_band| in_band >= 8));
}

#[test]
fn a_riddle_needs_clues_that_do_not_name_its_secret() {
    for query in ["", "given=those", "given=slate.tho"] {
        assert!(Puzzle::parse("words", &format!("mode=riddle&secret=those&{query}")).is_err());
    }
}
