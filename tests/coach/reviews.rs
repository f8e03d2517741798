//! Reviews add up, and say how far they can be trusted.

use crate::support::{ask, code, numbers, pegs, setup, turns, words};
use hunch::coach::findings::{Certainty, Guesses, Judgement, Review, Summary, Verdict};
use hunch::coach::messages::{Finding, Request};
use hunch::games::Game;
use hunch::games::Strictness::{Hard, Normal, Strict};
use hunch::text::Text;

/// Returns a review's par, and how far it can be trusted.
fn par(review: &Review) -> (Guesses, Certainty) {
    let Summary::Balance { par, certainty, .. } = review.summary else { panic!("{review:?}") };
    (par, certainty)
}

/// Returns what a guess cost, and how far that can be trusted.
fn cost(verdict: &Verdict) -> (Guesses, Certainty) {
    let Judgement::Weighed { cost, certainty, .. } = verdict.judgement else {
        panic!("{verdict:?}")
    };
    (cost, certainty)
}

/// Reviews a game, and checks that guesses taken and still needed = par + costs − luck.
fn review(game: Game, guesses: &str, secret: &str) -> Review {
    let played = turns(game, guesses, secret);
    let Finding::Review(review) = ask(Request::Review(setup(game), played.clone(), code(secret)))
    else {
        panic!("no review");
    };
    assert_eq!(review.verdicts.len(), played.len());
    let mut owed = par(&review).0.0;
    for verdict in &review.verdicts {
        let (Guesses(cost), luck) = (cost(verdict).0, verdict.luck.unwrap());
        assert!(cost >= 0);
        assert_eq!(verdict.better.is_some(), cost > 0);
        assert_eq!(verdict.narrowing.groups.iter().filter(|group| group.1).count(), 1);
        let is_unremarked = Text::ENGLISH.luck(luck) == "No luck either way.";
        assert_eq!(is_unremarked, luck.0.abs() < 50, "the words must add up too");
        owed += cost - luck.0 - Guesses::ONE.0;
    }
    let Summary::Balance { owed: stated, .. } = review.summary else { panic!("{review:?}") };
    if guesses.ends_with(secret) {
        assert_eq!((owed, stated), (0, None), "{review:?}");
    } else {
        assert!(owed >= Guesses::ONE.0 && stated == Some(Guesses(owed)), "{review:?}");
        let needed = format!(" taken and {} ", Text::ENGLISH.decimal(Guesses(owed), 2));
        assert!(Text::ENGLISH.summary(&game, &review).contains(&needed), "{review:?}");
    }
    review
}

#[test]
fn words_add_up_whether_won_lost_or_given_up() {
    review(words(Normal), "crane moist those", "those");
    review(words(Normal), "those", "those");
    review(words(Normal), "might fight sight tight night right", "light");
    review(words(Hard), "crane slate", "plate");
    review(words(Strict), "crane slate plate", "plate");
    review(words(Normal), "", "those");
}

#[test]
fn an_uncommon_secret_adds_up() {
    review(words(Normal), "crane aargh aarti", "aarti");
    review(words(Normal), "crane zzzzz", "zzzzz");
}

#[test]
fn classic_pegs_has_a_proven_par() {
    let review = review(pegs(4, 6, true, Normal), "0000 0123 0123 4455 1234", "1234");
    assert_eq!(par(&review), (Guesses(43_403), Certainty::Proven), "5,625 over 1,296 secrets");
    assert_eq!(
        cost(&review.verdicts[2]).0,
        Guesses::ONE,
        "a repeated guess wastes exactly one turn"
    );
}

#[test]
fn halving_costs_nothing() {
    let review = review(numbers(100), "50 25 12", "12");
    assert_eq!(par(&review).0, Guesses(58_000));
    assert!(matches!(review.summary, Summary::Balance { cost: Guesses(0), .. }), "{review:?}");
    for verdict in review.verdicts {
        assert_eq!(
            Text::ENGLISH.judgement(&numbers(100), verdict.judgement),
            "Best move (proven)."
        );
    }
}

#[test]
fn only_what_is_proven_is_called_so() {
    let found = review(words(Normal), "crane moist those", "those");
    assert!(Text::ENGLISH.summary(&words(Normal), &found).contains("(best found)."), "{found:?}");
    assert_eq!(cost(&found.verdicts[2]).1, Certainty::Proven);
    for rule in [Normal, Strict] {
        let game = pegs(6, 10, true, rule);
        let large = review(game, "001122 918273", "918273");
        assert!(Text::ENGLISH.summary(&game, &large).contains("(estimated)."));
    }
    let largest = review(numbers(1_000_000), "7 7 999999", "500");
    assert!(Text::ENGLISH.summary(&numbers(1_000_000), &largest).contains("(proven)."));
}
