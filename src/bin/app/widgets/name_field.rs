//! The field for a name, which is kept as it is typed.

use crate::drawing::Drawing;
use hunch::format::{LONGEST_NAME, Name};
use hunch::page::Action;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NameProps {
    pub label: &'static str,
    /// The name that is kept.
    pub name: Option<Name>,
    /// What stands in for it while there is none.
    #[prop_or_default]
    pub placeholder: Option<Name>,
    /// What the browser may fill it with.
    pub autocomplete: &'static str,
    /// Takes the text each time that it changes.
    pub on_text: Callback<String>,
}

/// The field for a name.
#[function_component]
pub fn NameField(
    NameProps { label, name, placeholder, autocomplete, on_text }: &NameProps,
) -> Html {
    // The field keeps what was typed, such as a space that the name will lose.
    let typed = use_mut_ref(String::new);
    if Name::new(&typed.borrow()) != *name {
        typed.replace(name.as_ref().map_or("", Name::as_str).into());
    }
    let value = typed.borrow().clone();
    let oninput = on_text.reform(move |event: InputEvent| {
        typed.replace(event.target_unchecked_into::<HtmlInputElement>().value());
        typed.borrow().clone()
    });
    html! {
        <label class="signature">
            {*label}
            <input
                type="text"
                autocomplete={*autocomplete}
                maxlength={LONGEST_NAME.to_string()}
                placeholder={placeholder.as_ref().map(|name| name.as_str().to_owned())}
                {value}
                {oninput}
            />
        </label>
    }
}

/// Draws the field for the player's own name.
pub fn own_name(&Drawing { page, text, on_action, .. }: &Drawing) -> Html {
    let (name, on_text) = (page.settings.name.clone(), on_action.reform(Action::Sign));
    html! { <NameField label={text.your_name()} {name} autocomplete="nickname" {on_text} /> }
}

/// Draws that field, if the player had no name for the link that they have just shared.
pub fn name_prompt(drawing @ &Drawing { page, text, .. }: &Drawing) -> Html {
    html! {
        if page.is_asking_name {
            <div class="part">{own_name(drawing)}<p class="muted footnote">{text.name_advice()}</p></div>
        }
    }
}
