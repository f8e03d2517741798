//! The licences of all that Hunch is made of.

use crate::widgets::{NotLoaded, button};
use hunch::format::Route;
use hunch::games::Kind;
use hunch::page::{Action, Wait};
use hunch::text::Text;
use std::rc::Rc;
use yew::prelude::*;

/// Draws the credits, or the wait for them, below the way back to a game.
pub fn screen(
    text: Text,
    kind: Kind,
    credits: &Result<Rc<str>, Wait>,
    on_action: &Callback<Action>,
) -> Html {
    let body = match credits {
        Ok(credits) => html! { <pre class="card credits" translate="no">{credits.clone()}</pre> },
        Err(wait) if wait.has_failed() => html! {
            <NotLoaded message={text.credits_not_loaded()} {text}>
                <p class="buttons">{button("primary", text.retry(), on_action, Action::Retry)}</p>
            </NotLoaded>
        },
        Err(_) => html! { <p class="muted" role="status">{text.loading_credits()}</p> },
    };
    html! {
        <>
            <p class="buttons">
                <a class="chip back" href={Route::Free(kind).hash()}>{text.back_to_game()}</a>
            </p>
            {body}
        </>
    }
}
