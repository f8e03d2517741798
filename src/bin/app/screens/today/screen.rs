//! Puts the parts of Today together.

use super::card::card;
use super::more::more_ways;
use crate::browser::host;
use crate::screens::safekeeping;
use crate::screens::sharing::{SharedPart, share_buttons};
use crate::widgets::countdown;
use hunch::format::{Locator, Record, Route};
use hunch::page::{Action, DailyCard, State, Today};
use hunch::text::{Text, caption};
use yew::prelude::*;

/// Draws the day's puzzles, the challenges that wait, and the other ways to play.
pub fn screen(state: &State, day: &Today, text: Text, on_action: &Callback<Action>) -> Html {
    let (today, next) = (state.today, state.done.next());
    let last = state.settings.series(state.kind);
    let results = text.shared_day(today, day, host::public_address().as_deref());
    let is_ready = state.pending_game().is_none() || !state.coach.progress().is_imminent();
    let share = (if next.is_none() { "primary" } else { "quiet" }, text.share_the_day());
    html! {
        <>
            <div class="about">
                <p>{text.day_summary(state.done.count())}</p>
                <p class="muted">{caption(&[&text.date(today), &text.daily_number(today)])}</p>
            </div>
            <ul class="dailies">
                for daily in &day.cards {
                    <li>{card(text, daily, next == Some(daily.series.kind))}</li>
                }
                for daily in &day.several { <li class="extra">{card(text, daily, false)}</li> }
            </ul>
            <div class="day-end">
                {for day.cards.iter().chain(&day.several).filter_map(|it| yesterday(text, it))}
                if day.finished().next().is_some() {
                    <p class="buttons">
                        {share_buttons(text, share, is_ready.then_some(results), on_action)}
                    </p>
                }
                {countdown(text, state.minutes_to_midnight)}
                <a class="chip calendar" href={Route::Calendar(last).hash()}>
                    {text.daily_calendar()}
                </a>
            </div>
            if let Some(shared) = day.shared.clone() { <SharedPart {shared} {text} /> }
            if day.is_inviting { {safekeeping::invitation(text, on_action)} }
            if !day.challenges.is_empty() {
                <section id="challenges" class="card">
                    <h2>{text.open_challenges()}</h2>
                    <ol class="past">
                        {for day.challenges.iter().rev().map(|game| challenge(text, game))}
                    </ol>
                </section>
            }
            <h2>{text.more_ways()}</h2>
            {more_ways(text, last, on_action)}
        </>
    }
}

/// Draws the link to yesterday's puzzle, if that was left unfinished.
fn yesterday(text: Text, daily: &DailyCard) -> Option<Html> {
    let route = Route::Daily(daily.series, Some(daily.left_unfinished()?));
    let label = text.finish_yesterday(&text.series_title(daily.series));
    Some(html! { <a class="quiet" href={route.hash()}>{label}</a> })
}

/// Draws the link to a challenge that is still to be finished.
fn challenge(text: Text, game: &Record) -> Html {
    let (name, taken) = (text.kind(game.kind()), game.round.turns().len());
    let title = match &game.friend {
        Some(friend) => text.challenge_from(name, friend.as_str()),
        None => text.challenge_from_unnamed(name),
    };
    html! {
        <li>
            <a href={Route::Past(game.kind(), Locator::of_copy(game)).hash()}>
                <b>{title}</b>
                <span>
                    {if taken == 0 { text.not_begun().into() } else { text.guesses_so_far(taken) }}
                </span>
                <span class="muted">
                    {caption(&[&text.date(game.day), &text.setup(game.round.setup())])}
                </span>
            </a>
        </li>
    }
}
