//! The wait for the coach.

use super::controls::button;
use super::not_loaded::NotLoaded;
use hunch::page::{Action, CoachReply};
use hunch::text::Text;
use yew::prelude::*;

/// Draws how far the coach has come, or that it has failed. Nothing once it is done.
pub fn coach_progress(text: Text, progress: &CoachReply, to: &Callback<Action>) -> Html {
    html! {
        if progress.has_failed {
            <div class="part">
                <NotLoaded message={text.coach_failed()} {text}>
                    {button("quiet", text.retry(), to, Action::Retry)}
                </NotLoaded>
            </div>
        } else if !progress.is_done() {
            <progress
                max="100"
                value={progress.percent.to_string()}
                aria-label={text.coach_thinking()}
            />
        }
    }
}
