//! The card of one game's daily puzzle.

use crate::boards;
use crate::screens::calendar::day_class;
use hunch::activity::DailyCard;
use hunch::format::{Record, Route};
use hunch::play::{Date, Status};
use hunch::text::{Text, caption};
use yew::prelude::*;

/// Draws a card. The one that `is_next` has the screen's main button.
pub fn card(text: Text, daily: &DailyCard, is_next: bool) -> Html {
    let (kind, text) = (daily.series.kind, text.about(daily.series.kind));
    let button = if is_next { "primary" } else { "quiet" };
    let (state, line, class, label) = match daily.game() {
        None => ("new", text.game_pitch().into(), button, text.card_play().into()),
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
    let line = caption(&[text.other_language(daily.series), &line]);
    html! {
        <a
            class="card daily"
            href={Route::Daily(daily.series, None).hash()}
            data-daily={kind.name()}
            data-state={state}
        >
            {boards::emblem(text, kind)}
            <div class="naming"><h2>{text.kind(kind)}</h2><p class="muted">{line}</p></div>
            <b {class}>{label}</b>
            <p class="streak">{text.card_streak(daily.streak)}</p>
            {week(text, &daily.week)}
        </a>
    }
}

/// Draws the last days, each marked as the calendar marks it.
fn week(text: Text, days: &[(Date, Option<Record>)]) -> Html {
    let is_won = |game: &&Record| game.round.status() == Status::Won;
    let won = days.iter().filter_map(|day| day.1.as_ref()).filter(is_won).count();
    html! {
        <span class="week" role="img" aria-label={text.card_week(won, days.len())}>
            for (date, game) in days {
                <span class={day_class(game.as_ref())}>
                    {text.weekday_abbreviation(date.weekday() + 1)}
                </span>
            }
        </span>
    }
}
