//! What every game must do, at every size and under every rule. A new game adds rows to `SETUPS`.

use crate::support::{Browser, config, play, record};
use hunch::challenge::Challenge;
use hunch::code::Code;
use hunch::games::pegs::Pegs;
use hunch::games::{Game, Kind};
use hunch::player::record::{Origin, Record};
use hunch::puzzle::Setup;
use hunch::query::Query;
use hunch::refusal::Refusal;
use hunch::route::Route;
use hunch::table::Table;
use hunch::{Dictionary, Puzzle, Round, Status, share};
use proptest::prelude::*;

/// Each game, its settings, and how many secrets it has if that is fixed.
const SETUPS: [(Kind, &str, Option<u32>); 12] = [
    (Kind::Words, "", None),
    (Kind::Words, "rule=hard&turns=1", None),
    (Kind::Words, "rule=strict", None),
    (Kind::Pegs, "", Some(1296)),
    (Kind::Pegs, "rule=strict", Some(1296)),
    (Kind::Pegs, "pegs=2&colours=2&repeats=0&turns=1", Some(2)),
    (Kind::Pegs, "pegs=6&colours=6&repeats=0", Some(720)),
    (Kind::Pegs, "pegs=6&colours=10&turns=100", Some(1_000_000)),
    (Kind::Numbers, "", Some(100)),
    (Kind::Numbers, "max=2&turns=1", Some(2)),
    (Kind::Numbers, "max=1000", Some(1000)),
    (Kind::Numbers, "max=1000000&turns=100", Some(1_000_000)),
];

fn setups() -> Vec<Setup> {
    let listed = SETUPS.map(|(kind, query, _)| Setup::read(kind, &Query::new(query)).unwrap());
    let presets =
        Pegs::PRESETS.map(|(_, pegs, turns)| Setup { game: Game::Pegs(pegs), limit: Some(turns) });
    listed.into_iter().chain(presets).collect()
}

/// Runs a check on a new round of each setup. The secret is the last one.
fn each_round(check: impl Fn(Round, &Dictionary)) {
    let dictionary = Dictionary::default();
    for setup in setups() {
        println!("{setup:?}");
        check(Round::new(Puzzle::deal(setup, &dictionary, &|bound| bound - 1)), &dictionary);
    }
}

/// Plays wrong guesses until `spare` turns are left, or the rule allows no other.
fn miss(round: &mut Round, spare: u32, dictionary: &Dictionary) {
    for index in 0..round.rules().secret_count(dictionary) - 1 {
        if round.turns_left() == Some(spare) {
            break;
        }
        let _ = round.play(round.rules().secret(index, dictionary).as_str(), dictionary);
    }
}

/// Returns a round whose limit is low enough that wrong guesses can reach it under any rule.
fn shortened(round: &Round) -> Round {
    let limit = round.setup().limit.min(Some(3));
    Round::new(Puzzle::new(Setup { limit, ..*round.setup() }, round.puzzle().secret))
}

fn win(round: &mut Round, dictionary: &Dictionary) {
    let secret = round.puzzle().secret;
    round.play(secret.as_str(), dictionary).unwrap();
}

#[test]
fn every_game_is_covered() {
    assert!(Kind::ALL.iter().all(|&kind| setups().contains(&Setup::usual(kind))));
}

#[test]
fn secrets_are_counted_sorted_distinct_and_playable() {
    let dictionary = Dictionary::default();
    for (setup, (.., count)) in setups().iter().zip(SETUPS) {
        assert!(count.is_none_or(|count| count == setup.game.rules().secret_count(&dictionary)));
    }
    each_round(|round, dictionary| {
        let (rules, mut previous) = (round.rules(), Code::default());
        for secret in (0..rules.secret_count(dictionary)).map(|at| rules.secret(at, dictionary)) {
            assert!(previous < secret);
            assert_eq!(round.check(secret.as_str(), dictionary), Ok(secret));
            previous = secret;
        }
    });
}

#[test]
fn the_secret_wins_and_ends_the_game() {
    each_round(|mut round, dictionary| {
        assert_eq!((round.status(), round.revealed()), (Status::Started, None));
        win(&mut round, dictionary);
        round.give_up();
        assert_eq!((round.status(), round.is_given_up()), (Status::Won, false));
        assert_eq!(round.revealed(), Some(round.puzzle().secret));
        let other = round.rules().secret(0, dictionary);
        assert_eq!(round.play(other.as_str(), dictionary), Err(Refusal::GameOver));
    });
}

#[test]
fn the_last_turn_can_win() {
    each_round(|round, dictionary| {
        let mut round = shortened(&round);
        miss(&mut round, 1, dictionary);
        assert_eq!(round.revealed(), None);
        win(&mut round, dictionary);
        assert_eq!((round.status(), round.turns_left()), (Status::Won, Some(0)));
    });
}

#[test]
fn running_out_loses_and_takes_no_more() {
    each_round(|round, dictionary| {
        let is_strict = round.game().rule() == hunch::rules::Rule::Strict;
        let mut round = if is_strict { shortened(&round) } else { round };
        miss(&mut round, 0, dictionary);
        assert_eq!(round.status(), Status::Lost);
        let secret = round.revealed().unwrap();
        assert_eq!(round.play(secret.as_str(), dictionary), Err(Refusal::GameOver));
        assert_eq!(Some(round.turns().len() as u32), round.setup().limit);
    });
}

#[test]
fn refusals_and_repeats_cost_nothing() {
    each_round(|round, dictionary| {
        let setup = Setup { limit: Some(2), ..*round.setup() };
        let mut round = Round::new(Puzzle::new(setup, round.puzzle().secret));
        let first = round.rules().secret(0, dictionary);
        round.play(first.as_str(), dictionary).unwrap();
        let before = round.clone();
        for text in ["", " ", "?", "é", "zzzzz", "999999999999"] {
            assert!(round.play(text, dictionary).unwrap_err().to_string().ends_with('.'));
        }
        let tried = Refusal::AlreadyTried(round.rules().spell(&first));
        assert_eq!(round.play(first.as_str(), dictionary), Err(tried));
        assert_eq!((round.status(), round), (Status::Playing, before));
    });
}

#[test]
fn a_game_survives_a_reload_after_every_move() {
    each_round(|round, dictionary| {
        let (browser, mut script) = (Browser::default(), shortened(&round));
        miss(&mut script, 0, dictionary);
        let (mut tab, kind) = (browser.tab(), script.game().kind());
        let mut table = Table::start(&mut tab, script.puzzle().clone());
        for turn in script.turns() {
            play(&mut table, &mut tab, &[turn.guess.as_str()]);
            assert_eq!(Table::free(&mut browser.tab(), kind).record, table.record);
        }
        assert_eq!(*table.round(), script);
    });
}

#[test]
fn a_link_carries_the_puzzle_and_the_guesses() {
    each_round(|mut round, dictionary| {
        miss(&mut round, 1, dictionary);
        win(&mut round, dictionary);
        for with_guesses in [false, true] {
            let rival = with_guesses.then(|| round.clone());
            let expected = Challenge { puzzle: round.puzzle().clone(), rival };
            assert_eq!(expected.check(dictionary), Ok(()));
            let link = share::challenge(&round, with_guesses, "");
            assert_eq!(Route::parse(&link), Ok(Route::Challenge(Box::new(expected))));
        }
    });
}

#[test]
fn shared_text_is_the_same_for_any_secret() {
    each_round(|round, dictionary| {
        let text = |secret| {
            let mut round = Round::new(Puzzle::new(*round.setup(), secret));
            win(&mut round, dictionary);
            share::result(&Record { round, ..record(1, &[]) }, Some("https://example.org/"))
        };
        assert_eq!(text(round.puzzle().secret), text(round.rules().secret(0, dictionary)));
    });
}

#[test]
fn shared_text_draws_the_clues() {
    let text = |game, query, guesses| {
        let round = crate::support::round(game, query, guesses);
        share::result(&Record { round, ..record(1, &[]) }, None)
    };
    assert_eq!(
        text("words", "secret=leper&turns=1", &["slate"]),
        "Hunch Words · 5 letters · X/1\n· ◎ · · ◎"
    );
    assert_eq!(
        text("pegs", "secret=0012", &["0155", "0012"]),
        "Hunch Pegs · 4×6 · 2/10\n● ○ · ·\n● ● ● ●"
    );
    assert_eq!(
        text("numbers", "secret=42", &["50", "7", "42"]),
        "Hunch Numbers · 1 to 100 · 3/10\n▼ ▲ ●"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..config() })]

    #[test]
    fn any_record_round_trips(
        setup in prop::sample::select(setups()),
        picks in prop::collection::vec(any::<u32>(), 1..12),
        (id, at, hinted, quit, origin) in (any::<u64>(), any::<u64>(), any::<bool>(), any::<bool>(), 0..3usize),
    ) {
        let (dictionary, rules) = (Dictionary::default(), setup.game.rules());
        let code = |pick| rules.secret(pick % rules.secret_count(&dictionary), &dictionary);
        let mut round = Round::new(Puzzle::new(setup, code(picks[0])));
        for &pick in &picks[1..] {
            let _ = round.play(code(pick).as_str(), &dictionary);
        }
        if quit {
            round.give_up();
        }
        let day = record(0, &[]).day;
        let origin = [Origin::Free, Origin::Challenge, Origin::Daily(day)][origin];
        let record = Record { id, origin, day, at, hinted, round };
        prop_assert_eq!(Record::parse(&record.line()), Ok(record));
    }
}
