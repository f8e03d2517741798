//! A link for a friend, and text that was to be shared.

use crate::browser::host;
use crate::widgets::focus::use_focus_on;
use crate::widgets::{button, check_box, sends};
use hunch::format::{LONGEST_NAME, Name};
use hunch::page::{Action, Invitation, Move, Shared};
use hunch::play::Provenance;
use hunch::text::Text;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The most lines of shared text that show without scrolling.
const MOST_LINES: usize = 12;

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub invitation: Invitation,
    /// Where the player's guesses came from, if there are any.
    pub provenance: Option<Provenance>,
    /// What the player signs the link with.
    pub name: Option<Name>,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// The link that challenges a friend.
#[function_component]
pub fn InvitationPart(props: &InvitationProps) -> Html {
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
    let heading = use_focus_on(Some(text.challenge_a_friend().into()));
    let toggle = sends(on_action, Move::Challenge(!with_guesses).into());
    html! {
        <div class="part">
            <h2 ref={heading} tabindex="-1">{text.challenge_a_friend()}</h2>
            if let Some(link) = host::public_address().map(|address| address + &hash) {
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

/// Draws the buttons that send and copy a link.
pub fn link_buttons(text: Text, link: String, on_action: &Callback<Action>) -> Html {
    html! {
        <div class="buttons">
            {button("quiet", text.send_link(), on_action, Move::Share(link.clone()).into())}
            {button("quiet", text.copy_link(), on_action, Move::Copy(link).into())}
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
    let share = (class, label, Move::Share(results.clone()));
    html! {
        for (class, label, made) in [share, ("quiet", text.copy(), Move::Copy(results))] {
            <button type="button" {class} {disabled} onclick={sends(on_action, made.into())}>
                {label}
            </button>
        }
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
