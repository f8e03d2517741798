//! The calendar of daily puzzles.

use crate::widgets::{countdown, game_links, sends, variables};
use hunch::format::{GameSummary, Route};
use hunch::games::Series;
use hunch::page::{Action, Calendar};
use hunch::play::{Date, Status, daily};
use hunch::player::stats::statistics::daily_streak;
use hunch::text::{Text, caption};
use hunch::words::Language;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    pub calendar: Calendar,
    /// The language of the player's words.
    pub language: Language,
    pub today: Date,
    pub minutes_to_midnight: u32,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// A month, with the result of each day that has been played.
#[function_component]
pub fn CalendarScreen(props: &CalendarProps) -> Html {
    let (Calendar { series, month, games }, text) = (&props.calendar, props.text);
    let turn = |class: &'static str, label: &'static str, step| {
        let first = month.month_after(step);
        let disabled = first.is_none_or(|first| daily::check(first, props.today).is_err());
        let onclick = sends(&props.on_action, Action::TurnMonth(step));
        html! { <button type="button" {class} aria-label={label} {disabled} {onclick} /> }
    };
    let tab = |kind| {
        Route::Calendar(if kind == series.kind {
            *series
        } else {
            Series::new(kind, props.language)
        })
    };
    let dates = (1..=31).filter_map(|number| month.with_day(number));
    let key = [
        ("day won", text.key_won()),
        ("day won late", text.key_won_late()),
        ("day lost", text.key_lost()),
        ("day begun", text.key_begun()),
    ];
    html! {
        <>
            {game_links(text, text.daily_game(), Some(series.kind), &tab)}
            <div class="card">
                <div class="month">
                    {turn("icon previous", text.previous_month(), -1)}
                    <h2 aria-live="polite">{text.month(*month)}</h2>
                    {turn("icon following", text.next_month(), 1)}
                </div>
                <div class="days">
                    for weekday in 1..=7u32 {
                        <span class="muted" aria-hidden="true">
                            {text.weekday_abbreviation(weekday)}
                        </span>
                    }
                    {for dates.map(|date| day(props, date))}
                </div>
                <p class="calendar-key" aria-hidden="true">
                    for (class, meaning) in key { <span><span {class}>{"8"}</span>{meaning}</span> }
                </p>
            </div>
            <p>{text.calendar_caption(daily_streak(games.counted(), props.today).current)}</p>
            {countdown(text, props.minutes_to_midnight)}
            if let Some(several) = series.on_several_boards().filter(|it| it != series) {
                <p>
                    <a class="chip calendar" href={Route::Calendar(several).hash()}>
                        {text.series_title(several)}
                    </a>
                </p>
            }
        </>
    }
}

/// Returns the classes that mark a day by its game.
pub fn day_class(game: Option<&GameSummary>) -> &'static str {
    match game.map(|game| game.status) {
        Some(Status::Won) if game.is_some_and(GameSummary::is_late) => "day won late",
        Some(Status::Won) => "day won",
        Some(Status::Lost) => "day lost",
        Some(_) => "day begun",
        None => "day",
    }
}

/// Draws one day, as a link to its puzzle unless it is still to come.
fn day(props: &CalendarProps, date: Date) -> Html {
    let (text, style) = (props.text, variables(&[("weekday", date.weekday() as usize + 1)]));
    if daily::check(date, props.today).is_err() {
        return html! { <span class="day" aria-hidden="true" ~style={style}>{date.day()}</span> };
    }
    let game = props.calendar.games.game_of(date).map(|game| &**game);
    let name = text.date(date);
    let label = match game.map(|game| (game.status, game.guesses)) {
        Some((Status::Won, taken)) if game.is_some_and(GameSummary::is_late) => {
            text.day_won_late(taken, &name)
        }
        Some((Status::Won, taken)) => text.day_won(taken, &name),
        Some((Status::Lost, _)) => text.day_lost(&name),
        Some((_, taken)) => text.day_begun(taken, &name),
        None => text.day_unplayed(&name),
    };
    let tag = game.map(|game| text.provenance_tag(game.provenance().name())).unwrap_or_default();
    let label = caption(&[&label, &tag]);
    html! {
        <a
            class={day_class(game)}
            href={Route::Daily(props.calendar.series, Some(date)).hash()}
            aria-label={label.clone()}
            title={label}
            aria-current={(date == props.today).then_some("date")}
            ~style={style}
        >
            {date.day()}
        </a>
    }
}
