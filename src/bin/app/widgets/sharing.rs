//! Sharing and copying text.

use super::controls::button;
use super::events::sends;
use super::focus::FocusOnNews;
use crate::drawing::Drawing;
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

/// Draws the button that shares some results, with its class and label, and the one that copies
/// them. Both wait until there is some text.
pub fn share_buttons(
    text: Text,
    (class, label): (&'static str, &'static str),
    results: Option<String>,
    on_action: &Callback<Action>,
) -> Html {
    let (disabled, results) = (results.is_none(), results.unwrap_or_default());
    let share = (class, label, Action::Share(results.clone()));
    html! {
        for (class, label, action) in [share, ("quiet", text.copy(), Action::Copy(results))] {
            <button type="button" {class} {disabled} onclick={sends(on_action, action)}>
                {label}
            </button>
        }
    }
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
