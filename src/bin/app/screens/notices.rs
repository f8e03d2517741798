//! What the player must know about storage, languages and updates.

use crate::widgets::{NotLoaded, alert, button};
use hunch::format::Route;
use hunch::page::{Action, NewVersion, Screen, State};
use hunch::player::store::storage::StorageProblem;
use hunch::text::Text;
use yew::prelude::*;

/// Draws the notices, or the empty live region that they will appear in.
pub fn notices(state: &State, text: Text, on_action: &Callback<Action>) -> Html {
    let is_saving = state.env.storage.is_saving();
    let update = if is_saving { text.update_ready() } else { text.update_ready_unsaved() };
    let is_on_settings = matches!(state.screen, Screen::Settings(_));
    html! {
        <div class="notices">
            if let Some(problem) = state.env.storage.problem() {
                <div class="notice">
                    {alert(text.storage_problem(problem))}
                    // The settings screen has an Export button of its own.
                    if !is_on_settings {
                        {button("quiet", text.export(), on_action, Action::Export)}
                    }
                    if matches!(problem, StorageProblem::Unreadable(_)) {
                        {button("quiet", text.ok(), on_action, Action::Dismiss)}
                    }
                </div>
            }
            if let Some(games) = &state.old_games {
                <div id="make-room" class="notice news">
                    <p role="status">{text.make_room(games.count())}</p>
                    {button("quiet", text.remove_old_games(), on_action, Action::RemoveOldGames)}
                    {button("quiet", text.keep_old_games(), on_action, Action::Dismiss)}
                </div>
            }
            if let Some((language, _)) = state.awaited_language.filter(|it| it.1.has_failed()) {
                <div class="notice">
                    <NotLoaded message={text.language_not_loaded(language.name())} {text}>
                        {button("quiet", text.retry(), on_action, Action::Retry)}
                    </NotLoaded>
                </div>
            }
            if state.is_empty_install {
                <div class="notice news">
                    <p>{text.empty_install()}</p>
                    if !is_on_settings {
                        <a class="quiet" href={Route::Settings.hash()}>{text.import()}</a>
                    }
                    {button("quiet", text.ok(), on_action, Action::Dismiss)}
                </div>
            }
            <div role="status">
                if state.new_version != NewVersion::Unknown {
                    <div class="notice news">
                        <p>{update}</p>
                        {button("quiet", text.update(), on_action, Action::SwitchVersion)}
                    </div>
                }
            </div>
        </div>
    }
}
