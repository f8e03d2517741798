//! Hints and reviews on several boards.

use crate::support::{ask, code};
use crate::sweeps::stride;
use hunch::coach::Coach;
use hunch::coach::protocol::{Advice, Certainty, Finding, Grade, Nudge, Outlook, Request};
use hunch::coach::solve::autoplay::Autoplayer;
use hunch::play::Situation;
use hunch::{Puzzle, Round, Status};

const FOUR: &str = "secrets=those.crane.moist.light";

fn round(game: &str, query: &str, guesses: &[&str]) -> Round {
    Round::new(Puzzle::parse(game, query).unwrap()).replay(guesses).unwrap()
}

fn advice(round: &Round, chosen: usize) -> Advice {
    match ask(Request::hint(Situation::of_boards(round, false), chosen)) {
        Finding::Advice(advice) => advice,
        other => panic!("{other:?}"),
    }
}

fn certainty(advice: &Advice) -> Certainty {
    match advice.best.as_ref().unwrap().outlook {
        Some(Outlook::Expect { certainty, .. }) => certainty,
        ref other => panic!("{other:?}"),
    }
}

#[test]
fn a_secret_that_is_known_is_played_first() {
    let advice = advice(&round("words", FOUR, &["nacre"]), 0);
    assert!(advice.remaining.count > 1);
    assert_eq!((advice.nudge, advice.best.unwrap().guess), (Nudge::OtherBoard(1), code("crane")));
}

#[test]
fn the_outlook_is_proven_only_when_every_secret_is_known() {
    let pegs = |guesses| certainty(&advice(&round("pegs", "secrets=0123.1023", guesses), 0));
    assert_eq!(pegs(&["0011"]), Certainty::Estimated);
    assert_eq!(pegs(&["0011", "0455", "4155", "4425", "4453", "1444"]), Certainty::Proven);
}

#[test]
fn a_hint_rests_on_the_clues_and_not_on_the_secrets() {
    let best = |query| advice(&round("words", query, &["slate"]), 0).best;
    assert_eq!(best("secrets=crony.bring"), best("secrets=chirp.frond"));
}

#[test]
fn a_review_finds_no_fault_in_the_coachs_own_game_and_does_in_a_wild_one() {
    let review = |round: &Round| match ask(Request::review(round, false).unwrap()) {
        Finding::Review(review) => review,
        other => panic!("{other:?}"),
    };
    let games = [("pegs", "secrets=0123.4415", "0000"), ("words", FOUR, "fuzzy")];
    for (game, query, wild) in games.into_iter().step_by(stride()) {
        let own = Autoplayer::new(Coach::default(), |hint| hint.guess)
            .play(Puzzle::parse(game, query).unwrap());
        assert_eq!(own.status(), Status::Won);
        let found = review(&own);
        assert_eq!(found.balance().unwrap().skill_score, 100, "{query}");
        let guesses =
            |turns: &[hunch::scoring::Turn]| turns.iter().map(|it| it.guess).collect::<Vec<_>>();
        assert_eq!(guesses(&found.coached.unwrap()), guesses(own.turns()));

        let secrets = own.puzzle().secrets();
        let played: Vec<_> =
            [wild].into_iter().chain(secrets.iter().map(|it| it.as_str())).collect();
        let found = review(&round(game, query, &played));
        assert!(found.turns[0].graded_guess().unwrap().grade >= Grade::Mistake, "{query}");
    }
}
