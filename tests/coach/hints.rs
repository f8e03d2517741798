//! What a hint says, and what it promises.

use crate::support::{
    advice, ask, ask_of, assert_replays, code, has_won, hinted, numbers, pegs, play_out, setup,
    start, turn, turns, word_list, words,
};
use crate::sweeps::stride;
use hunch::Dictionary;
use hunch::coach::Coach;
use hunch::coach::evaluate::book;
use hunch::coach::evaluate::candidates::sample;
use hunch::coach::protocol::{Advice, Difference, Finding, Recommendation, Request, Scope};
use hunch::coach::solve::strategy::Planner;
use hunch::games::Strictness::{Hard, Normal, Strict};
use hunch::games::words::Words;
use hunch::games::{Family, Game};
use hunch::play::{Mode, Random, Setup, Situation, Vocabulary};
use hunch::scoring::Turn;
use hunch::text::Text;

/// Returns the guess that some settled advice recommends.
fn best(advice: &Advice) -> Recommendation {
    advice.best.unwrap()
}

/// Returns, in English, why some advice recommends its guess.
fn why(game: Game, advice: &Advice) -> String {
    Text::ENGLISH.reasons(&game, advice.remaining, &best(advice))
}

#[test]
fn hints_count_the_secret_obey_the_rule_and_keep_a_sure_win() {
    let (mut random, dictionary) = (Random(5), Dictionary::default());
    let games = [words(Normal), words(Hard), words(Strict), numbers(100)];
    let more = [pegs(4, 6, true, Normal), pegs(4, 6, true, Strict), pegs(4, 7, false, Normal)];
    for game in games.into_iter().chain(more).flat_map(|game| [game; 3]) {
        let first = start(game);
        let secret = first.secrets[random.below(first.secrets.len())];
        let mut played =
            vec![turn(game, first.guesses[random.below(first.guesses.len())], &secret)];
        let mut was_sure = false;
        while played.last().unwrap().guess != secret {
            let (candidates, advice) = (first.after_all(&played), advice(setup(game), &played));
            assert!(candidates.is_possible(&secret));
            assert_eq!(advice.remaining.count as usize, candidates.secrets.len());
            assert_eq!(game.allow(&best(&advice).guess, &played, &dictionary), Ok(()));
            was_sure |= why(game, &advice).contains("is sure to win");
            played.push(turn(game, best(&advice).guess, &secret));
        }
        assert!(!was_sure || played.len() as u32 <= game.kind().usual_turns(), "{played:?}");
    }
}

#[test]
fn a_sure_win_is_kept_for_every_secret() {
    let game = words(Normal);
    let (played, tight) = (turns(game, "might", "light"), Setup { limit: Some(4), ..setup(game) });
    assert!(why(game, &advice(tight, &played)).contains("sure to win in the 3 guesses left"));
    for secret in start(game).after_all(&played).secrets.iter() {
        let mut played = played.clone();
        while played.last().unwrap().guess != *secret {
            played.push(turn(game, best(&advice(tight, &played)).guess, secret));
            assert!(played.len() <= 4);
        }
    }
}

#[test]
fn the_last_turn_gets_a_possible_secret_and_a_lost_cause_is_admitted() {
    for (game, guess, secret) in [
        (words(Normal), "fuzzy", "light"),
        (pegs(4, 6, true, Normal), "0000", "1234"),
        (numbers(100), "3", "70"),
    ] {
        let played = turns(game, guess, secret);
        let last = advice(Setup { limit: Some(2), ..setup(game) }, &played);
        assert!(start(game).after_all(&played).is_possible(&best(&last).guess));
        assert!(why(game, &last).contains("last turn"));
        let hopeless = advice(Setup { limit: Some(3), ..setup(game) }, &played);
        assert!(why(game, &hopeless).contains("No sure win"), "{hopeless:?}");
        assert!(!why(game, &hopeless).contains("sample"), "{hopeless:?}");
    }
}

#[test]
fn a_hint_gives_an_everyday_word_with_any_sharper_one_beside_it() {
    let (first, mut random, mut obscure) = (start(words(Normal)), Random(6), 0);
    for _ in 0..16 {
        let [guess, secret] = [(); 2].map(|()| first.secrets[random.below(first.secrets.len())]);
        let hint = best(&advice(setup(first.game), &[turn(first.game, guess, &secret)]));
        assert!(first.is_possible(&hint.guess), "{hint:?}");
        if let Some(sharper) = hint.alternative {
            assert!(!first.is_possible(&sharper.guess));
            assert!(matches!(sharper.difference, Difference::Saves(saved, _) if saved.0 > 0));
            obscure += 1;
        }
    }
    assert!(obscure > 0);
}

#[test]
fn against_the_adversary_a_hint_promises_no_luck() {
    let duel = Setup { mode: Mode::Adversary, limit: None, ..setup(numbers(100)) };
    assert_eq!(
        why(duel.game, &advice(duel, &[])),
        "The adversary can keep only 50 numbers against it."
    );
    let duel = Setup { game: words(Normal), ..duel };
    let found = advice(duel, &turns(duel.game, "slate", "crony"));
    assert_eq!(
        best(&found).guess,
        code("crony"),
        "it leaves fewer than BROND, the best on average"
    );
    assert_eq!(why(duel.game, &found), "The adversary can keep only 25 words against it.");
}

#[test]
fn a_conflict_names_only_clues_that_it_needs() {
    let (first, mut random, mut conflicts) = (start(pegs(4, 6, true, Normal)), Random(7), 0);
    let mut pick = || first.secrets[random.below(first.secrets.len())];
    for _ in 0..40 {
        let played: Vec<Turn> = (0..5).map(|_| turn(first.game, pick(), &pick())).collect();
        let fits = |some: &[u32]| {
            let some: Vec<Turn> = some.iter().map(|&index| played[index as usize]).collect();
            !first.after_all(&some).secrets.is_empty()
        };
        let Finding::Conflict(culprits) =
            ask(Request::Hint(Situation::new(setup(first.game), played.clone())))
        else {
            assert!(fits(&[0, 1, 2, 3, 4]));
            continue;
        };
        assert!(!fits(&culprits));
        assert!(
            (0..culprits.len()).all(|at| fits(&[&culprits[..at], &culprits[at + 1..]].concat()))
        );
        conflicts += 1;
    }
    assert!(conflicts > 10);
}

#[test]
fn the_wider_list_is_used_only_when_no_everyday_word_fits() {
    let game = words(Normal);
    let wide = advice(setup(game), &turns(game, "aargh", "aarti"));
    assert!(Text::ENGLISH.nudge(&game, &wide).contains("No usual answer fits"), "{wide:?}");
    assert!(
        Text::ENGLISH.listing(&game, &wide.listing, wide.remaining.count).contains("AARTI"),
        "{wide:?}"
    );
    assert_eq!(advice(setup(game), &turns(game, "might", "light")).remaining.scope, Scope::Secrets);
    let any = advice(Setup { vocabulary: Vocabulary::Accepted, ..setup(game) }, &[]);
    assert_eq!(any.remaining.count as usize, start(game).guesses.len());
}

#[test]
fn the_largest_games_get_honest_advice() {
    for (game, guess, secret, label) in [
        (pegs(6, 10, true, Normal), "001122", "918273", "from a sample"),
        (pegs(6, 10, true, Strict), "001122", "918273", "from a sample"),
        (pegs(6, 10, false, Normal), "012345", "918273", "from a sample"),
        (numbers(1_000_000), "10", "777777", "proven"),
    ] {
        for played in [Vec::new(), turns(game, guess, secret)] {
            let advice = advice(setup(game), &played);
            assert!(why(game, &advice).contains(label), "{advice:?}");
            assert_eq!(why(game, &advice).contains("No sure win"), label == "proven");
            assert_eq!(game.read(best(&advice).guess.as_str()), Ok(best(&advice).guess));
            assert!(played.iter().all(|turn| game.may_follow(&best(&advice).guess, turn)));
        }
    }
}

#[test]
fn a_new_question_cancels_the_last() {
    let mut coach = Coach::default();
    assert!(
        coach
            .answer(Request::Hint(Situation::new(setup(pegs(4, 6, true, Normal)), vec![])))
            .unwrap()
            .percent
            < 100
    );
    assert_eq!(
        coach.answer(Request::Hint(Situation::new(setup(numbers(9)), vec![]))).unwrap().percent,
        100
    );
    assert_eq!(coach.answer(Request::Continue), None);
}

#[test]
fn the_largest_games_give_their_count_before_a_guess() {
    let mut coach = Coach::default();
    let first =
        coach.answer(Request::Hint(Situation::new(setup(numbers(1_000_000)), vec![]))).unwrap();
    let Finding::Advice(early) = first.finding else { panic!("no advice") };
    assert_eq!((early.remaining.count, early.best), (1_000_000, None));
    assert_eq!(best(&advice(setup(numbers(1_000_000)), &[])).guess.number(), 500_000);
}

#[test]
fn following_the_hints_always_wins_and_is_within_a_thousandth_of_the_book() {
    for rule in [Normal, Hard, Strict].into_iter().step_by(stride()) {
        let (candidates, mut planner) = (start(words(rule)), Planner::new(1, &|_| {}));
        let secrets: Vec<_> = candidates.secrets.iter().copied().step_by(stride()).collect();
        let tried = candidates.with_secrets(secrets.into());
        let lost = planner.follow_hints(
            Situation::new(setup(candidates.game), Vec::new()),
            &tried,
            Recommendation::sharpest,
        );
        assert_eq!(lost, []);
        assert_replays(&tried, &planner.lines, 6);
        // The book counts every secret, so only the whole sweep can exceed it.
        let booked = book::openers(&candidates, 6)[0].outcome;
        assert!(planner.total() as u32 * 1000 <= booked.total * 1001, "{rule:?}");
        assert!(
            best(&advice(setup(candidates.game), &[])).alternative.is_some()
                || candidates.is_possible(&planner.lines[0][0])
        );
    }
}

#[test]
fn long_words_are_searched_from_the_first_guess() {
    for (length, strictness) in [(6, Normal), (8, Hard), (11, Strict)] {
        let (game, mut coach) =
            (Game::Words(Words { length, strictness, ..Words::USUAL }), Coach::default());
        let mut dictionary = Dictionary::default();
        dictionary.insert(length, word_list(length));
        coach.learn(length, word_list(length));
        for secret in sample(&dictionary.words(length).secrets, 3) {
            let played = play_out(Situation::new(setup(game), Vec::new()), secret, |now| {
                let Finding::Advice(advice) = ask_of(&mut coach, Request::Hint(now.clone())) else {
                    panic!("no advice")
                };
                let reasons = why(game, &advice);
                assert!(!reasons.contains("sample") && !reasons.contains("estimated"), "{reasons}");
                assert_eq!(game.allow(&best(&advice).guess, &now.turns, &dictionary), Ok(()));
                best(&advice).guess
            });
            assert!(has_won(&played, secret) && played.turns.len() <= 4);
        }
    }
}

#[test]
fn rarer_words_that_fit_are_counted_beside_the_everyday_ones() {
    let (game, text) = (words(Normal), Text::ENGLISH);
    let played = turns(game, "crate opsin", "roses");
    let fitting = start(game)
        .guesses
        .iter()
        .filter(|it| played.iter().all(|turn| game.scoring().fits(turn, it)))
        .count();
    for has_external_secret in [false, true] {
        let situation =
            Situation { setup: setup(game), has_external_secret, turns: played.clone() };
        let Finding::Advice(advice) = ask(Request::Hint(situation)) else { panic!("no advice") };
        assert_eq!((advice.remaining.count + advice.remaining.rarer) as usize, fitting);
        assert!(fitting > 1 && !why(game, &advice).contains("only word"), "{advice:?}");
    }
    let one = advice(setup(game), &turns(game, "crane sight blimp tweak", "fight"));
    assert_eq!(text.remaining(&game, one.remaining), "1 everyday word, and 2 rarer ones");
    assert_eq!(why(game, &one), "It is the only everyday word that fits.");
    let only = advice(setup(game), &turns(game, "crane fifth", "fight"));
    assert_eq!(text.remaining(&game, only.remaining), "1 word still possible");
    assert_eq!(why(game, &only), "It is the only word that fits.");
}

#[test]
fn the_assistant_solves_answers_that_are_not_among_our_secrets() {
    let (list, mut coach) = (word_list(5), Coach::default());
    for word in ["began", "drove", "swept", "tried", "using", "woken"].map(code) {
        assert!(list.likely.contains(&word) && !list.has_secret(&word), "{word}");
    }
    let others: Vec<_> = list.likely.iter().copied().filter(|it| !list.has_secret(it)).collect();
    let start = Situation::external(setup(words(Normal)), Vec::new());
    for secret in sample(&others, 60 / stride()) {
        let played = play_out(start.clone(), secret, |now| hinted(&mut coach, now));
        assert!(has_won(&played, secret), "{secret}");
    }
}

#[test]
fn the_assistant_solves_every_ordinary_plural_and_past_form_within_six() {
    let (list, start) = (word_list(5), start(words(Normal)));
    for word in ["fixed", "freed", "wowed", "boats", "jacks"].map(code) {
        assert!(list.forms.contains(&word) && !list.likely.contains(&word), "{word}");
    }
    let forms = list.forms.iter().copied().filter(|it| list.likely.binary_search(it).is_err());
    let forms = start.with_secrets(Vec::from_iter(forms.step_by(stride())).into());
    let game = Situation::external(setup(start.game), Vec::new());
    assert_eq!(Planner::new(1, &|_| {}).follow_hints(game, &forms, |hint| hint.guess), []);
}

#[test]
fn plurals_are_everyday_words_though_not_usual_answers() {
    let (game, text) = (words(Normal), Text::ENGLISH);
    let now = Situation::external(setup(game), turns(game, "crane moist", "boats"));
    let Finding::Advice(found) = ask(Request::Hint(now.clone())) else { panic!("no advice") };
    let now = Situation { turns: turns(game, "crane moist guild", "boats"), ..now };
    let Finding::Advice(last) = ask(Request::Hint(now)) else { panic!("no advice") };
    assert!(text.nudge(&game, &found).contains("everyday words, though not usual answers"));
    assert_eq!(text.listing(&game, &found.listing, 3), "BOATS GOATS TOADS");
    assert_eq!(best(&last).guess, code("boats"));
}

#[test]
fn words_with_the_same_letters_may_differ_in_how_often_they_have_them() {
    let game = words(Normal);
    let nudge = |guesses, secret| {
        Text::ENGLISH.nudge(&game, &advice(setup(game), &turns(game, guesses, secret)))
    };
    assert!(nudge("dummy grant", "yummy").ends_with("Test how often M and Y come."));
    assert!(nudge("glean crown", "angle").ends_with("Test where E and L go."));
}

#[test]
fn the_liars_last_number_is_called_the_only_one() {
    let liar = Setup::new(numbers(4), Mode::Liar);
    let found = advice(liar, &turns(liar.game, "3 3", "4"));
    assert_eq!((found.remaining.count, best(&found).guess), (1, code("4")));
    assert_eq!(why(liar.game, &found), "It is the only number that fits.");
    assert_eq!(Text::ENGLISH.nudge(&liar.game, &found), "Your clues are enough to work it out.");
}

#[test]
fn a_riddles_hint_tells_something_new_and_not_the_answer() {
    let riddle = Setup::new(words(Normal), Mode::Riddle(hunch::play::Level::Easy));
    for (given, secret, nudge) in [
        ("tacky chomp unfed build", "those", "The 4th letter is S."),
        ("whose chose", "those", "Only the 1st letter is unknown."),
        ("ethos shote", "those", "Every letter of it is on the board."),
    ] {
        let found = advice(riddle, &turns(riddle.game, given, secret));
        let said = Text::ENGLISH.nudge(&riddle.game, &found);
        assert!(found.remaining.count == 1 && said.starts_with(nudge), "{given}: {said} {found:?}");
    }
}
