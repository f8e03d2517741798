//! The skill trend, habits and openers.

use crate::support::{Browser, code, record, round, saved, summaries};
use hunch::format::Record;
use hunch::play::Habit;
use hunch::player::items::review_cache::{ReviewCache, ReviewSummary, Slip};
use hunch::player::stats::openers::Opener;
use hunch::player::stats::skill::{HabitCost, Recent};
use hunch::player::stats::statistics::{Category, Filter};

fn recent(history: &[Record], browser: &Browser) -> Recent {
    Recent::of(&saved(history), &|_| true, &mut browser.storage())
}

/// Caches a review of each game, whose skill is the game's id, and which has some slips.
fn review_all(history: &[Record], browser: &Browser, slips: &[Slip]) {
    for game in history {
        let summary = ReviewSummary { skill: game.id as u32, opener: 7, slips: slips.to_vec() };
        ReviewCache::keep(&mut browser.storage(), &game.round, &summary);
    }
}

fn trend(recent: &Recent) -> Vec<u32> {
    recent.trend().iter().map(|game| game.skill).collect()
}

/// Returns games that open with their own ids.
fn games(ids: std::ops::RangeInclusive<u64>) -> Vec<Record> {
    ids.map(|id| record(id, &[&id.to_string(), "42"])).collect()
}

#[test]
fn only_classic_games_played_to_the_end_without_hints_are_in_the_trend() {
    let mut given_up = record(4, &["1"]);
    given_up.round.give_up();
    let history = [
        record(1, &["42"]),
        Record { hinted: true, ..record(2, &["2", "42"]) },
        given_up,
        Record { round: round("numbers", "mode=liar&secret=42", &["42"]), ..record(5, &[]) },
        record(6, &["1", "2", "3", "4", "5"]),
    ];
    let browser = Browser::default();
    review_all(&history, &browser, &[]);
    assert_eq!(trend(&recent(&history, &browser)), [1, 6]);
}

#[test]
fn the_last_twenty_games_are_reviewed_newest_first_and_only_once() {
    let (browser, history) = (Browser::default(), games(1..=26));
    let (mut earlier, words) = (recent(&history[..25], &browser), hunch::Dictionary::default());
    for id in (6..=25).rev() {
        assert_eq!(earlier.pending(usize::MAX, &words).map(|game| game.id), Some(id as u64));
        review_all(&history[id - 1..id], &browser, &[]);
        earlier.catch_up(&mut browser.storage());
    }
    assert_eq!(earlier.pending(usize::MAX, &words), None);
    let later = recent(&history, &browser);
    assert_eq!(trend(&later), Vec::from_iter(7..=25));
    assert_eq!(later.unreviewed(usize::MAX).map(|game| game.id).collect::<Vec<_>>(), [26]);
}

#[test]
fn the_trend_follows_the_filter() {
    let (browser, mut history) = (Browser::default(), games(1..=30));
    history[2].round = round("numbers", "secret=42&max=50", &["42"]);
    review_all(&history, &browser, &[]);
    let of = |filter: Filter| {
        trend(&Recent::of(&saved(&history), &|it| filter.admits(it), &mut browser.storage()))
    };
    assert_eq!(of(Filter { size: Some(history[2].round.game().size()), category: None }), [3]);
    assert_eq!(of(Filter { size: None, category: Some(Category::Daily(1)) }), [0; 0]);
}

#[test]
fn a_damaged_cache_is_worked_out_again() {
    let (browser, history, key) = (Browser::default(), games(1..=1), "hunch:cache:reviews:numbers");
    review_all(&history, &browser, &[Slip { turn: 1, cost: 50, habit: Habit::Blunt }]);
    let whole = browser.items()[key].clone();
    assert_eq!(trend(&recent(&history, &browser)), [1]);
    for (part, damage) in [("skill=1", "skill=x"), ("slips=1", "slips=2"), ("blunt", "?")] {
        browser.put(key, &whole.replace(part, damage));
        assert_eq!(recent(&history, &browser).unreviewed(1).count(), 1, "{damage}");
    }
}

#[test]
fn habits_are_counted_and_the_costliest_comes_first() {
    let (browser, history) = (Browser::default(), games(1..=3));
    review_all(&history, &browser, &[Slip { turn: 0, cost: 20, habit: Habit::OffCentre }]);
    review_all(&history[..1], &browser, &[Slip { turn: 1, cost: 100, habit: Habit::RuledOut }]);
    let habit_costs = [(Habit::RuledOut, 1, 100), (Habit::OffCentre, 2, 40)];
    let habit_costs = habit_costs.map(|(habit, count, cost)| HabitCost { habit, count, cost });
    assert_eq!(recent(&history, &browser).habit_costs(), habit_costs);
}

#[test]
fn openers_are_reported_the_most_played_first() {
    let mut history = games(1..=7);
    history.extend([record(8, &["7", "9", "42"]), record(9, &["7", "1", "2", "3", "4"])]);
    let favourites = Opener::favourites(summaries(&history).iter(), &Filter::default());
    let Opener { guess, played, won, guesses, .. } = favourites[0];
    assert_eq!((favourites.len(), guess, played, won, guesses), (5, code("7"), 3, 2, 5));
    let browser = Browser::default();
    assert_eq!(favourites[0].cost(&recent(&history, &browser)), None);
    review_all(&history, &browser, &[]);
    assert_eq!(favourites[0].cost(&recent(&history, &browser)), Some(7));
}
