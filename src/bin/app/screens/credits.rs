//! The licences of all that Hunch is made of.

use crate::drawing::{Drawing, View};
use crate::widgets::{button, not_loaded};
use hunch::format::Route;
use hunch::page::screens::credits::Credits;
use hunch::page::{Action, Download};
use yew::prelude::*;

impl View for Credits {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.credits().into()
    }

    fn draw(&self, drawing @ &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
        let retry = button("primary", text.retry(), on_action, Action::Retry);
        html! {
            <>
                <p class="buttons">
                    <a class="chip back" href={Route::Free(page.kind).hash()}>
                        {text.back_to_game()}
                    </a>
                </p>
                if let Some(credits) = page.downloads.credits.clone() {
                    <pre class="card credits" translate="no">{credits}</pre>
                } else if page.downloads.has_failed(Download::Credits) {
                    {not_loaded(drawing, text.credits_not_loaded(), html! {
                        <p class="buttons">{retry}</p>
                    })}
                } else {
                    <p class="muted" role="status">{text.loading_credits()}</p>
                }
            </>
        }
    }
}
