//! The link that challenges a friend.

use crate::widgets::focus::FocusOnNews;
use crate::widgets::sharing::link_buttons;
use crate::widgets::{check_box, sends};
use hunch::format::{LONGEST_NAME, Name};
use hunch::page::Action;
use hunch::page::screens::play::{Invitation, Move};
use hunch::play::Provenance;
use hunch::text::Text;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub invitation: Invitation,
    /// Where the player's guesses came from, if there are any.
    pub provenance: Option<Provenance>,
    /// What the player signs the link with.
    pub name: Option<Name>,
    /// The address at which others can open this page, if there is one.
    pub address: Option<String>,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// The link that challenges a friend.
#[function_component]
pub fn InvitationPanel(props: &InvitationProps) -> Html {
    let InvitationProps { invitation, name, text, on_action, .. } = props;
    let (hash, with_guesses) = (invitation.hash(name.clone()), invitation.has_guesses());
    // The field keeps what was typed, such as a space that the name will lose.
    let typed = use_state(|| name.as_ref().map_or("", Name::as_str).to_owned());
    let oninput = on_action.reform({
        let typed = typed.clone();
        move |event: InputEvent| {
            let name = event.target_unchecked_into::<HtmlInputElement>().value();
            typed.set(name.clone());
            Action::Sign(name)
        }
    });
    let heading = use_node_ref();
    let toggle = sends(on_action, Move::Challenge(!with_guesses).into());
    html! {
        <div class="part">
            <h2 ref={&heading} tabindex="-1">{text.challenge_a_friend()}</h2>
            <FocusOnNews node={heading} news={text.challenge_a_friend().to_owned()} />
            if let Some(link) = props.address.clone().map(|address| address + &hash) {
                <label class="signature">
                    {text.your_name()}
                    <input
                        type="text"
                        autocomplete="nickname"
                        maxlength={LONGEST_NAME.to_string()}
                        value={(*typed).clone()}
                        {oninput}
                    />
                </label>
                <textarea
                    aria-label={text.challenge_link()}
                    readonly=true
                    rows="3"
                    value={link.clone()}
                />
                if props.provenance.is_some_and(Provenance::is_score) {
                    {check_box(text.show_my_guesses(), with_guesses, toggle)}
                } else if let Some(provenance) = props.provenance {
                    <p class="muted">{text.no_score_to_send(provenance.name())}</p>
                }
                {link_buttons(*text, link, on_action)}
            } else {
                <p>{text.no_public_address()}</p>
            }
        </div>
    }
}
