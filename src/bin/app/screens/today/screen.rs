//! Puts the parts of Today together.

use super::card::card;
use super::choice::choice;
use super::more::more_ways;
use crate::drawing::{Drawing, Layout, View};
use crate::widgets::sharing::{share_button, shared_text};
use crate::widgets::{button, countdown, installing, liar_offer};
use hunch::format::{Locator, Record, Route};
use hunch::page::screens::today::{DailyCard, Today, TodayAction};
use hunch::page::{Action, Install};
use hunch::text::{Text, caption};
use yew::prelude::*;

impl View for Today {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.today().into()
    }

    fn draw(&self, drawing @ &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
        let (today, (done, all)) = (page.day.date, page.day.dailies.done_of());
        let finished = self.finished();
        let results = text.shared_day(today, &finished, page.device.public_address.as_deref());
        let is_ready = !self.is_reviewing(page) || !page.coach.progress().is_imminent();
        let share = (if done == all { "primary" } else { "quiet" }, text.share_the_day());
        let others: Vec<_> = self.others.iter().filter(|it| it.is_played()).collect();
        html! {
            <>
                <div class="about">
                    <p>{text.day_summary(all - done, done)}</p>
                    <p class="muted">{caption(&[&text.date(today), &text.daily_number(today)])}</p>
                </div>
                if self.offers_liar { {liar_offer(drawing)} }
                <ul class="dailies">
                    for daily in &self.cards { <li>{card(drawing, self, daily)}</li> }
                </ul>
                <div class="day-end">
                    {for self.cards.iter().chain(&self.others).filter_map(|it| yesterday(text, it))}
                    if !finished.is_empty() {
                        {share_button(share, is_ready.then_some(results), on_action)}
                    }
                    {countdown(text, page.day.minutes_left)}
                </div>
                {shared_text(drawing)}
                {choice(drawing)}
                if !others.is_empty() {
                    <h2>{text.also_played()}</h2>
                    <ul class="dailies">
                        for daily in others { <li>{card(drawing, self, daily)}</li> }
                    </ul>
                }
                if self.is_inviting { {invitation(drawing)} }
                if !self.challenges.is_empty() { {challenges(drawing, self)} }
                {more_ways(drawing)}
            </>
        }
    }

    fn layout(&self) -> Layout {
        Layout::Wide
    }
}

/// Draws the one invitation to install Hunch and to keep a backup.
fn invitation(drawing @ &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
    let is_installed = page.device.install == Install::Needless;
    html! {
        <section id="safekeeping" class="card">
            <h2>{text.keep_safe()}</h2>
            <p>{if is_installed { text.keep_safe_installed() } else { text.keep_safe_reason() }}</p>
            {installing(drawing)}
            <p class="buttons">
                {button("quiet", text.export(), on_action, Action::Export)}
                {button("quiet", text.no_thanks(), on_action, TodayAction::Decline.into())}
            </p>
        </section>
    }
}

/// Draws the link to yesterday's puzzle, if that was left unfinished.
fn yesterday(text: Text, daily: &DailyCard) -> Option<Html> {
    let route = Route::Daily(daily.series, Some(daily.left_unfinished()?));
    let label = text.finish_yesterday(&text.series_title(daily.series));
    Some(html! { <a class="quiet" href={route.hash()}>{label}</a> })
}

/// Draws the latest of the challenges that are still to be finished.
fn challenges(&Drawing { text, on_action, .. }: &Drawing, today: &Today) -> Html {
    let latest = today.challenges.iter().rev().take(today.listed);
    html! {
        <section id="challenges" class="card">
            <h2>{text.open_challenges()}</h2>
            <ol class="past">{for latest.map(|game| challenge(text, game))}</ol>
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
