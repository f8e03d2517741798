//! The skill trend.

use crate::support::{Browser, record, round};
use hunch::format::Record;
use hunch::games::Kind;
use hunch::player::skill::Trend;

fn trend(history: &[Record], browser: &Browser) -> Vec<(u64, Option<u32>)> {
    let trend = Trend::of(history, Kind::Numbers, &browser.storage());
    trend.0.iter().map(|(game, cost)| (game.id, *cost)).collect()
}

#[test]
fn only_classic_games_played_to_the_end_without_hints_count() {
    let mut given_up = record(4, &["1"]);
    given_up.round.give_up();
    let history = [
        record(1, &["42"]),
        Record { hinted: true, ..record(2, &["42"]) },
        given_up,
        Record { round: round("numbers", "mode=liar&secret=42", &["42"]), ..record(5, &[]) },
        record(6, &["1", "2", "3", "4", "5"]),
    ];
    assert_eq!(trend(&history, &Browser::default()), [(1, None), (6, None)]);
}

#[test]
fn the_last_twenty_games_are_reviewed_newest_first_and_only_once() {
    let browser = Browser::default();
    let history: Vec<_> = (1..=26).map(|id| record(id, &["42"])).collect();
    let mut earlier = Trend::of(&history[..25], Kind::Numbers, &browser.storage());
    for id in (6..=25).rev() {
        assert_eq!(earlier.pending().map(|game| game.id), Some(id));
        earlier.learn(id as u32 * 10, &mut browser.storage());
    }
    assert_eq!(earlier.pending(), None);
    let known = (7..=25).map(|id| (id, Some(id as u32 * 10)));
    assert_eq!(trend(&history, &browser), known.chain([(26, None)]).collect::<Vec<_>>());
}

#[test]
fn a_damaged_cache_is_worked_out_again() {
    let browser = Browser::default();
    browser.put("hunch:cache:skill:numbers", "1=x&&=");
    assert_eq!(trend(&[record(1, &["42"])], &browser), [(1, None)]);
}
