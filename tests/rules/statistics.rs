//! Totals and streaks.

use crate::support::{Browser, TODAY, date, record, round, setup, summaries};
use hunch::format::{Origin, Record, Sender};
use hunch::games::Kind;
use hunch::play::Mode;
use hunch::player::stats::statistics::{Category, Filter, Streak, Totals};
use hunch::player::stats::streak::CarriedOver;

const LOSS: [&str; 5] = ["1", "2", "3", "4", "5"];

/// Returns the daily puzzle of a day in June, opened on that or a later day.
fn june(puzzle: u32, opened: u32, guesses: &[&str]) -> Record {
    let day = |day| date(&format!("2026-06-{day:02}"));
    Record { origin: Origin::Daily(day(puzzle)), day: day(opened), ..record(1, guesses) }
}

#[test]
fn the_daily_streak_ends_on_a_loss_or_a_missed_day() {
    let won = |day| june(day, day, &["42"]);
    for (history, today, current, best) in [
        (vec![], 1, 0, 0),
        (vec![won(1), won(2), won(3)], 3, 3, 3),
        (vec![won(3), won(1), won(2)], 4, 3, 3),
        (vec![won(1), won(2), won(3)], 5, 0, 3),
        (vec![won(1), won(5)], 5, 1, 1),
        (vec![won(1), won(2), june(3, 3, &LOSS)], 3, 0, 2),
        (vec![won(1), june(2, 3, &["42"]), won(3)], 3, 1, 1),
        (vec![won(1), won(2), won(25)], 2, 2, 2),
        (vec![won(1), won(2), june(25, 25, &LOSS)], 3, 2, 2),
    ] {
        let today = date(&format!("2026-06-{today:02}"));
        assert_eq!(
            CarriedOver::load(&mut Browser::default().storage(), Kind::Numbers.into())
                .daily_streak(&summaries(&history), today),
            Streak { current, best },
            "{history:?}"
        );
    }
}

#[test]
fn totals_follow_the_filter_and_count_challenges_apart() {
    let mut quit = record(3, &["1"]);
    quit.round.give_up();
    let history = [
        record(1, &["42"]),
        record(2, &["1", "2", "42"]),
        quit,
        june(1, 1, &["42"]),
        june(2, 9, &LOSS),
        Record { origin: Origin::Challenge(Sender::Friend), ..record(5, &LOSS) },
    ];
    let of =
        |category, size| Totals::of(&summaries(&history), &Filter { category, size }, date(TODAY));
    let streak = Streak { current: 1, best: 2 };
    assert_eq!(
        of(None, None),
        Totals {
            played: 5,
            won: 3,
            given_up: 1,
            wins_by_turn: vec![2, 0, 1],
            streak,
            ..Totals::default()
        }
    );
    let categories = [Category::Free(Mode::Classic), Category::Daily(1), Category::Challenge];
    assert_eq!(categories.map(|category| of(Some(category), None).played), [3, 2, 1]);
    let sizes = ["max=100", "max=1000"].map(|query| setup(Kind::Numbers, query).game.size());
    assert_eq!(sizes.map(|size| of(None, Some(size)).played), [5, 0]);
}

#[test]
fn only_all_is_a_hundred_percent_and_only_none_is_nought() {
    let percent = |(won, played)| Totals { played, won, ..Totals::default() }.win_percent();
    let shares = [(0, 0), (0, 9), (1, 358), (2, 3), (357, 358), (358, 358)];
    assert_eq!(shares.map(percent), [0, 0, 1, 67, 99, 100]);
}

#[test]
fn riddles_hints_and_late_wins_are_told_apart() {
    let riddle = round("pegs", "mode=riddle&secret=0123&given=0011", &["0123"]);
    let results = [
        Record { round: riddle, ..record(1, &[]) },
        Record { hinted: true, ..record(2, &["1", "42"]) },
        june(1, 9, &["1", "42"]),
    ];
    let totals = Totals::of(&summaries(&results), &Filter::default(), date(TODAY));
    let apart = (totals.riddles_solved, totals.won_with_hints, totals.won_late);
    assert_eq!((totals.won, totals.wins_by_turn, apart), (3, vec![0, 2], (1, 1, 1)));
}

#[test]
fn a_game_from_the_future_does_not_end_the_run_of_wins() {
    let results = [record(1, &["42"]), Record { day: date("2030-01-01"), ..record(2, &LOSS) }];
    assert_eq!(Totals::of(&summaries(&results), &Filter::default(), date(TODAY)).streak.current, 1);
}
