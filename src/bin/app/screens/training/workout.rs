//! The wait for a workout's next exercise, and its result.

use super::parts::{finding, passes};
use crate::drawing::{Drawing, View};
use hunch::format::Route;
use hunch::page::screens::training::WorkoutScreen;
use hunch::player::items::workouts::WORKOUT_LENGTH;
use hunch::player::stats::training::Training;
use yew::prelude::*;

impl View for WorkoutScreen {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.workout().into()
    }

    fn draw(&self, drawing @ &Drawing { page, text, .. }: &Drawing) -> Html {
        if !self.is_over() {
            return finding(drawing);
        }
        let (today, passed) = (page.day.date..=page.day.date, self.passes.passed());
        let rating = |Training { rating, .. }: &Training| {
            let (points, change) =
                (rating.now().points.to_string(), text.change(rating.change_on(&today)?));
            Some(
                html! { <p class="muted">{text.rating_today(text.kind(rating.kind), &points, &change)}</p> },
            )
        };
        html! {
            <div id="workout" class="card finale" data-workout="done">
                <p><b translate="no">{format!("{passed}/{WORKOUT_LENGTH}")}</b>{" "}{text.exercises_passed(WORKOUT_LENGTH)}</p>
                {passes(text, &self.passes, WORKOUT_LENGTH)}
                <p class="outcome">{text.workout_verdict(WORKOUT_LENGTH - passed)}</p>
                {for self.training.iter().filter_map(rating)}
                <p class="buttons">
                    <a class="primary" href={Route::Train.hash()}>{text.train_title()}</a>
                    <a class="quiet" href={Route::Today.hash()}>{text.today()}</a>
                </p>
            </div>
        }
    }
}
