//! Installing Hunch as an app.

use super::controls::button;
use crate::drawing::Drawing;
use hunch::page::{Action, Install};
use yew::prelude::*;

/// Draws the way to install Hunch, unless there is no need to.
pub fn installing(&Drawing { page, text, on_action, .. }: &Drawing) -> Html {
    match page.device.install {
        Install::Offered => html! {
            <p class="buttons">{button("quiet", text.install(), on_action, Action::Install)}</p>
        },
        Install::ByHand => html! { <p class="muted">{text.install_by_hand()}</p> },
        Install::Needless => Html::default(),
    }
}
