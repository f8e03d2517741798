//! The frozen daily sequence, and the calendar.

use crate::support::{all_words, date, language, rows};
use hunch::Dictionary;
use hunch::format::fingerprint;
use hunch::games::{Kind, Series};
use hunch::play::{Date, Puzzle, Round, Status, daily, liar};
use hunch::text::Text;
use hunch::words::Language;
use std::collections::BTreeSet;

const PUBLISHED: &str = include_str!("../data/daily.txt");
const PUBLISHED_BOARDS: &str = include_str!("../data/daily-boards.txt");
const PUBLISHED_LIAR: &str = include_str!("../data/daily-liar.txt");

/// Returns every date from the first puzzle on.
fn days() -> impl Iterator<Item = Date> {
    std::iter::successors(Some(Date::FIRST), |day| {
        day.with_day(day.day() + 1).or(day.month_after(1))
    })
}

#[test]
fn published_puzzles_never_change_or_repeat_within_a_cycle() {
    let dictionary = all_words();
    for row in rows(PUBLISHED) {
        let (kind, code) = row[0].split_once('/').unwrap_or((row[0], "en"));
        let series = Series::new(Kind::named(kind).unwrap(), language(code));
        let secret = |day| daily::puzzle(series, day, &dictionary).secret.unwrap().to_string();
        if let [_, "cycle", length, print] = row[..] {
            let length: usize = length.parse().unwrap();
            let mut cycle: Vec<_> = days().take(length + 1).map(secret).collect();
            assert_eq!(cycle.pop().as_ref(), cycle.first());
            assert_eq!(cycle.iter().collect::<BTreeSet<_>>().len(), length);
            assert_eq!(format!("{:x}", fingerprint(&cycle.join(" "))), print, "{row:?}");
        } else {
            assert_eq!(secret(date(row[1])), row[2], "{row:?}");
        }
    }
}

#[test]
fn every_game_has_its_cycle_pinned() {
    let (dictionary, mut lacking) = (all_words(), BTreeSet::new());
    for series in Kind::ALL.map(|kind| Language::ALL.map(|it| Series::new(kind, it))).concat() {
        let length = series.kind.daily(&dictionary, series.language).secrets.len();
        let secret = |day| daily::puzzle(series, day, &dictionary).secret.unwrap().to_string();
        let cycle: Vec<_> = days().take(length).map(secret).collect();
        let line =
            format!("{} cycle {length} {:x}", series.name('/'), fingerprint(&cycle.join(" ")));
        lacking.extend((!PUBLISHED.contains(&line)).then_some(line));
    }
    assert!(lacking.is_empty(), "tests/data/daily.txt lacks these lines: {lacking:#?}");
}

#[test]
fn daily_games_have_fixed_settings() {
    let dictionary = Dictionary::default();
    let kinds = [Kind::Words, Kind::Pegs, Kind::Numbers];
    let setups = kinds.map(|kind| daily::puzzle(kind, Date::FIRST, &dictionary).setup);
    assert_eq!(setups.map(|setup| Text::ENGLISH.setup(&setup)), ["5 letters", "4×6", "1 to 1,000"]);
    assert_eq!(setups.map(|setup| setup.limit), [Some(6), Some(10), Some(10)]);
}

#[test]
fn only_days_from_the_first_to_today_open() {
    let check = |day| {
        daily::check(date(day), date("2026-06-10"))
            .map_err(|cause| Text::ENGLISH.no_puzzle_because(cause))
    };
    assert_eq!((check("2026-01-01"), check("2026-06-10")), (Ok(()), Ok(())));
    assert!(check("2026-06-11").unwrap_err().contains("11 June 2026 is still in the future"));
    assert!(check("2025-12-31").unwrap_err().contains("begin on 1 January 2026"));
}

#[test]
fn dates_count_on_through_a_whole_leap_cycle() {
    for (day, index) in days().zip(0..146_097) {
        assert_eq!(day.index(), index);
    }
    assert_eq!(days().nth(146_097), Some(date("2426-01-01")));
    assert_eq!((date("2025-12-31").index(), date("2026-12-25").weekday()), (-1, 4));
    assert_eq!(Date::FIRST.month_after(-1), Some(date("2025-12-01")));
    assert_eq!(date("9999-12-31").month_after(1), None);
    for text in
        ["2026-02-29", "2100-02-29", "2026-13-01", "2026-04-31", "0000-01-01", "2026-01", ""]
    {
        assert!(Date::parse(text).is_none(), "{text}");
    }
}

#[test]
fn four_boards_are_pinned_and_never_give_away_the_single_word() {
    let (dictionary, mut lacking) = (all_words(), Vec::new());
    for single in Language::ALL.map(|it| Series::new(Kind::Words, it)) {
        let several = single.on_several_boards().unwrap();
        let secrets = |day| {
            let four = daily::puzzle(several, day, &dictionary).secrets();
            let five = [&four[..], &daily::puzzle(single, day, &dictionary).secrets()].concat();
            assert_eq!(five.iter().collect::<BTreeSet<_>>().len(), 5);
            four.iter().map(ToString::to_string).collect::<Vec<_>>().join(".")
        };
        let years: Vec<_> = days().take(3000).map(secrets).collect();
        let line =
            format!("{} {} {:x}", several.name('/'), years[0], fingerprint(&years.join(" ")));
        lacking.extend((!PUBLISHED_BOARDS.contains(&line)).then_some(line));
    }
    assert!(lacking.is_empty(), "tests/data/daily-boards.txt lacks these lines: {lacking:#?}");
}

#[test]
fn the_liars_puzzles_are_pinned_and_the_coach_wins_each_in_time() {
    let dictionary = Dictionary::default();
    let series = Series::from(Kind::Numbers).against_the_liar().unwrap();
    let puzzles: Vec<_> =
        days().take(3000).map(|day| daily::puzzle(series, day, &dictionary)).collect();
    let told =
        |it: &Puzzle| format!("{}.{}", it.secret.unwrap(), it.lie.map_or(0, |turn| turn + 1));
    let years: Vec<_> = puzzles.iter().map(told).collect();
    let line = format!("{} {} {:x}", series.name('/'), years[0], fingerprint(&years.join(" ")));
    assert!(PUBLISHED_LIAR.contains(&line), "tests/data/daily-liar.txt lacks this line: {line}");
    assert_eq!(Text::ENGLISH.setup(&puzzles[0].setup), "Liar · 1 to 100");
    assert_eq!(puzzles[..100].iter().map(|it| it.secret).collect::<BTreeSet<_>>().len(), 100);
    for puzzle in puzzles.into_iter().take(400) {
        let mut round = Round::new(puzzle);
        while !round.is_over() {
            round.play(&liar::best_guess(100, round.turns()).to_string(), &dictionary).unwrap();
        }
        assert_eq!(round.status(), Status::Won, "{round:?}");
    }
}
