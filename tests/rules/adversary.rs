//! The adversary: its clues are honest, as unhelpful as can be, and always the same.

use crate::support::{
    Browser, all_words, code, config, fitting, guesses, link, play, record, record_of, setup,
};
use hunch::coach::Coach;
use hunch::coach::protocol::{Finding, Request};
use hunch::format::{Record, Route};
use hunch::games::Kind;
use hunch::page::screens::play::guessing::{Guessing, Saved};
use hunch::page::screens::play::{Move, Shape};
use hunch::play::adversary::ClueCount;
use hunch::player::games::merging;
use hunch::player::games::saved_games::SavedGames;
use hunch::{Puzzle, Round, Status};
use proptest::prelude::*;

const GAMES: [(Kind, &str); 8] = [
    (Kind::Words, ""),
    (Kind::Words, "length=4&rule=hard"),
    (Kind::Words, "length=11"),
    (Kind::Pegs, ""),
    (Kind::Pegs, "pegs=2&colours=2"),
    (Kind::Pegs, "pegs=3&colours=5&repeats=0&rule=strict"),
    (Kind::Numbers, "max=2"),
    (Kind::Numbers, "max=1000"),
];

fn duel(kind: Kind, query: &str) -> Round {
    Round::new(Puzzle::parse(kind.name(), &format!("mode=adversary&{query}")).unwrap())
}

/// Plays a guess for each pick: any secret if it is even, and one that is still possible if odd.
fn played(game: (Kind, &str), picks: &[u32]) -> Round {
    let (dictionary, mut round) = (all_words(), duel(game.0, game.1));
    for &pick in picks {
        let clues = if pick % 2 == 0 { &[] } else { round.turns() };
        let pool = fitting(round.setup(), clues, &dictionary);
        let _ = round.play(pool[pick as usize / 2 % pool.len()].as_str(), &dictionary);
    }
    round
}

fn any_duel() -> impl Strategy<Value = Round> {
    (prop::sample::select(&GAMES[..]), prop::collection::vec(any::<u32>(), 1..14))
        .prop_map(|(game, picks)| played(game, &picks))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..config() })]

    #[test]
    fn it_keeps_the_largest_group_and_concedes_only_the_last_secret(round in any_duel()) {
        let (dictionary, game, turns) = (all_words(), round.game(), round.turns());
        for (index, turn) in turns.iter().enumerate() {
            let before = fitting(round.setup(), &turns[..index], &dictionary);
            let mut sizes = std::collections::BTreeMap::new();
            for secret in &before {
                *sizes.entry(game.score(&turn.guess, secret)).or_insert(0) += 1;
            }
            prop_assert_eq!(sizes.get(&turn.clue), sizes.values().max());
            prop_assert_eq!(round.dodges()[index], sizes[&turn.clue]);
            let has_conceded = turn.clue == game.score(&turn.guess, &turn.guess);
            prop_assert_eq!(has_conceded, before == [turn.guess]);
            prop_assert_eq!(has_conceded, round.rewound(index + 1).status() == Status::Won);
        }
        prop_assert!(fitting(round.setup(), turns, &dictionary).contains(&round.witness().unwrap()));
    }

    #[test]
    fn a_count_is_the_same_in_slices(round in any_duel(), slice in 1..700u32) {
        let (last, earlier) = round.turns().split_last().unwrap();
        let (dictionary, mut whole, mut sliced) =
            (all_words(), ClueCount::new(last.guess), ClueCount::new(last.guess));
        prop_assert!(whole.advance(round.game(), earlier, &dictionary, u32::MAX));
        while !sliced.advance(round.game(), earlier, &dictionary, slice) {}
        prop_assert_eq!(sliced, whole);
    }

    #[test]
    fn it_replays_from_a_save_a_link_and_any_turn(mut round in any_duel(), cut in any::<usize>()) {
        let saved = Record { round: round.clone(), ..record(1, &[]) };
        prop_assert_eq!(Record::parse(&saved.line()), Ok(saved));

        let Ok(Route::Challenge(link)) = Route::parse(&link(&round, true)) else {
            panic!("the link does not open");
        };
        for mut again in [Round::new(link.puzzle), round.rewound(cut % round.turns().len())] {
            for guess in &guesses(&round)[again.turns().len()..] {
                again.play(guess, &all_words()).unwrap();
            }
            prop_assert_eq!(&again, &round);
        }
        round.give_up();
        prop_assert_eq!(link.rival.map(|rival| rival.round), Some(round));
    }
}

#[test]
fn a_tie_goes_to_the_group_with_the_first_secret() {
    let mut round = duel(Kind::Numbers, "max=3");
    round.play("2", &all_words()).unwrap();
    assert_eq!((round.witness(), round.dodges()), (Some(code("1")), &[1][..]));
}

#[test]
fn the_largest_game_is_answered_in_slices_and_can_be_given_up() {
    let browser = Browser::default();
    let mut tab = browser.tab();
    let puzzle = tab.deal(setup(Kind::Numbers, "mode=adversary&max=1000000"));
    let mut playing = Guessing::resume(Saved::start(&mut tab, puzzle), &mut tab);
    play(&mut playing, &mut tab, &["400000"]);
    assert!(playing.is_thinking() && record_of(&playing).round.turns().is_empty());
    // A guess that comes before the answer waits its turn.
    play(&mut playing, &mut tab, &["900000"]);
    while playing.is_thinking() {
        playing.make(&mut tab, Move::Think);
    }
    assert_eq!(record_of(&playing).round.dodges(), [600_000, 499_999]);
    playing.make(&mut tab, Move::GiveUp);
    assert_eq!(browser.past()[0].round.status(), Status::Lost);
}

#[test]
fn copies_that_were_answered_apart_are_both_kept_and_never_joined() {
    let copy = |guess| {
        let mut round = duel(Kind::Numbers, "");
        round.play(guess, &all_words()).unwrap();
        Record { round, ..record(1, &[]) }
    };
    // The witness after 60 is 1, which is the other tab's guess.
    let browser = Browser::default();
    merging::merge(&mut browser.storage(), &[copy("60"), copy("1")]);
    let kept = SavedGames::load(&mut browser.storage(), Kind::Numbers).unfinished;
    assert!(
        kept.len() == 2
            && kept.contains(&(&copy("60")).into())
            && kept.contains(&(&copy("1")).into())
    );
}

#[test]
fn the_coach_sets_a_score_in_each_game() {
    for (kind, most) in [(Kind::Words, 5), (Kind::Pegs, 6), (Kind::Numbers, 7)] {
        let mut coach = Coach::default();
        let mut last = coach.answer(Request::Duel(setup(kind, "mode=adversary"))).unwrap();
        while last.percent < 100 {
            last = coach.answer(Request::Continue).unwrap();
        }
        assert!(matches!(last.finding, Finding::Score(score) if (4..=most).contains(&score)));
    }
}
