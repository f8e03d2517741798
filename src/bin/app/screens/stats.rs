//! A game's statistics and history.

use crate::action::Action;
use crate::boards;
use crate::markup::{El, button, el, link, text};
use crate::model::{Ledger, Model};
use crate::widgets::game_links;
use hunch::player::record::{Origin, Record};
use hunch::player::skill::Trend;
use hunch::player::stats::{Stats, daily_streak, mode_of, modes_and_sizes};
use hunch::round::Status;
use hunch::route::Route;
use hunch::wording::counted;

/// Draws the screen.
#[inline(never)]
pub fn screen(main: El, model: &Model, ledger: &Ledger) -> El {
    let stats = Stats::of(&ledger.games, &ledger.filter);
    let daily = daily_streak(&ledger.games, model.today);
    let mut figures = el("dl", "card figures");
    for (hook, label, value) in [
        ("played", "Played", stats.played),
        ("won", "Won", stats.won),
        ("win-rate", "Win %", (stats.won * 100 + stats.played / 2) / stats.played.max(1)),
        ("given-up", "Given up", stats.given_up),
        ("streak", "Streak", stats.streak.current),
        ("best-streak", "Best streak", stats.streak.best),
        ("daily-streak", "Daily streak", daily.current),
        ("best-daily-streak", "Best daily", daily.best),
    ] {
        let value = text("dd", "", &value.to_string()).attr("data-stat", hook);
        figures.push(el("div", "").child(text("dt", "", label)).child(value));
    }
    let (modes, sizes) = modes_and_sizes(&ledger.games);
    let filters = el("div", "filters")
        .key(&model.kind.name())
        .child(filter("Mode", "mode", "All but challenges", &modes))
        .child(filter("Size", "size", "All sizes", &sizes));
    main.child(game_links("Statistics of", Some(model.kind), Route::Stats))
        .child(filters)
        .child(figures)
        .child(distribution(&stats))
        .maybe((!ledger.trend.0.is_empty()).then(|| skill(model, &ledger.trend)))
        .child(history(model, ledger))
}

/// Draws a menu that narrows the games that are counted.
fn filter(label: &str, key: &'static str, everything: &str, options: &[String]) -> El {
    let mut menu = el("select", "")
        .child(text("option", "", everything).attr("value", "").attr("selected", ""));
    for option in options {
        menu.push(text("option", "", option).key(option));
    }
    text("label", "", label).child(menu.on_value(Box::new(move |value| Action::Field(key, value))))
}

/// Draws how many guesses the wins took.
fn distribution(stats: &Stats) -> El {
    let most = stats.wins_by_turn.iter().fold(1, |most, &wins| most.max(wins as usize));
    let mut bars = el("ol", "bars");
    for turn in 1..=stats.wins_by_turn.len().max(6) {
        let wins = *stats.wins_by_turn.get(turn - 1).unwrap_or(&0) as usize;
        let bar = text("span", "bar", &wins.to_string()).vars(&[("share", wins * 100 / most)]);
        let label = format!("{}: {}", counted(turn, "guess"), counted(wins, "win"));
        let row =
            el("span", "").named("img", &label).child(text("span", "turn", &turn.to_string()));
        bars.push(el("li", "").child(row.child(bar.class_if(wins == 0, "empty"))));
    }
    el("div", "card").child(text("h2", "", "Guesses to win")).child(bars)
}

/// Draws what the guesses of each recent game cost.
fn skill(model: &Model, trend: &Trend) -> El {
    let costs: Vec<u32> = trend.0.iter().filter_map(|game| game.1).collect();
    let guesses = |hundredths: u32| format!("{}.{:02}", hundredths / 100, hundredths % 100);
    let most = costs.iter().fold(100, |most, &cost| most.max(cost));
    let (mut bars, mut label) =
        (el("div", "trend"), String::from("Guesses lost, oldest game first:"));
    for &cost in &costs {
        bars.push(
            el("span", "")
                .attr("title", &guesses(cost))
                .vars(&[("share", (cost * 100 / most) as usize)]),
        );
        label += &format!(" {};", guesses(cost));
    }
    let average = guesses(costs.iter().sum::<u32>() / (costs.len() as u32).max(1));
    let caption = format!(
        "With luck taken out, your choices cost {average} guesses a game against the best play \
         found. The bars show your last {} without hints, challenges included. Lower is better.",
        counted(costs.len(), "game")
    );
    el("div", "card")
        .child(text("h2", "", "Skill"))
        .child(bars.named("img", &label))
        .maybe((!costs.is_empty()).then(|| text("p", "muted", &caption)))
        .maybe(trend.pending().and_then(|_| super::coach::progress(&model.coach)))
}

/// Draws the latest games, each a link to its board.
fn history(model: &Model, ledger: &Ledger) -> El {
    let mut games = ledger.games.iter().rev().filter(|game| ledger.filter.admits(game)).peekable();
    let is_empty = games.peek().is_none();
    let mut list = el("ol", "past");
    for game in games.by_ref().take(ledger.listed) {
        list.push(el("li", "").child(entry(game)));
    }
    let buttons = el("div", "buttons")
        .maybe(games.next().map(|_| button("quiet", "Show more", Action::More)))
        .child(link("quiet", "Daily calendar", &Route::Calendar(model.kind).hash()));
    el("div", "card")
        .child(text("h2", "", "History"))
        .child(if is_empty {
            text("p", "muted", "Finished games are kept here. Challenges are apart, under Mode.")
        } else {
            list
        })
        .child(buttons)
}

/// Draws one game of the history.
fn entry(game: &Record) -> El {
    let round = &game.round;
    let result = match round.status() {
        Status::Won => format!("Won in {}", round.turns().len()),
        Status::Lost if round.is_given_up() => "Given up".into(),
        Status::Lost => "Lost".into(),
        _ => "Unfinished".into(),
    };
    let date = if let Origin::Daily(date) = game.origin { date } else { game.day };
    let hinted = if game.hinted { " · hinted" } else { "" };
    let (mode, title) = (mode_of(game), round.setup().title());
    let title = if title.starts_with(mode) { title } else { format!("{mode} · {title}") };
    let detail = format!("{} · {title}{hinted}", date.name());
    link("", "", &Route::Past(game.kind(), game.id).hash())
        .maybe(round.revealed().map(|secret| boards::small(round.game(), &secret, None)))
        .child(text("b", round.status().name(), &result))
        .child(text("span", "muted", &detail))
}
