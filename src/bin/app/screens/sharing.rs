//! A link for a friend, and text that was to be shared.

use crate::browser::host;
use crate::widgets::focus::use_focus_on;
use crate::widgets::{button, check_box, sends};
use hunch::activity::{Action, Invitation, Move, Shared};
use hunch::play::Provenance;
use hunch::text::Text;
use yew::prelude::*;

/// The most lines of shared text that show without scrolling.
const MOST_LINES: usize = 9;

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub invitation: Invitation,
    /// Where the player's guesses came from, if there are any.
    pub provenance: Option<Provenance>,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// The link that challenges a friend.
#[function_component]
pub fn InvitationPart(props: &InvitationProps) -> Html {
    let InvitationProps { invitation: Invitation { hash, with_guesses }, text, on_action, .. } =
        props;
    let heading = use_focus_on(Some(text.challenge_a_friend().into()));
    let toggle = sends(on_action, Move::Challenge(!with_guesses).into());
    html! {
        <div class="part">
            <h2 ref={heading} tabindex="-1">{text.challenge_a_friend()}</h2>
            if let Some(link) = host::public_address().map(|address| address + hash) {
                <textarea
                    aria-label={text.challenge_link()}
                    readonly=true
                    rows="3"
                    value={link.clone()}
                />
                if props.provenance.is_some_and(Provenance::is_score) {
                    {check_box(text.show_my_guesses(), *with_guesses, toggle)}
                } else if let Some(provenance) = props.provenance {
                    <p class="muted">{text.no_score_to_send(provenance.name())}</p>
                }
                <div class="buttons">
                    {button("quiet", text.send_link(), on_action, Move::Share(link.clone()).into())}
                    {button("quiet", text.copy_link(), on_action, Move::Copy(link).into())}
                </div>
            } else {
                <p>{text.no_public_address()}</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SharedProps {
    pub shared: Shared,
    pub text: Text,
}

/// Text that was to be shared. It is selected if it could not be copied.
#[function_component]
pub fn SharedPart(SharedProps { shared, text }: &SharedProps) -> Html {
    let outcome = use_focus_on(shared.is_copied.then(|| shared.text.clone()));
    let area = use_focus_on((!shared.is_copied).then(|| shared.text.clone()));
    let rows = (shared.text.lines().count() + 1).min(MOST_LINES);
    html! {
        <div class="part">
            <p ref={outcome} tabindex="-1">
                {if shared.is_copied { text.copied() } else { text.not_copied() }}
            </p>
            <textarea
                ref={area}
                aria-label={text.text_to_share()}
                readonly=true
                rows={rows.to_string()}
                value={shared.text.clone()}
            />
        </div>
    }
}
