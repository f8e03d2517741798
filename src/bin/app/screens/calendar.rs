//! The calendar of daily puzzles.

use crate::browser::host;
use crate::drawing::{Drawing, View};
use crate::widgets::{countdown, game_links, sends, variables};
use hunch::format::{GameSummary, Route};
use hunch::games::Series;
use hunch::page::first_weekday;
use hunch::page::screens::calendar::{Calendar, CalendarAction};
use hunch::play::{Date, Status, daily};
use hunch::text::caption;
use yew::prelude::*;

impl View for Calendar {
    fn heading(&self, &Drawing { page, text, .. }: &Drawing) -> String {
        let heading = text.calendar_heading(text.kind(self.series.kind));
        caption(&[&heading, &text.variant_tag(self.series), page.streak_language(self.series)])
    }

    fn draw(&self, drawing @ &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
        let (Self { series, month, games, carried }, today) = (self, page.day.date);
        let turn = |class: &'static str, label: &'static str, step| {
            let first = month.month_after(step);
            let disabled = first.is_none_or(|first| daily::check(first, today).is_err());
            let onclick = sends(on_action, CalendarAction::TurnMonth(step).into());
            html! { <button type="button" {class} aria-label={label} {disabled} {onclick} /> }
        };
        let tab = |kind| {
            Route::Calendar(if kind == series.kind { *series } else { page.settings.series(kind) })
        };
        let is_sibling = |other: &Series| other.kind == series.kind && other != series;
        let dates = (1..=31).filter_map(|number| month.with_day(number));
        let first_weekday = first_weekday(&host::region().unwrap_or_default());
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
                        for column in 0..7 {
                            <span class="muted" aria-hidden="true">
                                {text.weekday_abbreviation((first_weekday + column) % 7 + 1)}
                            </span>
                        }
                        {for dates.map(|date| day(self, drawing, date, first_weekday))}
                    </div>
                    <p class="calendar-key" aria-hidden="true">
                        for (class, meaning) in key { <span><span {class}>{"8"}</span>{meaning}</span> }
                    </p>
                </div>
                <p>{text.calendar_caption(carried.daily_streak(games.counted(), today).current)}</p>
                {countdown(text, page.day.minutes_left)}
                <p class="buttons">
                    for other in Series::all(series.language).filter(is_sibling) {
                        <a class="chip calendar" href={Route::Calendar(other).hash()}>
                            {text.series_title(other)}
                        </a>
                    }
                </p>
            </>
        }
    }
}

/// Returns the classes that mark a day by its game, or by its having been won on another device.
pub fn day_class(game: Option<&GameSummary>, is_won_elsewhere: bool) -> &'static str {
    match game.map(|game| game.status) {
        _ if is_won_elsewhere => "day won",
        Some(Status::Won) if game.is_some_and(GameSummary::is_late) => "day won late",
        Some(Status::Won) => "day won",
        Some(Status::Lost) => "day lost",
        Some(_) => "day begun",
        None => "day",
    }
}

/// Draws one day, as a link to its puzzle unless it is still to come.
fn day(
    calendar: &Calendar,
    &Drawing { page, text, .. }: &Drawing,
    date: Date,
    first_weekday: u32,
) -> Html {
    let column = (7 + date.weekday() - first_weekday) % 7;
    let (today, style) = (page.day.date, variables(&[("column", column as usize + 1)]));
    if daily::check(date, today).is_err() {
        return html! { <span class="day" aria-hidden="true" ~style={style}>{date.day()}</span> };
    }
    let game = calendar.games.game_of(date).map(|game| &**game);
    let (name, is_won_elsewhere) = (text.date(date), calendar.carried.is_won_elsewhere(date, game));
    let label = match game.map(|game| (game.status, game.guesses)) {
        _ if is_won_elsewhere => text.day_won_elsewhere(&name),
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
            class={day_class(game, is_won_elsewhere)}
            href={Route::Daily(calendar.series, Some(date)).hash()}
            aria-label={label.clone()}
            title={label}
            aria-current={(date == today).then_some("date")}
            ~style={style}
        >
            {date.day()}
        </a>
    }
}
