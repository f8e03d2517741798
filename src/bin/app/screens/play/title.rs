//! The one control above the board, which says what is being played.

use crate::drawing::Drawing;
use crate::screens::training::course_progress;
use crate::widgets::{button, keep_focus, sends};
use hunch::page::Course;
use hunch::page::screens::play::PlayAction;
use hunch::page::screens::play::view::Title;
use yew::prelude::*;

/// Draws the title, and how far a workout or a run has come.
pub fn title(
    &Drawing { text, on_action, .. }: &Drawing,
    title: &Title,
    course: Option<&Course>,
) -> Html {
    let name = |name: &str| html! { <span id="board-title">{name}</span> };
    let control = match title {
        Title::Options(title) => html! {
            <button
                type="button"
                class="chip options"
                aria-haspopup="dialog"
                aria-label={text.options_label(title)}
                onmousedown={keep_focus()}
                onclick={sends(on_action, PlayAction::OpenSheet.into())}
            >
                {name(title)}
            </button>
        },
        Title::Daily(title, calendar) => html! {
            <a class="chip calendar" href={calendar.hash()} aria-label={text.daily_calendar_of(title)}>
                {name(title)}
            </a>
        },
        Title::Set(title, overview) => html! {
            <a class="chip back" href={overview.hash()}>{name(title)}</a>
        },
        Title::Back(label, route, title) => html! {
            <>
                <a class="chip back" href={route.hash()}>{*label}</a>
                <b>{name(title)}</b>
            </>
        },
        Title::Leave(label, action) => html! {
            <span id="board-title">{button("chip back", label, on_action, action.clone().into())}</span>
        },
    };
    html! { <div class="title">{control}{course.map(|it| course_progress(text, it))}</div> }
}
