//! Par, perfect halving, and the number line that follows it.

use crate::support::{config, round};
use hunch::page::screens::play::view::NumberLine;
use hunch::play::halving::{is_perfect, par};
use hunch::scoring::fitting_range;
use hunch::text::Text;
use proptest::prelude::*;

#[test]
fn halving_is_praised_and_never_over_par() {
    let mut most = 0;
    for secret in 1..=1000 {
        let mut round = round("numbers", &format!("max=1000&secret={secret}"), &[]);
        while !round.is_over() {
            let range = fitting_range(1000, round.turns());
            round = round.replay(&[&range.start().midpoint(*range.end()).to_string()]).unwrap();
        }
        assert_eq!((is_perfect(&round), par(&round)), (secret != 500, Some(10)), "{secret}");
        most = most.max(round.turns().len());
    }
    assert_eq!(most, 10);
}

#[test]
fn a_win_is_scored_against_par() {
    for (guesses, score, margin, perfect) in [
        (&["2", "3"][..], "2 (par 2)", "on par", true),
        (&["3"], "1 (par 2)", "1 under par", false),
        (&["1", "2", "3"], "3 (par 2)", "1 over par", false),
    ] {
        let (round, text) = (round("numbers", "max=3&secret=3", guesses), Text::ENGLISH);
        assert_eq!(
            (&*text.taken(round.setup(), hunch::play::Taken::of(&round)), &*text.margin(&round)),
            (score, margin)
        );
        assert_eq!(text.headline(&round).ends_with("Perfect halving!"), perfect);
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn the_line_shows_what_is_left_and_little_else(
        (below, width, above) in (0..500_000u32, 0..20u32, 0..5u32),
    ) {
        let (least, most) = (below + 1, below + (1 << width));
        let line = NumberLine::around(&(least..=most), most + above);
        prop_assert!(line.shows(least) && line.shows(most) && line.last <= most + above);
        prop_assert!(line.count() <= 2 * (1 << width) + 4);
        prop_assert!(line.ticks().all(|tick| line.shows(tick)));
        prop_assert!((1..=12).contains(&line.ticks().count()));
    }
}
