//! What several of the screens about other people have.

use crate::drawing::Drawing;
use crate::widgets::focus::FocusOnNews;
use crate::widgets::{button, news_alert};
use hunch::format::Route;
use hunch::page::Action;
use hunch::page::screens::friends::LinkField;
use hunch::text::Text;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// Draws the field for links, and what came of the last. `open` makes the action that takes its text.
pub fn link_field(
    &Drawing { text, on_action, .. }: &Drawing,
    field: &LinkField,
    open: fn(String) -> Action,
) -> Html {
    // A chat can be long, so it is read once, and not at each change.
    let area = NodeRef::default();
    let onsubmit = on_action.reform({
        let area = area.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            open(area.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default())
        }
    });
    let pasted = field.outcome.iter().flatten().next();
    let broken = pasted.filter(|it| it.broken > 0).map(|it| text.links_broken(it.broken));
    let refusal = field.outcome.as_ref().and_then(|it| Some(it.as_ref().err()?.message(text)));
    html! {
        <form class="card" {onsubmit}>
            <div class="link-field">
                <label>
                    {text.paste_links()}
                    <span><textarea key={field.taken} ref={area} name="links" rows="1" spellcheck="false" /></span>
                </label>
                <button type="submit" class="quiet">{text.open()}</button>
            </div>
            <p class="outcome" role="status">{pasted.map(|it| it.message(text))}</p>
            if let Some(message) = refusal.or(broken) { {news_alert(message)} }
        </form>
    }
}

/// Draws a table in a frame that scrolls sideways if it must.
pub fn scrolling_table(label: &str, head: Html, body: Html) -> Html {
    html! {
        <div class="scrolling-table" role="group" aria-label={label.to_owned()} tabindex="0">
            <table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>
        </div>
    }
}

/// Draws the way back to the friends' table.
pub fn way_back(text: Text) -> Html {
    html! { <a class="chip back" href={Route::Friends.hash()}>{text.friends()}</a> }
}

/// Draws a question about what cannot be taken back, with the label and the action of yes, and the
/// action of no.
pub fn confirmation(
    drawing: &Drawing,
    question: String,
    (label, yes): (&'static str, Action),
    no: Action,
) -> Html {
    let (&Drawing { text, on_action, .. }, node) = (drawing, NodeRef::default());
    html! {
        <div class="part">
            <p ref={&node} class="alert" tabindex="-1">{&question}</p>
            <p class="buttons">
                {button("quiet", text.cancel(), on_action, no)}
                {button("quiet", label, on_action, yes)}
            </p>
            <FocusOnNews {node} news={question} />
        </div>
    }
}
