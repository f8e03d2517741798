//! What every game must do, in every mode, at every size and under every rule.
//!
//! Each game is tried in each of its modes, named sizes and numbers of boards. `SETUPS` adds the
//! extremes.

use crate::page::tab::Page;
use crate::support::{
    Browser, all_words, config, fitting, free, link, play, record, record_of, setup, unaided,
};
use crate::sweeps::stride;
use hunch::coach::puzzles::riddle::RiddleMaker;
use hunch::format::{Challenge, Name, Origin, Record, Route, Sender};
use hunch::games::{Kind, Objection, Strictness};
use hunch::page::screens::play::Move;
use hunch::page::screens::play::clues::Stage;
use hunch::page::screens::play::guessing::{Guessing, Saved, Source};
use hunch::play::{Attempt, Mode, Provenance, Setup};
use hunch::player::items::coach_guesses::CoachGuesses;
use hunch::player::items::pass_the_phone::PassThePhone;
use hunch::player::items::settings::{Choice, Setting, Settings};
use hunch::player::store::Stored;
use hunch::scoring::Code;
use hunch::text::Text;
use hunch::{Dictionary, Puzzle, Round, Status};
use proptest::prelude::*;

/// Each game, its settings, and how many secrets it has if that is fixed.
const SETUPS: &[(Kind, &str, Option<u32>)] = &[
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
    (Kind::Words, "length=4", None),
    (Kind::Words, "length=7&rule=hard&turns=1", None),
    (Kind::Words, "length=11&turns=9", None),
    (Kind::Words, "lang=es", None),
    (Kind::Words, "lang=de&rule=hard", None),
    (Kind::Words, "lang=de&mode=adversary", None),
    (Kind::Words, "lang=es&mode=riddle", None),
    (Kind::Words, "mode=adversary", None),
    (Kind::Words, "mode=adversary&length=4&rule=hard", None),
    (Kind::Pegs, "mode=adversary", Some(1296)),
    (Kind::Pegs, "mode=adversary&pegs=5&colours=8&repeats=0", Some(6720)),
    (Kind::Numbers, "mode=adversary", Some(100)),
    (Kind::Numbers, "mode=adversary&max=1000&turns=20", Some(1000)),
    (Kind::Words, "mode=riddle", None),
    (Kind::Words, "mode=riddle&level=hard&length=6&turns=3", None),
    (Kind::Pegs, "mode=riddle", Some(1296)),
    (Kind::Pegs, "mode=riddle&level=medium&repeats=0&turns=3", Some(360)),
    (Kind::Numbers, "mode=liar", Some(100)),
    (Kind::Numbers, "mode=liar&max=2&turns=1", Some(2)),
    (Kind::Numbers, "mode=liar&max=1000000", Some(1_000_000)),
    (Kind::Words, "lang=de&secrets=apfel.blume", None),
    (Kind::Words, "secrets=lantern.picture.kitchen.morning&turns=4", None),
    (Kind::Pegs, "colours=3&secrets=00.01", Some(9)),
    (Kind::Pegs, "colours=10&repeats=0&secrets=0123.4567.8901.2345", Some(5040)),
];

fn setups() -> Vec<Setup> {
    let mut setups: Vec<_> = SETUPS.iter().map(|&(kind, query, _)| setup(kind, query)).collect();
    for kind in Kind::ALL {
        let modes = Mode::offered(kind).map(|mode| Setup::new(kind.usual(), mode));
        let presets = kind.presets().into_iter().map(|preset| Setup {
            limit: Some(preset.turns),
            ..Setup::new(preset.game, Mode::Classic)
        });
        let boards = kind.boards().iter().map(|&boards| Setup::usual(kind).on_boards(boards));
        for setup in modes.into_iter().chain(presets).chain(boards) {
            if !setups.contains(&setup) {
                setups.push(setup);
            }
        }
    }
    setups
}

/// Deals a puzzle in any mode. `pick` chooses among the secrets, and further boards have the ones
/// before its choice.
fn deal(setup: Setup, dictionary: &Dictionary, pick: &dyn Fn(u32) -> u32) -> Puzzle {
    match setup.mode {
        Mode::Riddle(level) => {
            let maker = RiddleMaker::new(setup.game, dictionary);
            let (secret, given) = maker.make(level, pick(u32::MAX).into());
            Puzzle { given, ..Puzzle::new(setup, secret) }
        }
        _ if setup.has_several_boards() => {
            let mut back = 0..;
            let next = |bound| (pick(bound) + bound - back.next().unwrap()) % bound;
            Puzzle::deal(setup, dictionary, next)
        }
        _ => Puzzle::deal(setup, dictionary, pick),
    }
}

/// Runs a check on a new round of each setup.
fn each_round(check: impl Fn(Round, &Dictionary)) {
    each_round_of(setups(), check);
}

/// Runs a check on a new round of each of some setups.
fn each_round_of(setups: impl IntoIterator<Item = Setup>, check: impl Fn(Round, &Dictionary)) {
    let dictionary = all_words();
    for setup in setups {
        println!("{setup:?}");
        check(Round::new(deal(setup, &dictionary, &|bound| bound - 1)), &dictionary);
    }
}

/// Plays wrong guesses until `spare` turns are left, or the rule allows no other.
fn miss(round: &mut Round, spare: u32, dictionary: &Dictionary) {
    for index in 0..round.game().secret_count(dictionary) {
        if round.turns_left() == Some(spare) {
            break;
        }
        let guess = round.game().secret(index, dictionary);
        if is_duel(round) || !round.puzzle().secrets().contains(&guess) {
            let _ = round.play(&guess.to_string(), dictionary);
        }
    }
}

/// Returns a round whose limit is low enough that wrong guesses can reach it under any rule.
fn shortened(round: &Round) -> Round {
    limited(round, round.setup().limit.unwrap_or(2).min(3).max(round.setup().boards))
}

/// Returns a new round of the same puzzle with another limit.
fn limited(round: &Round, limit: u32) -> Round {
    let setup = Setup { limit: Some(limit), ..*round.setup() };
    Round::new(Puzzle { setup, ..round.puzzle().clone() })
}

/// Returns the secret, or against the adversary, one that fits the clues.
fn secret(round: &Round) -> Code {
    round.puzzle().secret.or(round.witness()).unwrap()
}

fn is_duel(round: &Round) -> bool {
    round.setup().mode == Mode::Adversary
}

/// Plays each secret, after cornering the adversary if there is one.
fn win(round: &mut Round, dictionary: &Dictionary) {
    while is_duel(round) && round.dodges().last() != Some(&1) {
        let left = fitting(round.setup(), round.turns(), dictionary);
        round.play(&left[left.len() / 2].to_string(), dictionary).unwrap();
    }
    for secret in [&[secret(round)], &round.puzzle().further[..]].concat() {
        round.play(&secret.to_string(), dictionary).unwrap();
    }
}

#[test]
fn secrets_are_counted_sorted_distinct_and_playable() {
    let dictionary = all_words();
    for (setup, &(.., count)) in setups().iter().zip(SETUPS) {
        assert!(count.is_none_or(|count| count == setup.game.secret_count(&dictionary)));
    }
    each_round(|round, dictionary| {
        let (game, mut previous) = (round.game(), None);
        for secret in (0..game.secret_count(dictionary)).map(|at| game.secret(at, dictionary)) {
            assert!(previous < Some(secret));
            let is_given = round.puzzle().given.iter().any(|clue| clue.guess == secret);
            assert_eq!(
                round.check(&secret.to_string(), dictionary).ok(),
                (!is_given).then_some(secret)
            );
            previous = Some(secret);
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
        assert_eq!(round.revealed(), Some(secret(&round)));
        let other = round.game().secret(0, dictionary);
        assert_eq!(round.check(&other.to_string(), dictionary), Err(Objection::GameOver));
    });
}

#[test]
fn the_last_turn_can_win() {
    each_round(|round, dictionary| {
        let mut round = if is_duel(&round) {
            let mut rehearsal = round.clone();
            win(&mut rehearsal, dictionary);
            limited(&round, rehearsal.turns().len() as u32)
        } else {
            let (mut round, boards) = (shortened(&round), round.setup().boards);
            miss(&mut round, boards, dictionary);
            round
        };
        assert_eq!(round.revealed(), None);
        win(&mut round, dictionary);
        assert_eq!((round.status(), round.turns_left()), (Status::Won, Some(0)));
    });
}

#[test]
fn running_out_loses_and_takes_no_more() {
    each_round(|round, dictionary| {
        let is_strict = round.game().strictness() == Strictness::Strict;
        let is_cramped = is_strict || round.game().secret_count(dictionary) < 10;
        let mut round = if is_cramped || is_duel(&round) { shortened(&round) } else { round };
        miss(&mut round, 0, dictionary);
        assert_eq!(round.status(), Status::Lost);
        let secret = round.revealed().unwrap();
        assert_eq!(
            round.play(&secret.to_string(), dictionary).unwrap_err().objection,
            Objection::GameOver
        );
        assert_eq!(Some(round.turns().len() as u32), round.setup().limit);
    });
}

#[test]
fn refusals_and_repeats_cost_nothing() {
    each_round(|round, dictionary| {
        let mut round = limited(&round, 2);
        miss(&mut round, 1, dictionary);
        let first = round.turns()[0].guess;
        let before = round.clone();
        for text in ["", " ", "?", "é", "zzzzz", "999999999999"] {
            assert!(round.play(text, dictionary).unwrap_err().to_string().ends_with('.'));
        }
        let tried = Objection::AlreadyTried(first);
        let again = if round.setup().mode == Mode::Liar { Ok(first) } else { Err(tried) };
        assert_eq!(round.check(&first.to_string(), dictionary), again);
        assert_eq!((round.status(), round), (Status::Playing, before));
    });
}

#[test]
fn a_game_survives_a_reload_after_every_move() {
    each_round(|round, dictionary| {
        let (browser, mut script) = (Browser::default(), shortened(&round));
        miss(&mut script, 0, dictionary);
        let (mut tab, kind) = (browser.tab(), script.game().kind());
        tab.dictionary = dictionary.clone();
        let mut playing =
            Guessing::resume(Saved::start(&mut tab, shortened(&round).puzzle().clone()), &mut tab);
        for turn in script.turns() {
            play(&mut playing, &mut tab, &[&turn.guess.to_string()]);
            assert_eq!(record_of(&free(&mut browser.tab(), kind)), record_of(&playing));
        }
        assert_eq!(record_of(&playing).round, script);
    });
}

#[test]
fn a_link_carries_the_puzzle_and_the_guesses() {
    each_round(|mut round, dictionary| {
        let puzzle = round.puzzle().clone();
        if !is_duel(&round) {
            miss(&mut round, puzzle.setup.boards, dictionary);
        }
        win(&mut round, dictionary);
        for with_guesses in [false, true] {
            let rival = with_guesses.then(|| unaided(&round));
            let expected = Challenge {
                puzzle: puzzle.clone(),
                rival,
                identity: None,
                sender: Default::default(),
                is_reply: false,
                spelling: None,
            };
            assert_eq!(expected.check(dictionary), Ok(()));
            let link = link(&round, with_guesses);
            assert_eq!(Route::parse(&link), Ok(Route::Challenge(Box::new(expected))));
        }
    });
}

#[test]
fn shared_text_is_the_same_for_any_secret() {
    each_round(|round, dictionary| {
        let text = |first: u32| {
            let indices = first..first + round.setup().boards;
            let secrets: Vec<_> = indices.map(|it| round.game().secret(it, dictionary)).collect();
            let mut round = Round::new(Puzzle::of_boards(*round.setup(), &secrets));
            secrets.iter().for_each(|&secret| _ = round.record(secret).unwrap());
            Text::ENGLISH.shared_result(&unaided(&round), None, None)
        };
        assert_eq!(text(0), text(1));
    });
}

#[test]
fn shared_text_draws_the_clues() {
    let text = |game, query, guesses| {
        let round = crate::support::round(game, query, guesses);
        Text::ENGLISH.shared_result(&unaided(&round), None, None)
    };
    assert_eq!(
        text("words", "secret=leper&turns=1", &["slate"]),
        "Hunch Words · 5 letters · X/1\n➖🔶➖➖🔶"
    );
    assert_eq!(
        text("pegs", "secret=0012", &["0155", "0012"]),
        "Hunch Pegs · 4×6 · 2/10\n🔵🔶➖➖\n🔵🔵🔵🔵"
    );
    assert_eq!(
        text("numbers", "secret=42", &["50", "7", "42"]),
        "Hunch Numbers · 1 to 100 · 3 (par 7)\n➖➖🔵"
    );
}

/// Runs a check on each round that two can play, with a page at that game's address for two.
fn each_for_two(route: fn(Kind) -> Route, check: impl Fn(Round, &dyn Fn() -> Page)) {
    // The largest games take the coach long, and show nothing that the others do not.
    let is_for_two = |setup: &Setup| {
        setup.mode == Mode::Classic && setup.takes_secret() && setup.game.size().length != 6
    };
    each_round_of(setups().into_iter().filter(is_for_two).step_by(stride()), |round, _| {
        let (setup, browser) = (*round.setup(), Browser::default());
        let language = Choice::In(setup.game.size().language);
        Settings::choose(&mut browser.storage(), Setting::WordsLanguage, language);
        PassThePhone::new(setup).save(&mut browser.storage());
        CoachGuesses::new(setup).save(&mut browser.storage());
        let open = || {
            let mut page = Page::online(&browser, &route(setup.game.kind()).hash());
            page.hear_out();
            page
        };
        check(round, &open);
        assert_eq!([browser.values("open:"), browser.values("past:")].concat(), [""; 0]);
    });
}

#[test]
fn a_passed_phone_hides_the_secret_and_scores_its_finder() {
    each_for_two(Route::PassThePhone, |round, open| {
        let secret = secret(&round).to_string();
        open().play(&[&secret]);
        let mut page = open();
        let view = page.view().board.unwrap();
        assert!(page.activity().row().draft.is_blank() && view.secrets.is_empty());
        page.play(&[&secret]);
        open().act(Move::Swap);
        let Source::PassThePhone(it) = open().source().clone() else { panic!("no match") };
        assert_eq!((it.scores(), it.setter()), ([0, round.setup().limit.unwrap()], 1));
    });
}

#[test]
fn the_coach_finds_a_secret_whose_clues_are_true() {
    each_for_two(Route::CoachGuesses, |round, open| {
        let mut page = open();
        while let Stage::Asking { turn, .. } = page.coach_guessing().stage {
            page.act(Move::Answer(round.game().score(&turn.guess, &secret(&round))));
            page.hear_out();
        }
        let coach = open().coach_guessing().clone();
        assert_eq!((coach.stage, coach.game.secret()), (Stage::Over, Some(secret(&round))));
    });
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..config() })]

    #[test]
    fn any_record_round_trips(
        setup in prop::sample::select(setups()),
        picks in prop::collection::vec(any::<u32>(), 1..12),
        name in "\\PC{0,30}",
        (id, at, hinted, quit, origin) in
            (any::<u64>(), any::<u64>(), any::<bool>(), any::<bool>(), 0..5usize),
    ) {
        let (dictionary, game) = (all_words(), setup.game);
        let code = |pick| game.secret(pick % game.secret_count(&dictionary), &dictionary);
        let mut round = Round::new(deal(setup, &dictionary, &|bound| picks[0] % bound));
        for &pick in &picks[1..] {
            let _ = round.play(&code(pick).to_string(), &dictionary);
        }
        if quit {
            round.give_up();
        }
        let day = record(0, &[]).day;
        let sent = [Sender::Unrecorded, Sender::Friend, Sender::Player].map(Origin::Challenge);
        let origin = [&sent[..], &[Origin::Free, Origin::Daily(day)]].concat()[origin];
        let rival = Attempt { round: round.clone(), provenance: Provenance::first(quit) };
        let rival = (round.is_over() && !round.turns().is_empty()).then(|| Box::new(rival));
        let friend = Name::new(&name);
        let record = Record { id, origin, day, at, hinted, round, rival, friend, spelling: None };
        prop_assert_eq!(Record::parse(&record.line()), Ok(record));
    }
}
