//! The pieces that the screens of training share.

use crate::drawing::Drawing;
use crate::widgets::coach_progress;
use hunch::format::{Passes, Route};
use hunch::page::Course;
use hunch::player::items::runs::LIVES;
use hunch::player::items::workouts::WORKOUT_LENGTH;
use hunch::text::Text;
use yew::prelude::*;

/// Draws the wait for an exercise.
pub fn finding(drawing @ Drawing { text, .. }: &Drawing) -> Html {
    html! {
        <>
            <p class="muted" role="status">{text.finding_exercise()}</p>
            {coach_progress(drawing)}
        </>
    }
}

/// Draws a mark for each exercise that was tried, and an empty one for each of so many that was not.
pub fn passes(text: Text, passes: &Passes, length: usize) -> Html {
    let class = |place| passes.0.get(place).map(|&it| if it { "pass" } else { "miss" });
    let label = text.passes_label(passes.passed(), passes.tried() - passes.passed());
    html! {
        <span class="passes" role="img" aria-label={label}>
            for place in 0..length.max(passes.tried()) { <i class={class(place)} /> }
        </span>
    }
}

/// Draws how far a workout or a run has come.
pub fn course_progress(text: Text, course: &Course) -> Html {
    match course {
        Course::Practice(_) => Html::default(),
        Course::Workout(_, so_far) => passes(text, so_far, WORKOUT_LENGTH),
        Course::Run(_, run) => html! {
            <span class="lives" aria-live="polite" aria-atomic="true">
                <span class="spoken">{format!("{} {}", text.run_lives(run.lives()), text.run_score(run.score()))}</span>
                for life in 0..LIVES { <i class={(life >= run.lives()).then_some("spent")} /> }
                <span aria-hidden="true">{text.run_score(run.score())}</span>
            </span>
        },
    }
}

/// Draws the way to the day's workout. It may have the screen's main button.
pub fn workout_card(text: Text, so_far: &Passes, is_next: bool) -> Html {
    let (state, label) = match so_far.tried() {
        0 => ("new", Some(text.start())),
        1..WORKOUT_LENGTH => ("playing", Some(text.card_continue())),
        _ => ("done", None),
    };
    html! {
        // Orca would not follow the focus to a board from a link that is a child of `main`.
        <div>
            <a id="workout" class="card" href={Route::Workout.hash()} data-workout={state}>
                <div class="naming">
                    <h2>{text.workout()}</h2>
                    <p>{text.workout_state(so_far.tried(), so_far.passed(), WORKOUT_LENGTH)}</p>
                </div>
                if so_far.tried() > 0 { {passes(text, so_far, WORKOUT_LENGTH)} }
                if let Some(label) = label { <b class={if is_next { "primary" } else { "quiet" }}>{label}</b> }
            </a>
        </div>
    }
}
