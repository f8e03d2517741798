//! What the player is told when a file or the coach does not come.

use super::controls::{alert, button};
use crate::drawing::Drawing;
use hunch::page::{Action, NewVersion};
use yew::prelude::*;

/// Draws a message and the way to try again. If the server has dropped this version's files, no
/// retry can work, so it points to the notice that offers Update instead.
pub fn not_loaded(Drawing { page, text, .. }: &Drawing, message: &str, retry: Html) -> Html {
    let is_outdated = page.device.new_version == NewVersion::Needed;
    html! {
        <>
            {alert(if is_outdated { text.update_needed() } else { message })}
            if !is_outdated { {retry} }
        </>
    }
}

/// Draws how far the coach has come, or that it has failed. Nothing once it is done.
pub fn coach_progress(drawing @ &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
    let progress = page.coach.progress();
    let retry = || button("quiet", text.retry(), on_action, Action::Retry);
    html! {
        if progress.has_failed {
            <div class="part">{not_loaded(drawing, text.coach_failed(), retry())}</div>
        } else if !progress.is_done() {
            <progress
                max="100"
                value={progress.percent.to_string()}
                aria-label={text.coach_thinking()}
            />
        }
    }
}
