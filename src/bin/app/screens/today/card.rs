//! The card of one daily puzzle.

use crate::boards;
use crate::drawing::Drawing;
use crate::screens::calendar::day_class;
use crate::widgets::{dial, variables};
use hunch::format::{GameSummary, Record, Route};
use hunch::games::Series;
use hunch::page::screens::today::{DailyCard, Today};
use hunch::play::{Mode, Round, Status};
use hunch::text::{Text, caption};
use hunch::words::Language;
use yew::prelude::*;

/// Draws a card. That of the next puzzle to play has the screen's main button.
pub fn card(&Drawing { page, text, .. }: &Drawing, today: &Today, daily: &DailyCard) -> Html {
    let (series, game) = (daily.series, daily.game());
    let is_next = page.day.dailies.unfinished().next() == Some(series);
    let (state, line, label) = match game {
        None => ("new", pitch(text, series), Some(text.card_play())),
        Some(game) if game.round.is_over() => {
            (game.round.status().name(), result(text, game), None)
        }
        Some(game) => {
            ("playing", text.guesses_so_far(game.round.turns().len()), Some(text.card_continue()))
        }
    };
    html! {
        <a
            class="card daily"
            href={Route::Daily(series, None).hash()}
            data-daily={series.in_language(Language::ENGLISH).name('-')}
            data-state={state}
        >
            {daily.result().map_or_else(|| emblem(text, series), |game| outline(&game.round))}
            <div class="naming">
                <h2>{text.series_title(series)}</h2>
                <p>{caption(&[page.streak_language(series), &line])}</p>
            </div>
            if let Some(label) = label {
                <b class={if is_next { "primary" } else { "quiet" }}>{label}</b>
            } else if let Some(skill) = daily.result().and_then(|game| today.skill(game)) {
                {dial("skill", text.skill(), Some(skill))}
            }
            <p class="streak">{text.card_streak(daily.streak)}</p>
            {week(text, daily)}
        </a>
    }
}

/// Says in a few words what a daily puzzle is.
pub fn pitch(text: Text, series: Series) -> String {
    match series {
        Series { has_liar: true, .. } => text.mode_pitch(Mode::Liar.name()),
        Series { boards: 1, kind, .. } => text.about(kind).game_pitch().into(),
        Series { boards, .. } => text.boards_pitch(boards),
    }
}

/// Says how a finished game went.
fn result(text: Text, game @ Record { round, .. }: &Record) -> String {
    caption(&[
        &text.outcome(round.turns(), round.status() == Status::Won),
        &text.margin(round),
        &text.strictness_tag(round.setup().strictness().name()),
        &text.provenance_tag(game.provenance().name()),
    ])
}

/// Draws the picture of a puzzle that is still to be finished.
fn emblem(text: Text, Series { kind, boards, .. }: Series) -> Html {
    html! {
        if boards == 1 {
            {boards::emblem(text, kind)}
        } else {
            <span class="emblem of-boards" aria-hidden="true">for _ in 0..boards { <i /> }</span>
        }
    }
}

/// Draws the marks that a round's guesses earned, without the guesses.
fn outline(round: &Round) -> Html {
    let rows = round.outline();
    let sizes = [("rows", rows.len()), ("columns", rows.iter().map(Vec::len).max().unwrap_or(1))];
    html! {
        <span class="emblem outline" aria-hidden="true" ~style={variables(&sizes)}>
            for marks in &rows {
                <span>for mark in marks { <i class={mark.name()} /> }</span>
            }
        </span>
    }
}

/// Draws the last days, each marked as the calendar marks it.
fn week(text: Text, DailyCard { week, carried, .. }: &DailyCard) -> Html {
    let (mut won, mut days) = (0u32, Vec::new());
    for &(date, ref game) in week {
        let game = game.as_ref().map(GameSummary::of);
        let is_won_elsewhere = carried.is_won_elsewhere(date, game.as_ref());
        won += u32::from(is_won_elsewhere || game.is_some_and(|it| it.status == Status::Won));
        days.push((date, day_class(game.as_ref(), is_won_elsewhere)));
    }
    html! {
        <span class="week" role="img" aria-label={text.card_week(won, days.len())}>
            for (date, class) in days {
                <span {class}>{text.weekday_abbreviation(date.weekday() + 1)}</span>
            }
        </span>
    }
}
