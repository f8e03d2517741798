//! The player's progress in each game, and the ways to train.

use super::line_chart::line_chart;
use super::parts::workout_card;
use crate::drawing::{Drawing, Layout, View};
use crate::screens::statistics::skill_chart;
use crate::widgets::{coach_progress, prose, sends};
use hunch::format::Route;
use hunch::page::screens::training::{GameProgress, TrainAction, TrainScreen};
use hunch::player::stats::rating::Rating;
use hunch::player::stats::training::Training;
use hunch::player::stats::trend::Trend;
use hunch::text::sentences;
use yew::prelude::*;

impl View for TrainScreen {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.train_title().into()
    }

    fn draw(&self, drawing @ &Drawing { page, text, .. }: &Drawing) -> Html {
        let reviewing = self.reviewing(page);
        html! {
            <>
                {workout_card(text, &self.workout, true)}
                <div class="progress">
                    for (place, game) in self.games.iter().enumerate() {
                        <section class="card">
                            <h2>{text.kind(game.kind)}</h2>
                            if let Some(training) = &game.training { {rating(drawing, &training.rating)} }
                            {ways(drawing, game)}
                            {skill(drawing, game, reviewing == Some(place))}
                        </section>
                    }
                </div>
            </>
        }
    }

    fn layout(&self) -> Layout {
        Layout::Wide
    }
}

/// Draws a rating, and how it has moved.
fn rating(&Drawing { page, text, .. }: &Drawing, rating: &Rating) -> Html {
    let (now, today) = (rating.now(), page.day.date);
    let chart = rating.steps.first().zip(rating.steps.last()).map(|(first, last)| {
        let mut points = vec![first.before.points];
        points.extend(rating.steps.iter().map(|step| step.after.points));
        let [start, low, high, end] =
            [points.first(), points.iter().min(), points.iter().max(), points.last()]
                .map(|it| it.unwrap_or(&0).to_string());
        let label = text.rating_chart(&text.date(first.tried.day), &start, &low, &high, &end);
        line_chart(&points, label, [first, last].map(|it| text.recent_date(it.tried.day, today)))
    });
    html! {
        <>
            <div class="rating">
                <h3>{text.rating()}</h3>
                <b data-rating={rating.kind.name()} translate="no">{now.points}</b>
                <p class="muted footnote">{text.rating_note(now.is_provisional(), now.tries)}</p>
            </div>
            {chart}
        </>
    }
}

/// Draws the ways to a game's exercises and to its run.
fn ways(&Drawing { text, on_action, .. }: &Drawing, game: &GameProgress) -> Html {
    let runs = game.training.as_ref().map(|Training { runs, .. }| runs);
    html! {
        <>
            <p class="buttons">
                <a class="quiet" href={Route::Practice(game.kind, None).hash()}>{text.exercises()}</a>
                if let Some(runs) = runs {
                    <button type="button" class="quiet" onclick={sends(on_action, TrainAction::Run(game.kind).into())}>
                        {text.run_start(runs.open().is_some_and(|run| run.passes.tried() > 0))}
                    </button>
                }
            </p>
            if let Some(runs) = runs {
                <p class="muted footnote">
                    {runs.best().map_or(text.run_pitch().into(), |best| text.run_best(best.score()))}
                </p>
            }
        </>
    }
}

/// Draws a game's Skill, whether it has changed, and the habit that has shrunk.
fn skill(drawing: &Drawing, game: &GameProgress, is_reviewing: bool) -> Html {
    let (text, games) = (drawing.text.about(game.kind), game.recent.trend());
    let (trend, awaited) = (Trend::of(&games), game.recent.unreviewed(usize::MAX).count());
    let shrunk = trend.and_then(|trend| trend.shrunk);
    let habit = shrunk
        .map(|(habit, before, now)| text.habit_shrunk(&text.habit_name(habit.name()), before, now));
    html! {
        <div class="part" data-trend={game.kind.name()}>
            <h3>{text.skill()}</h3>
            if !games.is_empty() { {skill_chart(text, &games)} }
            if awaited > 0 {
                <p class="muted">{text.still_reviewing(awaited)}</p>
            } else {
                <p>{prose(&sentences(&[&text.trend(trend, games.len()), &habit.unwrap_or_default()]))}</p>
            }
            if is_reviewing { {coach_progress(drawing)} }
        </div>
    }
}
