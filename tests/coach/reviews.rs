//! Reviews add up, and say how far they can be trusted.

use crate::support::{ask, code, numbers, pegs, setup, turns, words};
use hunch::coach::messages::{Finding, Request, Review};
use hunch::games::Game;
use hunch::rules::Rule::{Hard, Normal, Strict};

/// Reads a figure as whole ten-thousandths of a guess.
fn figure(text: &str) -> i64 {
    text.replace('.', "").parse().unwrap()
}

/// Reviews a game, and checks that guesses taken and still needed = par + costs − luck.
fn review(game: Game, guesses: &str, secret: &str) -> Review {
    let played = turns(game, guesses, secret);
    let Finding::Review(review) = ask(Request::Review(setup(game), played.clone(), code(secret)))
    else {
        panic!("no review");
    };
    assert_eq!(review.verdicts.len(), played.len());
    let mut owed = figure(&review.par);
    for verdict in &review.verdicts {
        assert!(figure(&verdict.cost) >= 0);
        assert_eq!(verdict.better.is_some(), figure(&verdict.cost) > 0);
        assert_eq!(verdict.groups.iter().filter(|group| group.1).count(), 1);
        let is_unremarked = verdict.fortune == "No luck either way.";
        assert_eq!(is_unremarked, figure(&verdict.luck).abs() < 50, "the words must add up too");
        owed += figure(&verdict.cost) - figure(&verdict.luck) - 10_000;
    }
    if guesses.ends_with(secret) {
        assert_eq!(owed, 0, "{review:?}");
    } else {
        let stated = review.summary.split(" taken and ").nth(1).unwrap().split(' ').next().unwrap();
        assert!(owed >= 10_000 && (figure(stated) * 100 - owed).abs() <= 50, "{review:?}");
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
    assert_eq!(figure(&review.par), (5625.0_f64 / 1296.0 * 10_000.0).round() as i64);
    assert!(review.summary.contains("(proven)."), "{review:?}");
    assert_eq!(review.verdicts[2].cost, "1.0000", "a repeated guess wastes exactly one turn");
}

#[test]
fn halving_costs_nothing() {
    let review = review(numbers(100), "50 25 12", "12");
    assert_eq!((&*review.par, review.cost), ("5.8000", 0));
    assert!(review.verdicts.iter().all(|verdict| verdict.skill == "Best move (proven)."));
}

#[test]
fn only_what_is_proven_is_called_so() {
    let found = review(words(Normal), "crane moist those", "those");
    assert!(found.summary.contains("(best found)."), "{found:?}");
    assert!(found.verdicts[2].skill.ends_with("(proven)."));
    for rule in [Normal, Strict] {
        let large = review(pegs(6, 10, true, rule), "001122 918273", "918273");
        assert!(large.summary.contains("(estimated)."));
    }
    assert!(review(numbers(1_000_000), "7 7 999999", "500").summary.contains("(proven)."));
}
