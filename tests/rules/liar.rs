//! The liar: one false clue at most, and a limit within which the coach always wins.

use crate::support::{config, round};
use crate::sweeps::stride;
use hunch::Status;
use hunch::coach::modes::liar_advice;
use hunch::play::liar::{Suspects, best_guess, turns_needed};
use hunch::scoring::{Clue, Code};
use hunch::text::Text;
use proptest::prelude::*;

/// Follows the coach to the end, within the default limit, and checks that it has won.
fn coach_wins(max: u32, secret: u32, lie: u32) {
    let query = format!("mode=liar&max={max}&secret={secret}&lie={lie}");
    let mut round = round("numbers", &query, &[]);
    while !round.is_over() {
        round.record(Code::from_number(best_guess(max, round.turns()))).unwrap();
    }
    assert_eq!(round.status(), Status::Won, "{query}");
}

#[test]
fn the_coach_wins_for_every_secret_and_lie_in_every_range_up_to_130() {
    for max in (2..=130).step_by(stride()) {
        for secret in 1..=max {
            (0..=turns_needed(max, 0)).for_each(|lie| coach_wins(max, secret, lie));
        }
    }
}

#[test]
fn the_coach_wins_in_the_largest_range_of_each_limit() {
    let tightest = (8..=25).map(|turns| ((1 << turns) / (turns + 1)).min(1_000_000));
    for max in tightest {
        for secret in (0..=60).step_by(stride()).map(|step| 1 + (max - 1) * step / 60) {
            (0..=turns_needed(max, 0)).for_each(|lie| coach_wins(max, secret, lie));
        }
    }
}

#[test]
fn default_limits_never_change() {
    assert_eq!([2, 100, 1000, 1_000_000].map(|max| turns_needed(max, 0)), [3, 11, 14, 25]);
}

#[test]
fn the_lie_is_shown_only_at_the_end_and_a_right_guess_is_admitted() {
    let game = |guesses| round("numbers", "mode=liar&secret=42&lie=2", guesses);
    let clues: Vec<_> = game(&["50", "50", "42"]).turns().iter().map(|turn| turn.clue).collect();
    assert_eq!(clues, [Clue::High, Clue::Low, Clue::Correct]);
    assert_eq!(game(&["50", "50"]).revealed_lie(), None);
    assert_eq!(game(&["50", "50", "42"]).revealed_lie(), Some(1));
    assert!(Text::ENGLISH.headline(&game(&["50", "42"])).ends_with("I never lied."));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_coach_wins_in_any_range(max in 2..=1_000_000u32, pick in any::<u32>(), lie in 0..26u32) {
        coach_wins(max, 1 + pick % max, lie);
    }

    #[test]
    fn the_suspects_are_the_numbers_with_at_most_one_false_clue(
        (secret, lie) in (1..=40u32, 0..8u32),
        guesses in prop::collection::vec(1..=40u32, 0..8),
    ) {
        let mut round = round("numbers", &format!("mode=liar&max=40&secret={secret}&lie={lie}"), &[]);
        for guess in guesses.into_iter().filter(|&guess| guess != secret) {
            round.record(Code::from_number(guess)).unwrap();
        }
        let turns = round.turns();
        let with_lies = |lies| -> Vec<u32> {
            let fits = |&number: &u32| {
                let number = Code::from_number(number);
                let wrong = turns.iter().filter(|turn| Clue::order(&turn.guess, &number) != turn.clue);
                wrong.count() == lies && turns.iter().all(|turn| turn.guess != number)
            };
            (1..=40).filter(fits).collect()
        };
        let Suspects { truthful, lied_about } = Suspects::after(40, turns);
        prop_assert_eq!(truthful.collect::<Vec<_>>(), with_lies(0));
        prop_assert_eq!(lied_about.into_iter().flatten().collect::<Vec<_>>(), with_lies(1));
        let count = with_lies(0).len() + with_lies(1).len();
        prop_assert_eq!(liar_advice(*round.game(), 40, turns).remaining.count as usize, count);
    }
}
