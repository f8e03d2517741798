//! The wait for a run's next exercise, and its result.

use super::parts::{finding, passes};
use crate::drawing::{Drawing, View};
use crate::widgets::button;
use crate::widgets::sharing::shared_text;
use hunch::format::Route;
use hunch::page::screens::training::{RunAction, RunScreen};
use yew::prelude::*;

impl View for RunScreen {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.run_heading(text.kind(self.runs.kind))
    }

    fn draw(&self, drawing @ &Drawing { text, on_action, .. }: &Drawing) -> Html {
        if self.run.lives() > 0 {
            return finding(drawing);
        }
        let score = self.run.score();
        html! {
            <>
                <div id="run" class="card finale" data-lives="0" data-score={score.to_string()}>
                    <p><b translate="no">{score}</b>{" "}{text.exercises_passed(score)}</p>
                    {passes(text, &self.run.passes, 0)}
                    if self.is_best() {
                        <p class="outcome">{text.run_new_best()}</p>
                    } else if let Some(best) = self.runs.best() {
                        <p>{text.run_best(best.score())}</p>
                    }
                    <p class="buttons">
                        {button("primary", text.run_again(), on_action, RunAction::Again.into())}
                        {button("quiet", text.share(), on_action, RunAction::Share.into())}
                    </p>
                    <a href={Route::Train.hash()}>{text.train_title()}</a>
                </div>
                {shared_text(drawing)}
            </>
        }
    }
}
