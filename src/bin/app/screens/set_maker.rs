//! The form that makes the link to a word set.

use super::set_preview::set_preview;
use crate::browser::files;
use crate::drawing::{Drawing, View};
use crate::widgets::focus::FocusOnNews;
use crate::widgets::sharing::{link_offer, shared_text};
use crate::widgets::{alert, languages};
use hunch::format::{LONGEST_TITLE, MOST_IN_SET, Route, SetView, WordSet};
use hunch::page::Action;
use hunch::page::screens::set_maker::{SetChange, SetError, SetMaker};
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
        let (game, listed) = (self.series.usual(), self.listed());
        let (text, (shortest, longest)) = (text.of(&game), game.lengths().into_inner());
        let set = listed.as_ref().ok().and_then(|listed| self.set_of(listed));
        // A question is an error only once the player has tried to go on without answering it.
        let is_error = |error: &SetError| *error != SetError::Ambiguous || self.is_finished;
        let error = self.file_error.or(listed.as_ref().err().copied().filter(is_error));
        let error = error.map(|error| error.message(text));
        let blank = (self.is_finished && set.is_none()).then(|| text.set_blank().into());
        let onsubmit = on_action.reform(|event: SubmitEvent| {
            event.prevent_default();
            SetChange::Finish.into()
        });
        html! {
            <>
                <form class="card text-form" novalidate=true {onsubmit}>
                    <p>{text.set_introduction(MOST_IN_SET, shortest, longest)}</p>
                    {fields(text, self, on_action)}
                    if let Some(error) = error.or(blank) { {alert(&error)} }
                    <div class="part" aria-live="polite">{set_preview(drawing, self, listed.as_ref().ok())}</div>
                    <button type="submit" class="primary">{text.make_link()}</button>
                </form>
                if let Some(set) = set.filter(|_| self.is_finished) {
                    {set_link(drawing, set)}
                }
                {shared_text(drawing)}
                <p class="muted"><a href={Route::Friends.hash()}>{text.earlier_sets()}</a></p>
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
    let label = text.setting_label(&Setting::WordsLanguage.key());
    let pick = |language| SetChange::Language(language).into();
    html! {
        <>
            <label>
                {text.set_name()}
                <input
                    type="text"
                    autocomplete="off"
                    maxlength={LONGEST_TITLE.to_string()}
                    value={form.title().to_owned()}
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

/// Draws the link to a set, and the ways to use it.
fn set_link(drawing @ &Drawing { text, .. }: &Drawing, set: WordSet) -> Html {
    let route = Route::Set(set.clone().into(), SetView::Next);
    let (hash, heading) = (route.hash(), NodeRef::default());
    html! {
        <div class="card set-link">
            <h2 ref={&heading} tabindex="-1">{text.set_title(&set)}</h2>
            <FocusOnNews node={heading} news={hash.clone()} />
            {link_offer(drawing, text.set_link(), &route)}
            <p class="muted">{text.set_results_advice()}</p>
            <p class="buttons">
                <a class="quiet" href={hash}>{text.set_play()}</a>
                <a class="quiet" href={Route::Class(set.id()).hash()}>{text.set_results()}</a>
            </p>
        </div>
    }
}
