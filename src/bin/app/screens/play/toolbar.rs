//! What is being played, and the ways to play something else.

use crate::drawing::Drawing;
use crate::widgets::{button, keep_focus, quick_button, sends};
use hunch::games::Strictness;
use hunch::page::Action;
use hunch::page::screens::play::view::{Lead, PlayView};
use hunch::page::screens::play::{Asked, Move, PlayAction};
use hunch::player::items::settings::{Choice, Setting};
use hunch::text::caption;
use yew::prelude::*;

/// Draws the toolbar.
pub fn toolbar(drawing @ &Drawing { text, on_action, .. }: &Drawing, view: &PlayView) -> Html {
    let toolbar = &view.toolbar;
    html! {
        <div id="board-title" class="toolbar">
            {lead(drawing, &toolbar.lead)}
            if let Some(daily) = &toolbar.daily {
                <a class="chip" href={daily.hash()}>{text.daily()}</a>
            }
            if let Some(next) = toolbar.daily_rule {
                {daily_rule(drawing, view.setup.strictness(), next)}
            }
            <span class="gap" />
            if toolbar.has_hint {
                {quick_button("chip", text.hint().into(), on_action, Move::Ask(Asked::NUDGE).into())}
            }
            if let Some((label, action)) = toolbar.next.clone() {
                {button("chip", label, on_action, action.into())}
            }
        </div>
    }
}

/// Draws the button that sums up what is known, if the board `has_summary`. It shows only while it has
/// the focus, as the board itself says as much to the eye.
pub fn summary_button(&Drawing { text, on_action, .. }: &Drawing, has_summary: bool) -> Html {
    html! {
        <>
            <p id="field-help" hidden=true>{has_summary.then(|| text.summary_help())}</p>
            if has_summary {
                {quick_button("chip summary", text.summarise().into(), on_action, Move::Summarise.into())}
            }
        </>
    }
}

/// Draws the first control.
fn lead(&Drawing { page, text, on_action, .. }: &Drawing, lead: &Lead) -> Html {
    match lead {
        Lead::Options { title, names_modes } => {
            let modes = if *names_modes { text.modes() } else { "" };
            html! {
                <button
                    type="button"
                    class="chip options"
                    aria-haspopup="dialog"
                    aria-label={text.options_label(&caption(&[modes, title]))}
                    onmousedown={keep_focus()}
                    onclick={sends(on_action, PlayAction::OpenSheet.into())}
                >
                    if *names_modes { <b>{format!("{modes} ")}</b> }
                    <span>{title}</span>
                </button>
            }
        }
        Lead::Date(date, calendar) => html! {
            <a
                class="chip calendar"
                href={calendar.hash()}
                aria-label={text.daily_calendar_of(&text.short_date(*date))}
            >
                {text.recent_date(*date, page.day.date)}
            </a>
        },
        Lead::Set(title, overview) => html! {
            <a class="chip back titled" href={overview.hash()}><span>{title}</span></a>
        },
        Lead::Back(label, route, title) => html! {
            <>
                <a class="chip back" href={route.hash()}>{*label}</a>
                if let Some(title) = *title { <b class="title">{title}</b> }
            </>
        },
        Lead::Leave(label, action) => button("chip back", label, on_action, action.clone().into()),
    }
}

/// Draws the button that names the rule of a daily puzzle, and changes it to the next.
fn daily_rule(
    &Drawing { text, on_action, .. }: &Drawing,
    rule: Strictness,
    next: Strictness,
) -> Html {
    let title = text.strictness_title(rule.name());
    html! {
        <button
            type="button"
            class="chip"
            aria-label={text.rule_label(&title)}
            onmousedown={keep_focus()}
            onclick={sends(on_action, Action::Choose(Setting::DailyRule, Choice::Rule(next)))}
        >
            {title}
        </button>
    }
}
