//! The calendar of daily puzzles.

use crate::action::Action;
use crate::markup::{El, button, el, link, text};
use crate::model::Model;
use crate::widgets::{countdown, game_links};
use hunch::daily;
use hunch::date::Date;
use hunch::player::record::{Origin, Record};
use hunch::player::stats::daily_streak;
use hunch::round::Status;
use hunch::route::Route;
use hunch::wording::counted;

/// Draws a month, with the result of each day that has been played.
#[inline(never)]
pub fn screen(main: El, model: &Model, month: Date, games: &[Record]) -> El {
    let turn = |class, label, step| {
        let is_offered =
            month.month_after(step).is_some_and(|first| daily::check(first, model.today).is_ok());
        button(class, "", Action::Month(step)).named("", label).attr_if(!is_offered, "disabled", "")
    };
    let top = el("div", "month")
        .child(turn("icon previous", "Previous month", -1))
        .child(text("h2", "", &month.month_name()).attr("aria-live", "polite"))
        .child(turn("icon following", "Next month", 1));
    let mut days = el("div", "days");
    for name in ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"] {
        days.push(text("span", "muted", name).decorative());
    }
    for date in (1..=31).filter_map(|day| month.with_day(day)) {
        days.push(day(model, date, games).vars(&[("weekday", date.weekday() as usize + 1)]));
    }
    let mut key = el("p", "calendar-key").decorative();
    for state in ["won", "lost", "begun"] {
        key.push(el("span", "").child(text("span", "day", "8").class_if(true, state)).text(state));
    }
    let streak = counted(daily_streak(games, model.today).current as usize, "day");
    main.child(game_links("Daily game", Some(model.kind), Route::Calendar))
        .child(el("div", "card").child(top).child(days).child(key))
        .child(text(
            "p",
            "",
            &format!("Pick any day to open it. Your streak is {streak}. Only a puzzle opened on its own day counts."),
        ))
        .child(countdown(model.minutes_to_midnight))
}

/// Draws one day, as a link to its puzzle unless it is still to come.
fn day(model: &Model, date: Date, games: &[Record]) -> El {
    let number = date.day().to_string();
    if daily::check(date, model.today).is_err() {
        return text("span", "day", &number).decorative();
    }
    let game = games.iter().find(|game| game.origin == Origin::Daily(date));
    let (class, result) = match game.map(|game| (game.round.status(), game.round.turns().len())) {
        Some((Status::Won, taken)) => ("day won", format!("won in {}", counted(taken, "guess"))),
        Some((Status::Lost, _)) => ("day lost", "lost".into()),
        Some((_, taken)) => ("day begun", format!("{} so far", counted(taken, "guess"))),
        None => ("day", "not played".into()),
    };
    let label = format!("{}, {result}", date.name());
    let day = link(class, &number, &Route::Daily(model.kind, Some(date)).hash()).named("", &label);
    day.attr("title", &label).attr_if(date == model.today, "aria-current", "date")
}
