//! What the statistics say of how the player plays: the skill trend, habits and openers.

use crate::boards;
use crate::screens::review::grade_badge;
use crate::widgets::{prose, variables};
use hunch::coach::protocol::{Grade, Guesses};
use hunch::format::Route;
use hunch::page::screens::statistics::Statistics;
use hunch::player::items::review_cache::ReviewSummary;
use hunch::player::stats::openers::Opener;
use hunch::player::stats::skill::HabitCost;
use hunch::text::{Text, caption};
use yew::prelude::*;

/// How many habits are listed.
const MOST_HABITS: usize = 4;

/// Draws the skill of each recent game, if any has one. `waiting` shows the coach at work.
pub fn skill(text: Text, statistics: &Statistics, waiting: Option<Html>) -> Html {
    let games = statistics.figures.recent.trend();
    let count = games.len() as u32;
    let average = (games.iter().map(|game| game.skill).sum::<u32>() + count / 2).checked_div(count);
    html! {
        if average.is_some() || waiting.is_some() {
            <div class="card">
                <h2>{text.skill()}</h2>
                if let Some(average) = average {
                    {skill_chart(text, &games)}
                    <p class="muted footnote">{text.skill_caption(count, average)}</p>
                }
                {waiting.unwrap_or_default()}
            </div>
        }
    }
}

/// Draws the skill of some games as bars against a scale, each with its value.
pub fn skill_chart(text: Text, games: &[&ReviewSummary]) -> Html {
    let items: Vec<_> = games.iter().map(|game| text.chart_item(game.skill)).collect();
    html! {
        <div class="chart-frame" role="img" aria-label={text.skill_chart(&items.join(" "))}>
            <div class="scale" translate="no">
                for mark in [100, 50, 0] { <span>{mark}</span> }
            </div>
            <div class="trend" translate="no">
                for score in games.iter().map(|game| game.skill) {
                    <span ~style={variables(&[("share", score as usize)])}>{score}</span>
                }
            </div>
        </div>
    }
}

/// Draws the habits that have cost most, each with its drill, and how practice has gone. So many games
/// are `awaited` from the coach.
pub fn habits(text: Text, statistics: &Statistics, awaited: usize) -> Html {
    let (Statistics { kind, drills, .. }, text) = (statistics, text.about(statistics.kind));
    let recent = &statistics.figures.recent;
    let (habit_costs, reviewed) = (recent.habit_costs(), recent.reviewed().count());
    let [passed, missed] =
        [true, false].map(|it| drills.iter().filter(|drill| drill.was(it)).count());
    let habit = |&HabitCost { habit, count, cost }: &HabitCost| {
        let (name, cost) = (text.habit_name(habit.name()), Guesses::from_hundredths(cost));
        html! {
            <li>
                <p>
                    <b>{prose(&name)}</b>
                    <span class="muted">{text.habit_cost(count, &text.cost(cost))}</span>
                </p>
                <a
                    class="chip"
                    href={Route::Practice(*kind, Some(habit)).hash()}
                    aria-label={text.drill_habit(&name)}
                >
                    {text.drill()}
                </a>
            </li>
        }
    };
    html! {
        <div class="card">
            <h2>{if habit_costs.is_empty() { text.drills() } else { text.habits() }}</h2>
            if habit_costs.is_empty() && awaited == 0 {
                <p class="muted">{text.no_habits()}</p>
            } else if !habit_costs.is_empty() {
                <ol class="report">{for habit_costs.iter().take(MOST_HABITS).map(habit)}</ol>
                <p class="muted footnote">{text.habits_caption(reviewed)}</p>
            }
            if awaited > 0 { <p class="muted footnote">{text.still_reviewing(awaited)}</p> }
            if passed + missed > 0 { <p id="drills-done">{text.drills_done(passed, missed)}</p> }
            <p class="buttons">
                <a class="quiet" href={Route::Practice(*kind, None).hash()}>
                    {text.start_practice()}
                </a>
            </p>
        </div>
    }
}

/// Draws the player's favourite first guesses, if there are any.
pub fn openers(text: Text, statistics: &Statistics) -> Html {
    let opener = |opener: &Opener| {
        let Opener { game, guess, played, won, guesses } = *opener;
        let cost = opener.cost(&statistics.figures.recent).map(Guesses::from_hundredths);
        let average = (won > 0).then(|| text.decimal(Guesses::average(guesses, won as usize), 1));
        let facts = [
            Some(text.opener_record(played, won)),
            average.map(|average| text.opener_average(&average)),
            cost.filter(|&it| Grade::of(it) > Grade::Best)
                .map(|it| text.opener_cost(&text.cost(it))),
        ];
        let facts = caption(&facts.each_ref().map(|fact| fact.as_deref().unwrap_or_default()));
        html! {
            <li>
                <p>{boards::small(text, &game, &guess, None)}<span class="muted">{facts}</span></p>
                if let Some(cost) = cost { {grade_badge(text, Grade::of(cost))} }
            </li>
        }
    };
    html! {
        if !statistics.figures.openers.is_empty() {
            <div class="card">
                <h2>{text.openers()}</h2>
                <ol class="report openers">{for statistics.figures.openers.iter().map(opener)}</ol>
            </div>
        }
    }
}
