//! Puts the parts of Today together.

use super::card::card;
use super::choice::choice;
use super::more::more_ways;
use crate::drawing::{Drawing, Layout, View};
use crate::screens::training::workout_card;
use crate::widgets::focus::FocusOnNews;
use crate::widgets::sharing::{share_button, shared_text};
use crate::widgets::{button, countdown, liar_offer, name_prompt};
use hunch::format::{Locator, Record, Route};
use hunch::page::screens::set_overview::SetProgress;
use hunch::page::screens::today::{DailyCard, Today, TodayAction};
use hunch::player::friends::table::FriendsTable;
use hunch::player::items::workouts::WORKOUT_LENGTH;
use hunch::player::stats::recap::Recap;
use hunch::player::store::Added;
use hunch::text::{Text, caption};
use yew::prelude::*;

impl View for Today {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.today().into()
    }

    fn draw(&self, drawing @ &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
        let (today, (done, all)) = (page.day.date, page.day.dailies.done_of());
        let is_ready = !self.is_reviewing(page) || !page.coach.progress().is_imminent();
        let share = (if done == all { "primary" } else { "quiet" }, text.share_the_day());
        let others: Vec<_> = self.others.iter().filter(|it| it.is_played()).collect();
        let is_workout_left = done == all && self.workout.tried() < WORKOUT_LENGTH;
        let summary = if is_workout_left {
            text.all_but_the_workout().into()
        } else {
            text.day_summary(all - done, done)
        };
        html! {
            <>
                <div class="about">
                    <p>{summary}</p>
                    <p class="muted">{caption(&[&text.date(today), &text.daily_number(today)])}</p>
                </div>
                if let Some(added) = &self.transferred { {transferred(text, added)} }
                for &reached in &self.milestones { <p class="milestone">{text.milestone(reached)}</p> }
                if self.offers_liar { {liar_offer(drawing)} }
                <ul class="dailies">
                    for daily in &self.cards { <li>{card(drawing, self, daily)}</li> }
                </ul>
                <div class="day-end">
                    {for self.cards.iter().chain(&self.others).filter_map(|it| yesterday(text, it))}
                    if !self.finished().is_empty() {
                        {share_button(share, is_ready.then(|| TodayAction::Share.into()), on_action)}
                    }
                    {countdown(text, page.day.minutes_left)}
                </div>
                {shared_text(drawing)}
                {name_prompt(drawing)}
                {workout_card(text, &self.workout, false)}
                if let Some(week) = &self.recap { {recap(text, week)} }
                if let Some(table) = &self.table { {friends(text, table)} }
                if !self.sets.is_empty() || !self.challenges.is_empty() { {challenges(drawing, self)} }
                if self.has_gap { {gap(text)} }
                {choice(drawing)}
                if !others.is_empty() {
                    <h2>{text.also_played()}</h2>
                    <ul class="dailies">
                        for daily in others { <li>{card(drawing, self, daily)}</li> }
                    </ul>
                }
                {more_ways(drawing)}
            </>
        }
    }

    fn layout(&self) -> Layout {
        Layout::Wide
    }
}

/// Says what a transfer has just added, and offers the way back.
fn transferred(text: Text, added: &Added) -> Html {
    let (node, summary) = (NodeRef::default(), text.transfer_summary(added, Text::added));
    html! {
        <div id="transferred" class="card">
            <p ref={&node} class="outcome" role="status" tabindex="-1">{&summary}</p>
            <FocusOnNews {node} news={summary} />
            <p class="muted">{text.transfer_back()}{" "}<a href={Route::Send.hash()}>{text.send_to_device()}</a></p>
        </div>
    }
}

/// Draws what last week came to, as a way to the player's progress.
fn recap(text: Text, recap: &Recap) -> Html {
    html! {
        <a id="recap" class="card summing-up" href={Route::Train.hash()}>
            <h2>{text.last_week()}</h2>
            <p>{text.recap(recap)}</p>
            if let Some(reached) = recap.milestone { <p class="outcome">{text.milestone(reached)}</p> }
        </a>
    }
}

/// Draws the way to the friends' table, which says where the player stands.
fn friends(text: Text, table: &FriendsTable) -> Html {
    html! {
        <a id="standing" class="card summing-up" href={Route::Friends.hash()}>
            <h2>{text.friends()}</h2>
            <p>{text.own_standing(table)}</p>
        </a>
    }
}

/// Asks whether the days that have no game were played on another device.
fn gap(text: Text) -> Html {
    html! {
        <details id="gap" class="card">
            <summary>{text.played_elsewhere_question()}</summary>
            <p>{text.played_elsewhere_advice()}</p>
            <p class="buttons"><a class="quiet" href={Route::Friends.hash()}>{text.open_a_link()}</a></p>
        </details>
    }
}

/// Draws the link to a set that is still to be finished.
fn set(text: Text, progress: &SetProgress) -> Html {
    let next = progress.unfinished_from(0);
    html! {
        <li>
            <a href={progress.route(next).hash()}>
                <b>{text.set_title(&progress.set)}</b>
                <span>{text.set_progress(next.unwrap_or(0) + 1, progress.games.len())}</span>
            </a>
        </li>
    }
}

/// Draws the link to yesterday's puzzle, if that was left unfinished.
fn yesterday(text: Text, daily: &DailyCard) -> Option<Html> {
    let route = Route::Daily(daily.series, Some(daily.left_unfinished()?));
    let label = text.finish_yesterday(&text.series_title(daily.series));
    Some(html! { <a class="quiet" href={route.hash()}>{label}</a> })
}

/// Draws the sets, and the latest of the challenges, that are still to be finished.
fn challenges(&Drawing { text, on_action, .. }: &Drawing, today: &Today) -> Html {
    let latest = today.challenges.iter().rev().take(today.listed);
    html! {
        <section id="challenges" class="card">
            <h2>{text.open_challenges()}</h2>
            <ol class="past">
                {for today.sets.iter().map(|progress| set(text, progress))}
                {for latest.map(|game| challenge(text, game))}
            </ol>
            if today.challenges.len() > today.listed {
                {button("quiet", text.show_more(), on_action, TodayAction::ShowMore.into())}
            }
        </section>
    }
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
