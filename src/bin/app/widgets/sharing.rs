//! Sharing and copying text.

use super::controls::button;
use super::events::sends;
use super::focus::FocusOnNews;
use crate::drawing::Drawing;
use hunch::format::{LONGEST_TOKEN, Route};
use hunch::page::Action;
use hunch::text::Text;
use yew::prelude::*;

/// The most lines of shared text that show without scrolling.
const MOST_LINES: usize = 12;

/// Draws the buttons that send and copy a link.
pub fn link_buttons(text: Text, link: String, on_action: &Callback<Action>) -> Html {
    html! {
        <div class="buttons">
            {button("quiet", text.send_link(), on_action, Action::Share(link.clone()))}
            {button("quiet", text.copy_link(), on_action, Action::Copy(link))}
        </div>
    }
}

/// Draws the link to a route under a label, with those buttons, or says why there is no link.
pub fn link_offer(
    &Drawing { page, text, on_action, .. }: &Drawing,
    label: &'static str,
    route: &Route,
) -> Html {
    html! {
        if let Some(link) = page.device.link(&route.hash()) {
            <textarea aria-label={label} readonly=true rows="2" value={link.clone()} />
            if link.len() > LONGEST_TOKEN { <p class="warning">{text.long_link(link.len(), LONGEST_TOKEN)}</p> }
            {link_buttons(text, link, on_action)}
        } else {
            <p class="muted">{text.no_public_address()}</p>
        }
    }
}

/// Draws the button that shares some results, with its class and label. It waits until it has an
/// action.
pub fn share_button(
    (class, label): (&'static str, &'static str),
    action: Option<Action>,
    on_action: &Callback<Action>,
) -> Html {
    let onclick = action.map(|action| sends(on_action, action));
    html! { <button type="button" {class} disabled={onclick.is_none()} {onclick}>{label}</button> }
}

/// Draws the text that was last shared from the screen, if any was. It is selected if it could not
/// be copied.
pub fn shared_text(&Drawing { page, text, .. }: &Drawing) -> Html {
    let (outcome, area) = (NodeRef::default(), NodeRef::default());
    html! {
        if let Some(shared) = &page.shared {
            <div class="part">
                <p ref={&outcome} tabindex="-1">
                    {if shared.is_copied { text.copied() } else { text.not_copied() }}
                </p>
                <textarea
                    ref={&area}
                    aria-label={text.text_to_share()}
                    readonly=true
                    rows={(shared.text.lines().count() + 1).min(MOST_LINES).to_string()}
                    value={shared.text.clone()}
                />
                <FocusOnNews node={outcome} news={shared.is_copied.then(|| shared.text.clone())} />
                <FocusOnNews node={area} news={(!shared.is_copied).then(|| shared.text.clone())} />
            </div>
        }
    }
}
