//! What the player must know about storage and updates.

use crate::widgets::{alert, button};
use hunch::activity::{Action, Screen, State};
use hunch::player::storage::StorageProblem;
use hunch::text::Text;
use yew::prelude::*;

/// Draws the notices, or the empty live region that they will appear in.
pub fn notices(state: &State, text: Text, on_action: &Callback<Action>) -> Html {
    html! {
        <div class="notices">
            if let Some(problem) = state.env.storage.problem() {
                <div class="notice">
                    {alert(text.storage_problem(problem))}
                    // The settings screen has an Export button of its own.
                    if !matches!(state.screen, Screen::Settings(_)) {
                        {button("quiet", text.export(), on_action, Action::Export)}
                    }
                    if matches!(problem, StorageProblem::Unreadable(_)) {
                        {button("quiet", text.ok(), on_action, Action::Dismiss)}
                    }
                </div>
            }
            <div role="status">
                if state.is_update_ready {
                    <div class="notice news">
                        <p>{text.update_ready()}</p>
                        {button("quiet", text.update(), on_action, Action::SwitchVersion)}
                    </div>
                }
            </div>
        </div>
    }
}
