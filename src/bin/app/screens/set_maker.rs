//! The form that makes the link to a word set.

use crate::browser::files;
use crate::drawing::{Drawing, View};
use crate::widgets::focus::FocusOnNews;
use crate::widgets::sharing::{link_buttons, shared_text};
use crate::widgets::{alert, languages, prose};
use hunch::format::{LONGEST_TITLE, Listed, MOST_IN_SET, Route, SetView, WordSet};
use hunch::games::Game;
use hunch::page::Action;
use hunch::page::screens::set_maker::{SetChange, SetMaker};
use hunch::player::items::settings::Setting;
use hunch::text::Text;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::platform::spawn_local;
use yew::prelude::*;

impl View for SetMaker {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.word_set().into()
    }

    fn draw(&self, drawing @ &Drawing { text, on_action, .. }: &Drawing) -> Html {
        let (game, listed) = (self.series.usual(), self.listed(text.set_headings()));
        let (text, (shortest, longest)) = (text.of(&game), game.lengths().into_inner());
        let set = listed.as_ref().ok().and_then(|listed| self.set_of(listed));
        let error = self.file_error.or(listed.as_ref().err().copied()).map(|it| it.message(text));
        let blank = (self.is_finished && set.is_none()).then(|| text.set_blank().into());
        let onsubmit = on_action.reform(|event: SubmitEvent| {
            event.prevent_default();
            SetChange::Finish.into()
        });
        html! {
            <>
                <form class="card retell" novalidate=true {onsubmit}>
                    <p>{text.set_introduction(MOST_IN_SET, shortest, longest)}</p>
                    {fields(text, self, on_action)}
                    if let Some(error) = error.or(blank) { {alert(&error)} }
                    <div class="part" aria-live="polite">
                        if let Ok(listed) = &listed { {understood(text, &game, listed)} }
                    </div>
                    <button type="submit" class="primary">{text.make_link()}</button>
                </form>
                if let Some(set) = set.filter(|_| self.is_finished) {
                    {set_link(drawing, set)}
                }
                {shared_text(drawing)}
            </>
        }
    }
}

/// Draws the title, the list, the way to open a file, and the languages.
fn fields(text: Text, form: &SetMaker, on_action: &Callback<Action>) -> Html {
    let on_change = on_action.reform(|change: SetChange| change.into());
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
    let pick = |language| SetChange::Language(language).into();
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

/// Draws the link to a set, and the ways to use it.
fn set_link(&Drawing { page, text, on_action, .. }: &Drawing, set: WordSet) -> Html {
    let hash = Route::Set(set.clone().into(), SetView::Next).hash();
    let heading = NodeRef::default();
    html! {
        <div class="card set-link">
            <h2 ref={&heading} tabindex="-1">{text.set_title(&set)}</h2>
            <FocusOnNews node={heading} news={hash.clone()} />
            if let Some(link) = page.device.link(&hash) {
                <textarea
                    aria-label={text.set_link()}
                    readonly=true
                    rows="2"
                    value={link.clone()}
                />
                {link_buttons(text, link, on_action)}
            } else {
                <p class="muted">{text.no_public_address()}</p>
            }
            <a class="quiet" href={hash}>{text.set_play()}</a>
        </div>
    }
}
