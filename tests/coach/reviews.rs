//! Reviews add up, say how far they can be trusted, and give reasons that a player can check.

use crate::support::{ask_of, code, numbers, pegs, review_by, setup, turns, words};
use hunch::coach::Coach;
use hunch::coach::protocol::{
    Certainty, Grade, GradedGuess, Guesses, Lesson, Owed, Remark, Request, Review,
};
use hunch::games::Game;
use hunch::games::Strictness::{Hard, Normal, Strict};
use hunch::play::{Habit, Situation};
use hunch::text::Text;

/// Returns what a review makes of one turn.
fn turn(review: &Review, index: usize) -> &GradedGuess {
    review.turns[index].graded_guess().unwrap()
}

/// Returns the figures in some text, in hundredths.
fn hundredths(text: &str) -> Vec<i64> {
    let figures =
        text.split([' ', ',', ';']).filter_map(|it| it.trim_end_matches('.').parse().ok());
    figures.map(|figure: f64| (figure * 100.0).round() as i64).collect()
}

/// Reviews a game, and checks that guesses taken and owed = par + costs − luck, as written too.
fn review(game: Game, guesses: &str, secret: &str) -> Review {
    let played = Situation::new(setup(game), turns(game, guesses, secret));
    let review = review_by(&mut Coach::default(), &played, code(secret));
    let balance = review.balance().unwrap();
    assert_eq!(review.turns.len(), played.turns.len());
    let mut owed = balance.par.0;
    for reviewed in &review.turns {
        let found = reviewed.graded_guess().unwrap();
        assert!(found.cost.0 >= 0);
        let is_judged = found.remark != Remark::Unjudged;
        assert_eq!(found.offer.is_some(), found.grade > Grade::Best && is_judged);
        assert!(reviewed.narrowing.groups.iter().filter(|group| group.1).count() <= 1);
        owed += found.cost.0 - reviewed.luck.unwrap().0 - Guesses::ONE.0;
    }
    match balance.owed {
        None => assert!(owed == 0 && guesses.ends_with(secret), "{review:?}"),
        Some(Owed::Loss(loss)) => assert_eq!(owed, i64::from(loss) * Guesses::ONE.0),
        Some(Owed::Needed(needed)) => assert!(owed == needed.0 && needed >= Guesses::ONE),
    }

    let summary = Text::ENGLISH.summary(&game, &review, false);
    let [par, cost, luck, sum @ ..] = &hundredths(&summary)[..] else { panic!("{summary}") };
    let luck = if summary.contains("bad luck") { -luck } else { *luck };
    assert_eq!(par + cost - luck, sum.iter().sum::<i64>(), "{summary}");
    let rounded = review.rounded_turns();
    assert_eq!(rounded.iter().map(|it| it.0.0).sum::<i64>(), 100 * cost);
    assert_eq!(rounded.iter().map(|it| it.1.0).sum::<i64>(), 100 * luck);
    review
}

/// Returns, in English, the reason for one turn's grade.
fn reason(game: Game, review: &Review, index: usize) -> String {
    Text::ENGLISH.graded_guess(&game, turn(review, index))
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
    let unknown = review(words(Hard), "crane zzzzy fuzzy", "zzzzz");
    assert!(unknown.coached.unwrap().iter().all(|turn| turn.guess != code("zzzzz")));
}

#[test]
fn classic_pegs_has_a_proven_par() {
    let review = review(pegs(4, 6, true, Normal), "0000 0123 0123 4455 1234", "1234");
    let balance = review.balance().unwrap();
    assert_eq!(
        (balance.par, balance.certainty),
        (Guesses(43_403), Certainty::Proven),
        "5,625 ÷ 1,296"
    );
    assert_eq!(turn(&review, 2).cost, Guesses::ONE, "a repeated guess wastes exactly one turn");
    assert_eq!(turn(&review, 2).grade, Grade::Blunder);
}

#[test]
fn halving_costs_nothing() {
    let review = review(numbers(100), "50 25 12", "12");
    let balance = review.balance().unwrap();
    assert_eq!((balance.par, balance.skill_score), (Guesses(58_000), 100));
    assert_eq!(balance.lesson, Lesson::Flawless);
    for found in (0..3).map(|index| turn(&review, index)) {
        assert_eq!((found.grade, found.cost), (Grade::Best, Guesses(0)));
        assert_eq!(found.certainty, Certainty::Proven);
    }
}

#[test]
fn only_what_is_proven_is_called_so() {
    let found = review(words(Normal), "crane moist those", "those");
    assert!(
        Text::ENGLISH.summary(&words(Normal), &found, false).contains("(best found)."),
        "{found:?}"
    );
    assert_eq!(turn(&found, 2).certainty, Certainty::Proven);
    for rule in [Normal, Strict] {
        let game = pegs(6, 10, true, rule);
        let large = review(game, "001122 918273", "918273");
        assert!(Text::ENGLISH.summary(&game, &large, false).contains("(estimated)."));
    }
    let largest = review(numbers(1_000_000), "7 7 999999", "500");
    assert!(Text::ENGLISH.summary(&numbers(1_000_000), &largest, false).contains("(proven)."));
}

#[test]
fn on_the_last_turn_only_a_word_that_fits_will_do() {
    let (game, before) = (words(Normal), "fuzzy vivid queen sorry catch");
    let tried = review(game, &format!("{before} batch"), "watch");
    assert_eq!((turn(&tried, 5).grade, turn(&tried, 5).coached), (Grade::Best, code("batch")));
    let probed = review(game, &format!("{before} blimp"), "watch");
    assert_eq!(turn(&probed, 5).grade, Grade::Blunder);
    assert!(reason(game, &probed, 5).ends_with("That threw away your last chance of winning."));
}

#[test]
fn a_trap_is_named_with_its_words_and_the_way_out() {
    let (game, text) = (words(Normal), Text::ENGLISH);
    let review = review(game, "adieu sorry catch match watch", "watch");
    assert!(text.aftermath(&game, &review.turns[2], false).contains("BATCH, HATCH, LATCH"));
    assert!(reason(game, &review, 3).contains("_ATCH"), "{}", reason(game, &review, 3));
    assert!(reason(game, &review, 3).contains("sure win"));
    let offer = turn(&review, 3).offer.as_ref().unwrap();
    assert_eq!((offer.guess, offer.is_obscure), (code("blimp"), false));
    assert!(text.merit(&game, &offer.merit).contains("B, L, M and P"));
    assert_eq!(review.balance().unwrap().lesson, Lesson::Slip(3, Habit::Trap));
}

#[test]
fn walking_into_a_trap_is_named_under_a_rule_and_staying_in_it_is_not_faulted() {
    let game = words(Hard);
    let review = review(game, "stare faint match catch patch watch", "watch");
    assert!(reason(game, &review, 2).contains("risked a trap: 6 words fit _ATCH"));
    assert_eq!(turn(&review, 3).grade, Grade::Best);
    assert!(reason(game, &review, 3).contains("the rule made you"));
}

#[test]
fn a_reason_claims_only_what_the_clues_had_shown() {
    let game = words(Normal);
    let review = review(game, "adieu store power mover joker boxer", "foyer");
    assert!(!reason(game, &review, 2).contains("knew"), "R had only been marked as misplaced");
    assert!(reason(game, &review, 3).contains("You already knew where O, E and R go"));
    assert_eq!(review.balance().unwrap().lesson, Lesson::Slip(4, Habit::Trap));
}

#[test]
fn a_rarer_word_that_fits_is_no_blunder() {
    let game = words(Normal);
    let before = "sight blimp tweak";
    let found = review(game, &format!("{before} dight fight"), "fight");
    assert_eq!(turn(&found, 3).grade, Grade::Weak, "{:?}", turn(&found, 3));
    assert_eq!(turn(&found, 3).habit(), Some(Habit::RareWord));
    let last = review(game, &format!("{before} wrote about dight"), "fight");
    assert_eq!(turn(&last, 5).grade, Grade::Mistake);
    let winner = review(game, &format!("{before} dight"), "dight");
    assert!(!turn(&winner, 3).grade.is_fault());
}

#[test]
fn a_game_that_was_studied_is_scored_in_one_step_and_as_it_would_be_from_cold() {
    let (game, secret) = (words(Normal), code("those"));
    let played = Situation::new(setup(game), turns(game, "adieu stomp those", "those"));
    let mut coach = Coach::default();
    for taken in 1..3 {
        ask_of(&mut coach, Request::Study(played.rewound(taken)));
    }
    let first = coach.answer(Request::Review(played.clone(), secret)).unwrap();
    let cold = review_by(&mut Coach::default(), &played, secret);
    assert_eq!(
        (first.percent, first.finding),
        (100, hunch::coach::protocol::Finding::Review(cold))
    );
}

/// Returns, in English, the lesson of a game of Words.
fn lesson(guesses: &str, secret: &str) -> String {
    let game = words(Normal);
    let found = review(game, guesses, secret);
    let (happened, tip) = Text::ENGLISH.moral(&game, &found, &turns(game, guesses, secret));
    format!("{happened} {tip}")
}

#[test]
fn the_lesson_is_of_the_costliest_guess_and_names_its_position() {
    assert!(lesson("madly wiper ferer huger suber wormy", "outer").starts_with("Guess 5, SUBER"));
    let said = lesson("crane moist toads goats boats", "boats");
    assert!(!said.contains(" R,") && !said.contains(" N."), "{said}");
    assert!(
        lesson("adieu sorry catch match watch", "watch")
            .ends_with("BLIMP tests B, L, M and P at once.")
    );
}

#[test]
fn a_guess_is_not_faulted_once_no_listed_word_fits() {
    let found = review(words(Normal), "plead delta medal zelda", "zelda");
    assert_eq!(turn(&found, 2).remark, Remark::Unjudged);
    assert!(found.summary().unwrap().slips.iter().all(|slip| slip.turn < 2));
}

#[test]
fn the_coachs_game_follows_the_players_while_that_is_as_good() {
    let found = review(words(Normal), "slate fuzzy crony", "crony");
    let own = found.coached.unwrap();
    assert_eq!(own[0].guess, code("slate"));
    assert_eq!(own[1].guess, found.turns[1].graded_guess().unwrap().coached);
}

#[test]
fn a_guess_that_is_played_again_is_faulted_for_that() {
    let game = pegs(4, 6, true, Normal);
    assert!(reason(game, &review(game, "0011 0011", "0123"), 1).contains("told you nothing"));
}

#[test]
fn the_better_guess_that_is_offered_is_not_itself_a_fault() {
    let grade_fifth = |fifth: &str| {
        let game = words(Normal);
        let turns = turns(game, &format!("adieu sorry catch match {fifth}"), "watch");
        let played = Situation::external(setup(game), turns);
        turn(&review_by(&mut Coach::default(), &played, code("watch")), 4).clone()
    };
    let offered = grade_fifth("patch").offer.unwrap().guess;
    assert!(!grade_fifth(&offered.to_string()).grade.is_fault(), "{offered}");
}
