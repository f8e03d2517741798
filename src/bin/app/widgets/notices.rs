//! What the player must know about storage, languages and updates, and what they are offered.

use super::controls::{alert, button};
use super::not_loaded::not_loaded;
use crate::drawing::Drawing;
use hunch::format::Route;
use hunch::page::{Action, NewVersion};
use hunch::player::items::settings::{Choice, Setting};
use hunch::player::store::storage::StorageProblem;
use yew::prelude::*;

/// Draws the notices, or the empty live region that they will appear in. A screen that `has_backup` has
/// Export and Import of its own.
pub fn notices(drawing: &Drawing, has_backup: bool) -> Html {
    let &Drawing { page, text, on_action, .. } = drawing;
    let is_saving = page.env.storage.is_saving();
    let update = if is_saving { text.update_ready() } else { text.update_ready_unsaved() };
    let retry = || button("quiet", text.retry(), on_action, Action::Retry);
    html! {
        <div class="notices">
            if let Some(problem) = page.env.storage.problem() {
                <div class="notice">
                    {alert(text.storage_problem(problem))}
                    if !has_backup {
                        {button("quiet", text.export(), on_action, Action::Export)}
                    }
                    if matches!(problem, StorageProblem::Unreadable(_)) {
                        {button("quiet", text.ok(), on_action, Action::Dismiss)}
                    }
                </div>
            }
            if let Some(games) = &page.safekeeping.old_games {
                <div id="make-room" class="notice news">
                    <p role="status">{text.make_room(games.count())}</p>
                    {button("quiet", text.remove_old_games(), on_action, Action::RemoveOldGames)}
                    {button("quiet", text.keep_old_games(), on_action, Action::Dismiss)}
                </div>
            }
            if let Some(language) = page.failed_language() {
                <div class="notice">
                    {not_loaded(drawing, &text.language_not_loaded(language.name()), retry())}
                </div>
            }
            if page.safekeeping.is_empty_install {
                <div class="notice news">
                    <p>{text.empty_install()}</p>
                    <a class="quiet" href={Route::Friends.hash()}>{text.open_a_link()}</a>
                    if !has_backup {
                        <a class="quiet" href={Route::Settings.hash()}>{text.import()}</a>
                    }
                    {button("quiet", text.ok(), on_action, Action::Dismiss)}
                </div>
            }
            <div role="status">
                if page.device.new_version != NewVersion::Unknown {
                    <div class="notice news">
                        <p>{update}</p>
                        {button("quiet", text.update(), on_action, Action::SwitchVersion)}
                    </div>
                }
            </div>
        </div>
    }
}

/// Draws the offer of the liar's daily puzzle, to a player who halves perfectly.
pub fn liar_offer(&Drawing { text, on_action, .. }: &Drawing) -> Html {
    let decline = Action::Choose(Setting::LiarOffer, Choice::Closed);
    html! {
        <div id="liar-offer" class="notice news">
            <p>{text.liar_offer()}</p>
            {button("quiet", text.take_on_the_liar(), on_action, Action::TakeOnTheLiar)}
            {button("quiet", text.no_thanks(), on_action, decline)}
        </div>
    }
}
