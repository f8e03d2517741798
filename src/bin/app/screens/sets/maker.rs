//! The form that makes the link to a word set.

use crate::browser::{files, host};
use crate::screens::sharing::{SharedPart, link_buttons};
use crate::widgets::focus::use_focus_on;
use crate::widgets::{alert, languages, prose};
use hunch::format::{LONGEST_TITLE, Listed, MOST_IN_SET, Route, SetView, WordSet};
use hunch::games::Game;
use hunch::page::{Action, SetChange, SetMaker};
use hunch::player::items::settings::Setting;
use hunch::text::Text;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

/// Draws the fields, what is understood of the list, and once it is asked for, the link.
pub fn maker(text: Text, form: &SetMaker, on_action: &Callback<Action>) -> Html {
    let (game, listed) = (form.series.usual(), form.listed(text.set_headings()));
    let (text, (shortest, longest)) = (text.of(&game), game.lengths().into_inner());
    let set = listed.as_ref().ok().and_then(|listed| form.set_of(listed));
    let error = form.file_error.or(listed.as_ref().err().copied()).map(|it| text.set_error(it));
    let blank = (form.is_finished && set.is_none()).then(|| text.set_blank().into());
    let onsubmit = on_action.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::DraftSet(SetChange::Finish)
    });
    html! {
        <>
            <form class="card retell" novalidate=true {onsubmit}>
                <p>{text.set_introduction(MOST_IN_SET, shortest, longest)}</p>
                {fields(text, form, on_action)}
                if let Some(error) = error.or(blank) { {alert(&error)} }
                <div class="part" aria-live="polite">
                    if let Ok(listed) = &listed { {understood(text, &game, listed)} }
                </div>
                <button type="submit" class="primary">{text.make_link()}</button>
            </form>
            if let Some(set) = set.filter(|_| form.is_finished) {
                <SetLink {set} {text} {on_action} />
            }
            if let Some(shared) = form.shared.clone() { <SharedPart {shared} {text} /> }
        </>
    }
}

/// Draws the title, the list, the way to open a file, and the languages.
fn fields(text: Text, form: &SetMaker, on_action: &Callback<Action>) -> Html {
    let on_change = on_action.reform(Action::DraftSet);
    let on_title = on_change.reform(|event: InputEvent| {
        SetChange::Title(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let on_list = on_change.reform(|event: InputEvent| {
        SetChange::List(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let on_file = move |change: Event| {
        let (on_change, Some(file)) = (on_change.clone(), files::take_chosen(&change)) else {
            return;
        };
        spawn_local(async move { on_change.emit(SetChange::File(files::read_list(file).await)) });
    };
    let label = text.setting_label(Setting::WordsLanguage.key());
    let pick = |language| Action::DraftSet(SetChange::Language(language));
    html! {
        <>
            <label>
                {text.set_name()}
                <input
                    type="text"
                    autocomplete="off"
                    maxlength={LONGEST_TITLE.to_string()}
                    value={form.title.clone()}
                    oninput={on_title}
                />
            </label>
            <label>
                {text.set_words()}
                <textarea
                    rows="6"
                    autocapitalize="off"
                    placeholder={text.set_example()}
                    value={form.list.clone()}
                    oninput={on_list}
                />
            </label>
            <p class="buttons">
                <label class="quiet file">
                    {text.set_open_file()}
                    <input type="file" accept=".txt,.csv,.tsv,text/*" onchange={on_file} />
                </label>
            </p>
            <div class="fields">
                {languages(&label, (form.series.language, |_| true), on_action, &pick)}
            </div>
        </>
    }
}

/// Draws the words that were understood, and each entry that was left out with its reason.
fn understood(text: Text, game: &Game, Listed { words, left_out }: &Listed) -> Html {
    let (shortest, longest) = game.lengths().into_inner();
    html! {
        <>
            if !words.is_empty() {
                <h2>{text.set_understood(words.len())}</h2>
                <ol id="understood" class="set-words" translate="no">
                    for word in words { <li>{&word.text}</li> }
                </ol>
            }
            if !left_out.is_empty() {
                <h2>{text.set_left_out(left_out.len())}</h2>
                <ul id="left-out">
                    for (entry, reason) in left_out {
                        <li>
                            <b translate="no">{text.quoted(entry)}</b>
                            {" "}{prose(&text.set_reason(reason.name(), shortest, longest))}
                        </li>
                    }
                </ul>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LinkProps {
    set: WordSet,
    text: Text,
    on_action: Callback<Action>,
}

/// The link to a set, and the ways to use it.
#[function_component]
fn SetLink(LinkProps { set, text, on_action }: &LinkProps) -> Html {
    let hash = Route::Set(set.clone().into(), SetView::Next).hash();
    let heading = use_focus_on(Some(hash.clone()));
    html! {
        <div class="card set-link">
            <h2 ref={heading} tabindex="-1">{text.set_title(set)}</h2>
            if let Some(link) = host::public_address().map(|address| address + &hash) {
                <textarea
                    aria-label={text.set_link()}
                    readonly=true
                    rows="2"
                    value={link.clone()}
                />
                {link_buttons(*text, link, on_action)}
            } else {
                <p class="muted">{text.no_public_address()}</p>
            }
            <a class="quiet" href={hash}>{text.set_play()}</a>
        </div>
    }
}
