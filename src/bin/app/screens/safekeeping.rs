//! Installing Hunch, and the one invitation to do that and to keep a backup.

use crate::browser::host;
use crate::widgets::button;
use hunch::page::Action;
use hunch::text::Text;
use yew::prelude::*;

/// Draws the way to install Hunch, unless there is no need to.
pub fn installing(text: Text, on_action: &Callback<Action>) -> Html {
    html! {
        if host::can_install() {
            <p class="buttons">{button("quiet", text.install(), on_action, Action::Install)}</p>
        } else if !host::needs_no_install() {
            <p class="muted">{text.install_by_hand()}</p>
        }
    }
}

/// Draws the invitation.
pub fn invitation(text: Text, on_action: &Callback<Action>) -> Html {
    let reason =
        if host::needs_no_install() { text.keep_safe_installed() } else { text.keep_safe_reason() };
    html! {
        <section id="safekeeping" class="card">
            <h2>{text.keep_safe()}</h2>
            <p>{reason}</p>
            {installing(text, on_action)}
            <p class="buttons">
                {button("quiet", text.export(), on_action, Action::Export)}
                {button("quiet", text.no_thanks(), on_action, Action::Dismiss)}
            </p>
        </section>
    }
}
