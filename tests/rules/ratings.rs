//! How ratings add up, and when a change in Skill is more than noise.

use hunch::games::Kind;
use hunch::play::{Date, Habit, Random};
use hunch::player::items::review_cache::{ReviewSummary, Slip};
use hunch::player::stats::rating::{RatedTry, Rating};
use hunch::player::stats::trend::Trend;

fn tries(random: &mut Random, count: u64) -> Vec<RatedTry> {
    let tried = |at| RatedTry {
        day: Date::FIRST,
        at,
        exercise: random.below(60) as u32,
        difficulty: 700 + random.below(1500) as u32,
        is_passed: random.below(3) > 0,
        carried: None,
    };
    (0..count).map(tried).collect()
}

#[test]
fn a_rating_is_the_same_whatever_the_order_and_the_repeats_of_its_tries() {
    for mut random in (0..50).map(Random) {
        let all = tries(&mut random, 40);
        let rating = Rating::of(Kind::Words, all.clone());
        let mut mixed = [&all[..], &all[10..30]].concat();
        random.shuffle(&mut mixed);
        assert_eq!(Rating::of(Kind::Words, mixed), rating);
        for step in &rating.steps {
            let first = all.iter().find(|it| it.exercise == step.tried.exercise);
            assert_eq!(first, Some(&step.tried), "only the first try at an exercise counts");
            let (before, after) = (step.before.points, step.after.points);
            assert!(if step.tried.is_passed { after >= before } else { after <= before });
        }
        assert_eq!(
            Rating::of(Kind::Words, rating.latest(1 + random.below(12))).now(),
            rating.now()
        );
    }
}

#[test]
fn a_first_pass_moves_a_rating_as_glickos_formula_does() {
    // From 1000 ± 350 against 1000 ± 100: g = 0.953, d² = 132,890, and the gain is 175.
    let tried = RatedTry { difficulty: 1000, is_passed: true, ..tries(&mut Random(0), 1)[0] };
    let now = Rating::of(Kind::Pegs, vec![tried]).now();
    assert_eq!((now.points, now.deviation), (1175, 252));
}

/// Returns how many of a thousand players, who gain so much Skill halfway, are told that they have changed.
fn told_of_a_change(games: usize, gain: u32) -> usize {
    let is_told = |&seed: &u64| {
        let mut random = Random(seed);
        let mut game = |place| {
            let skill = 30 + (0..3).map(|_| random.below(17) as u32).sum::<u32>();
            ReviewSummary {
                skill: skill + if place < games / 2 { 0 } else { gain },
                opener: 0,
                slips: Vec::new(),
            }
        };
        let all = Vec::from_iter((0..games).map(&mut game));
        Trend::of(&Vec::from_iter(&all)).unwrap().is_clear
    };
    (0..1000).filter(is_told).count()
}

#[test]
fn noise_is_called_a_change_one_time_in_twenty_and_a_large_gain_nearly_always() {
    for games in [8, 10, 14, 20] {
        assert!((30..=70).contains(&told_of_a_change(games, 0)), "{games}");
    }
    assert!(told_of_a_change(20, 16) > 950);
}

#[test]
fn the_habit_that_has_shrunk_most_is_named() {
    let game = |habits: &[Habit]| {
        let slips = habits.iter().map(|&habit| Slip { turn: 1, cost: 20, habit }).collect();
        ReviewSummary { skill: 70, opener: 0, slips }
    };
    let (early, late) = (game(&[Habit::Trap, Habit::Blunt]), game(&[Habit::Blunt, Habit::Opener]));
    let trend = Trend::of(&[[&early; 5], [&late; 5]].concat()[1..]).unwrap();
    assert_eq!((trend.games, trend.is_clear, trend.shrunk), (4, false, Some((Habit::Trap, 3, 0))));
    assert_eq!(Trend::of(&[&early; 7]), None);
    assert_eq!(Trend::of(&[&early; 8]).unwrap().shrunk, None);
}
