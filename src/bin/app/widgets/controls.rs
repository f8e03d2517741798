//! Buttons, choices and messages.

use super::events::{keep_focus, sends};
use super::focus::FocusOnNews;
use super::variables;
use hunch::format::Route;
use hunch::games::{Kind, Series};
use hunch::page::Action;
use hunch::text::{Text, sentences};
use hunch::words::Language;
use yew::prelude::*;

/// Draws a button that sends an action.
pub fn button(
    class: &'static str,
    label: &'static str,
    to: &Callback<Action>,
    action: Action,
) -> Html {
    html! { <button type="button" {class} onclick={sends(to, action)}>{label}</button> }
}

/// Draws a button that leaves the focus where it is, so that the player can type on.
pub fn quick_button(
    class: &'static str,
    label: String,
    to: &Callback<Action>,
    action: Action,
) -> Html {
    html! {
        <button type="button" {class} onmousedown={keep_focus()} onclick={sends(to, action)}>
            {label}
        </button>
    }
}

/// Draws a button that shows only an icon.
pub fn icon_button(class: &'static str, label: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} aria-label={label} {onclick} /> }
}

/// Draws one choice of a group. `name` joins it to the others.
pub fn radio(name: &str, label: Html, checked: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <label class="choice">
            <input type="radio" name={name.to_owned()} {checked} {onclick} />
            <span>{label}</span>
        </label>
    }
}

/// Draws a row of choices under a legend. Each has a label, whether it is chosen, and its action.
pub fn choices(
    legend: &str,
    class: Option<&'static str>,
    to: &Callback<Action>,
    options: Vec<(String, bool, Action)>,
) -> Html {
    html! {
        <fieldset {class}>
            <legend>{legend}</legend>
            <div class="choices">
                for (label, is_chosen, action) in options {
                    {radio(legend, label.into(), is_chosen, sends(to, action))}
                }
            </div>
        </fieldset>
    }
}

/// Draws a choice among the languages that are on offer and that `suit`, each by its own name.
pub fn languages(
    legend: &str,
    (chosen, suits): (Language, fn(Language) -> bool),
    to: &Callback<Action>,
    action: &dyn Fn(Language) -> Action,
) -> Html {
    let is_shown = |it: &Language| *it == chosen || (it.is_offered() && suits(*it));
    let shown: Vec<Language> = Language::ALL.into_iter().filter(is_shown).collect();
    let name = |it: Language| html! { <span lang={it.code()} translate="no">{it.name()}</span> };
    html! {
        if shown.len() > 1 {
            <fieldset>
                <legend>{legend}</legend>
                <div class="choices">
                    for it in shown {
                        {radio(legend, name(it), it == chosen, sends(to, action(it)))}
                    }
                </div>
            </fieldset>
        }
    }
}

/// Draws a check box.
pub fn check_box(label: &str, checked: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <label class="check"><input type="checkbox" {checked} {onclick} />{label}</label> }
}

/// Draws a link to the same screen of each game.
pub fn game_links(
    text: Text,
    label: &'static str,
    current: Option<Kind>,
    route: &dyn Fn(Kind) -> Route,
) -> Html {
    html! {
        <nav class="tabs" aria-label={label}>
            for kind in Kind::ALL {
                <a
                    href={route(kind).hash()}
                    aria-current={(Some(kind) == current).then_some("page")}
                >
                    {text.kind(kind)}
                </a>
            }
        </nav>
    }
}

/// Draws a message that a screen reader announces at once.
pub fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{message}</p> }
}

/// Draws such a message, and takes the player to it.
pub fn news_alert(message: String) -> Html {
    let node = NodeRef::default();
    html! {
        <>
            <p ref={&node} class="alert" role="alert" tabindex="-1">{&message}</p>
            <FocusOnNews {node} news={message} />
        </>
    }
}

/// Draws a score out of 100 as a small dial, which is empty until the score is known.
pub fn dial(class: &'static str, name: &str, score: Option<u32>) -> Html {
    let style = variables(&[("share", score.unwrap_or(0) as usize)]);
    let figure = score.map(|score| score.to_string());
    html! {
        <p
            class={classes!("score", class)}
            role="img"
            aria-label={sentences(&[name, figure.as_deref().unwrap_or_default()])}
            data-score={figure.clone()}
        >
            <span>{format!("{name} ")}</span>
            <b class="dial" translate="no" ~style={style}>{score}</b>
        </p>
    }
}

/// Says how long it is until the next daily puzzle.
pub fn countdown(text: Text, minutes: u32) -> Html {
    html! { <p class="muted">{text.next_daily(minutes / 60, minutes % 60)}</p> }
}

/// Draws the ways on to a game from a screen that has nothing else to show.
pub fn ways_to_start(text: Text, series: Series) -> Html {
    let kind = series.kind;
    html! {
        <p class="buttons">
            <a class="primary" href={Route::Free(kind).hash()}>{text.play_game(text.kind(kind))}</a>
            <a class="quiet" href={Route::Daily(series, None).hash()}>{text.todays_puzzle()}</a>
        </p>
    }
}
