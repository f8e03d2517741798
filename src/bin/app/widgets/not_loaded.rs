//! What the player is told when a file or the coach does not come.

use super::controls::alert;
use hunch::page::NewVersion;
use hunch::text::Text;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NotLoadedProps {
    /// What did not come.
    pub message: AttrValue,
    pub text: Text,
    /// The way to try again.
    #[prop_or_default]
    pub children: Html,
}

/// Tells whether the server has dropped this version's files, so that no retry can work.
#[hook]
pub fn use_is_outdated() -> bool {
    use_context() == Some(NewVersion::Needed)
}

/// A message and the way to try again, or else a pointer to the notice that offers Update.
#[function_component]
pub fn NotLoaded(props: &NotLoadedProps) -> Html {
    let is_outdated = use_is_outdated();
    html! {
        <>
            {alert(if is_outdated { props.text.update_needed() } else { &props.message })}
            if !is_outdated { {props.children.clone()} }
        </>
    }
}
