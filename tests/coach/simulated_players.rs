//! Ratings and difficulties, tried on simulated players. They think as a person might, and know nothing
//! of how a difficulty is measured. `docs/training.md` quotes what this prints.

use crate::support::{ask_of, graded, start};
use crate::sweeps::stride;
use hunch::coach::Coach;
use hunch::coach::evaluate::candidates::Candidates;
use hunch::coach::protocol::{Finding, RatedExercise, Request, TurnReview};
use hunch::games::Kind;
use hunch::play::{Date, Random, Setup};
use hunch::player::stats::rating::{RatedTry, Rating};
use hunch::scoring::{Code, Turn};

/// How many guesses each player thinks of before choosing one, from the weakest to the strongest.
const THOUGHTS: [usize; 5] = [1, 5, 17, 55, 175];
/// How many exercises each plays, and after how many they count as settled.
const EXERCISES: (usize, usize) = (100, 30);

/// Returns an exercise at about some difficulty.
pub fn exercise(coach: &mut Coach, kind: Kind, difficulty: u32, seed: u32) -> RatedExercise {
    match ask_of(coach, Request::Exercise { setup: Setup::usual(kind), difficulty, seed }) {
        Finding::Exercise(exercise) => exercise,
        other => panic!("{other:?}"),
    }
}

/// Returns the answer of a player who thinks of so many guesses.
fn answer(all: &Candidates, set: &RatedExercise, thoughts: usize, random: &mut Random) -> Code {
    let (turns, scoring) = (&set.situation.turns, all.game.scoring());
    let mut ideas = Vec::new();
    if set.situation.setup.mode.is_riddle() {
        // They start from the clue that says most, and check each idea against the others.
        let from = turns.iter().map(|it| all.after(it).secrets).min_by_key(|it| it.len()).unwrap();
        for _ in 0..thoughts {
            let idea = from[random.below(from.len())];
            ideas.push((turns.iter().filter(|turn| !scoring.fits(turn, &idea)).count(), idea));
        }
    } else {
        // They favour a guess that has many different clues and may win, and now and then miscount.
        let left = all.after_all(turns);
        for thought in 0..thoughts {
            let from = if thought % 2 == 0 { &left.secrets } else { &all.secrets };
            let idea = from[random.below(from.len())];
            let clues = left.sizes(&idea).len() + usize::from(left.is_possible(&idea));
            ideas.push((1000 - clues - usize::from(random.below(10) == 0), idea));
        }
    }
    ideas.into_iter().min_by_key(|idea| idea.0).unwrap().1
}

/// Plays a player's exercises, and returns their rating with the hundredths that they passed once settled.
fn play(kind: Kind, thoughts: usize, seed: u64) -> (u32, usize) {
    let (mut coach, mut random, all) = (Coach::default(), Random(seed), start(kind.usual()));
    let mut tries: Vec<RatedTry> = Vec::new();
    for at in 0..EXERCISES.0 as u64 {
        let difficulty = Rating::of(kind, tries.clone()).next_difficulty();
        let set = exercise(&mut coach, kind, difficulty, random.bits() as u32);
        let guess = answer(&all, &set, thoughts, &mut random);
        let is_passed = match set.situation.setup.mode.is_riddle() {
            true => Some(guess) == set.secret,
            false => !graded(&mut coach, &set.situation, guess).grade.is_fault(),
        };
        let (day, exercise, difficulty) = (Date::FIRST, at as u32, set.difficulty);
        tries.push(RatedTry { day, at, exercise, difficulty, is_passed, carried: None });
    }
    let settled = &tries[EXERCISES.1..];
    let passed = 100 * settled.iter().filter(|it| it.is_passed).count() / settled.len();
    (Rating::of(kind, tries).now().points, passed)
}

/// Plays the five players from a seed, and tells whether they ended in order and each passed 60 to 80%.
fn is_well_rated(kind: Kind, seed: u64) -> (bool, bool) {
    let ends = THOUGHTS.map(|thoughts| play(kind, thoughts, seed * 1000 + thoughts as u64));
    println!("{} seed {seed}: rating and percent passed {ends:?}", kind.name());
    (ends.is_sorted_by(|a, b| a.0 < b.0), ends.iter().all(|end| (60..=80).contains(&end.1)))
}

#[test]
fn five_players_end_in_their_true_order_and_each_passes_60_to_80_percent() {
    for kind in [Kind::Pegs, Kind::Words].into_iter().step_by(stride()) {
        assert_eq!(is_well_rated(kind, 400), (true, true), "{kind:?}");
    }
}

/// The constants were chosen on seeds below 400. A hundred puzzles leave some room for luck, so one
/// seed in twenty may miss.
#[test]
#[ignore = "takes some minutes"]
fn over_many_seeds() {
    std::thread::scope(|both| {
        for kind in [Kind::Words, Kind::Pegs] {
            both.spawn(move || {
                let all = Vec::from_iter((400..440).map(|seed| is_well_rated(kind, seed)));
                let [ordered, in_range] =
                    [all.iter().filter(|it| it.0).count(), all.iter().filter(|it| it.1).count()];
                println!("{kind:?}: of {}, {ordered} in order, {in_range} in range", all.len());
                assert!(ordered.min(in_range) * 20 >= all.len() * 19);
            });
        }
    });
}

#[test]
fn an_exercise_is_near_its_difficulty_and_the_same_from_the_same_seed() {
    for (seed, wanted) in (0..).zip((750..2000).step_by(50 * stride())) {
        for kind in [Kind::Words, Kind::Pegs] {
            let set = exercise(&mut Coach::default(), kind, wanted, seed);
            assert_eq!(set, exercise(&mut Coach::default(), kind, wanted, seed));
            assert!(set.difficulty.abs_diff(wanted) <= 200, "{wanted}: {set:?}");
            let left = start(kind.usual()).after_all(&set.situation.turns);
            match set.situation.setup.mode.is_riddle() {
                true => assert_eq!(*left.secrets, Vec::from_iter(set.secret)),
                false => assert!(left.secrets.len() > 2 && set.secret.is_none()),
            }
        }
    }
}

#[test]
fn a_miss_is_shown_against_a_secret_on_which_it_does_worse() {
    let (mut coach, mut misses) = (Coach::default(), 0);
    for seed in (0..24).step_by(stride()) {
        let situation = exercise(&mut coach, Kind::Pegs, 900, seed).situation;
        let question = Request::Answer { situation, guess: Code::parse("0001"), secret: None };
        let Finding::Answer(answer) = ask_of(&mut coach, question) else { panic!("no answer") };
        let left = |(turn, reviewed): &(Turn, TurnReview)| {
            (turn.guess != answer.secret, reviewed.narrowing.after.count)
        };
        if !answer.is_passed() {
            assert!(left(answer.own.as_ref().unwrap()) > left(&answer.coachs), "{answer:?}");
            misses += 1;
        }
    }
    assert!(misses > 0);
}
