//! Riddles: one answer, no spare clue, and the level that was asked for.

use crate::support::{all_words, fitting, link, setup};
use crate::sweeps::stride;
use hunch::coach::modes::riddle_advice;
use hunch::coach::protocol::Finding;
use hunch::coach::puzzles::riddle::{RiddleMaker, doubt_at};
use hunch::format::Route;
use hunch::games::{Game, Kind};
use hunch::play::{Level, MOST_CLUES};
use hunch::scoring::known_letter;
use hunch::{Puzzle, Round};

/// Sets some riddles at each level, checks each, and returns how many fell in their level's band.
fn check(kind: Kind, size: &str, count: u64) -> [u64; 3] {
    let (dictionary, setup) = (all_words(), setup(kind, &format!("mode=riddle&{size}")));
    let (maker, game) = (RiddleMaker::new(setup.game, &dictionary), setup.game);
    let answers = match setup.game {
        Game::Words(words) => dictionary.words(words.length).accepted.clone(),
        _ => fitting(&setup, &[], &dictionary),
    };
    Level::ALL.map(|level| {
        let (mut in_band, mut clues) = (0, 0);
        for seed in 0..count {
            let (secret, given) = maker.make(level, seed);
            let riddle = Puzzle { given, ..Puzzle::new(setup, secret) };
            let given = &riddle.given;
            let fits_without = |left_out: Option<usize>| -> Vec<_> {
                let kept = || given.iter().enumerate().filter(|clue| Some(clue.0) != left_out);
                let fits = |code: &&_| kept().all(|(_, it)| game.score(&it.guess, code) == it.clue);
                answers.iter().filter(fits).copied().take(2).collect()
            };
            assert_eq!(fits_without(None), [secret], "{riddle:?}");
            assert!((0..given.len()).all(|at| fits_without(Some(at)).len() == 2), "{riddle:?}");
            let is_shown = |place| known_letter(given, place).is_some();
            assert!(!(0..secret.symbols().len()).all(is_shown), "{riddle:?}");
            assert!((1..=MOST_CLUES).contains(&given.len()));
            if seed == 0 {
                let Finding::Advice(advice) = riddle_advice(game, given, &dictionary) else {
                    panic!("no advice")
                };
                assert_eq!(advice.best.unwrap().guess, secret);
            }
            let link = Route::parse(&link(&Round::new(riddle.clone()), false));
            assert!(matches!(link, Ok(Route::Challenge(link)) if link.puzzle == riddle));
            let doubt = given.iter().map(|clue| maker.doubt(clue)).min().unwrap();
            in_band += u64::from(doubt_at(level, &game).contains(&doubt));
            clues += given.len();
        }
        let clues = clues as f64 / count as f64;
        println!("{kind:?} {size} {level:?}: {in_band} of {count} in band, {clues:.1} clues");
        in_band
    })
}

#[test]
fn riddles_of_every_word_length_are_fair_and_at_their_level() {
    let lengths = (4..=11).step_by(stride());
    let in_band: Vec<_> =
        lengths.map(|it| check(Kind::Words, &format!("length={it}"), 20)).collect();
    assert!(in_band.as_flattened().iter().all(|&count| count >= 18), "{in_band:?}");
}

#[test]
fn riddles_of_the_usual_peg_sizes_are_fair_and_at_their_level() {
    let in_band = ["", "repeats=0", "pegs=5&colours=8"].map(|size| check(Kind::Pegs, size, 20));
    assert!(in_band.as_flattened().iter().all(|&count| count >= 18), "{in_band:?}");
}

#[test]
fn riddles_of_extreme_peg_sizes_are_fair() {
    // Each size, how many riddles to set at each level, and how many must be in its band.
    let sizes = [
        ("pegs=2&colours=2", 10, 0),
        ("pegs=6&colours=10", 10, 8),
        ("pegs=6&colours=10&repeats=0", 3, 0),
        ("pegs=2&colours=2&repeats=0", 10, 0),
        ("pegs=2&colours=10", 10, 0),
        ("pegs=6&colours=2", 10, 0),
        ("pegs=6&colours=6&repeats=0", 10, 0),
    ];
    for (size, count, least) in sizes.into_iter().step_by(stride()) {
        assert!(check(Kind::Pegs, size, count).iter().all(|&in_band| in_band >= least), "{size}");
    }
}

#[test]
fn a_riddle_needs_clues_that_do_not_name_its_secret() {
    for query in ["", "given=those", "given=slate.tho"] {
        assert!(Puzzle::parse("words", &format!("mode=riddle&secret=those&{query}")).is_err());
    }
}
