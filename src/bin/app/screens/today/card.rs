//! The card of one game's daily puzzle.

use crate::boards;
use crate::drawing::Drawing;
use crate::screens::calendar::day_class;
use hunch::format::{GameSummary, Record, Route};
use hunch::page::screens::today::DailyCard;
use hunch::play::{Date, Status};
use hunch::text::{Text, caption};
use yew::prelude::*;

/// Draws a card. The one that `is_next` has the screen's main button.
pub fn card(&Drawing { page, text, .. }: &Drawing, daily: &DailyCard, is_next: bool) -> Html {
    let (kind, text) = (daily.series.kind, text.about(daily.series.kind));
    let (boards, is_single) = (daily.series.boards, daily.series.boards == 1);
    let pitch = if is_single { text.game_pitch().into() } else { text.boards_pitch(boards) };
    let title = if is_single { text.kind(kind).into() } else { text.board_count(boards) };
    let button = if is_next { "primary" } else { "quiet" };
    let (state, line, class, label) = match daily.game() {
        None => ("new", pitch, button, text.card_play().into()),
        Some(game) if game.round.is_over() => {
            let (status, turns) = (game.round.status(), game.round.turns());
            let rule = text.strictness_tag(game.round.setup().strictness().name());
            let tag = text.provenance_tag(game.provenance().name());
            let line = caption(&[&text.margin(&game.round), &rule, &tag]);
            (status.name(), line, "outcome-of", text.outcome(turns, status == Status::Won))
        }
        Some(game) => {
            let line = text.guesses_so_far(game.round.turns().len());
            ("playing", line, button, text.card_continue().into())
        }
    };
    let line = caption(&[page.streak_language(daily.series), &line]);
    html! {
        <a
            class="card daily"
            href={Route::Daily(daily.series, None).hash()}
            data-daily={is_single.then(|| kind.name())}
            data-daily-boards={(!is_single).then(|| kind.name())}
            data-state={state}
        >
            if is_single { {boards::emblem(text, kind)} } else { {boards_emblem(boards)} }
            <div class="naming"><h2>{title}</h2><p class="muted">{line}</p></div>
            <b {class}>{label}</b>
            <p class="streak">{text.card_streak(daily.streak)}</p>
            {week(text, &daily.week)}
        </a>
    }
}

/// Draws a small row for each of some boards.
fn boards_emblem(boards: u32) -> Html {
    html! { <span class="emblem of-boards" aria-hidden="true">for _ in 0..boards { <i /> }</span> }
}

/// Draws the last days, each marked as the calendar marks it.
fn week(text: Text, days: &[(Date, Option<Record>)]) -> Html {
    let is_won = |game: &&Record| game.round.status() == Status::Won;
    let won = days.iter().filter_map(|day| day.1.as_ref()).filter(is_won).count();
    html! {
        <span class="week" role="img" aria-label={text.card_week(won, days.len())}>
            for (date, game) in days {
                <span class={day_class(game.as_ref().map(GameSummary::of).as_ref())}>
                    {text.weekday_abbreviation(date.weekday() + 1)}
                </span>
            }
        </span>
    }
}
