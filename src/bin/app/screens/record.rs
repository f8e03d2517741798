//! The form for a record that is brought from another word game.

use crate::drawing::{Drawing, View};
use crate::widgets::{button, news_alert};
use hunch::format::Route;
use hunch::page::screens::record::{KEYS, LAST_DAY, RecordAction, RecordForm, TOTALS, field_label};
use web_sys::HtmlInputElement;
use yew::prelude::*;

impl View for RecordForm {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.bring_record().into()
    }

    fn draw(&self, drawing @ &Drawing { text, on_action, .. }: &Drawing) -> Html {
        let onsubmit = on_action.reform(|event: SubmitEvent| {
            event.prevent_default();
            RecordAction::Save.into()
        });
        html! {
            <>
                <form class="card record" novalidate=true {onsubmit}>
                    <p>{text.record_introduction()}</p>
                    <div class="totals">for place in 0..TOTALS { {field(self, place, drawing)} }</div>
                    <fieldset>
                        <legend>{text.guesses_to_win()}</legend>
                        <div class="wins">for place in TOTALS..LAST_DAY { {field(self, place, drawing)} }</div>
                    </fieldset>
                    {field(self, LAST_DAY, drawing)}
                    <p class="muted footnote">{text.record_streak_note()}</p>
                    if let Some(error) = self.error { {news_alert(error.message(self, text))} }
                    <p class="outcome" role="status">{self.is_removed.then(|| text.record_removed())}</p>
                    <p class="buttons">
                        <button type="submit" class="primary">{text.save()}</button>
                        if self.is_stored {
                            {button("quiet", text.remove(), on_action, RecordAction::Remove.into())}
                        }
                    </p>
                </form>
                <p class="muted">
                    {text.record_file_advice()}{" "}<a href={Route::Settings.hash()}>{text.settings()}</a>
                </p>
            </>
        }
    }
}

/// Draws the field at a place.
fn field(form: &RecordForm, place: usize, &Drawing { text, on_action, .. }: &Drawing) -> Html {
    let oninput = on_action.reform(move |event: InputEvent| {
        RecordAction::Type(place, event.target_unchecked_into::<HtmlInputElement>().value()).into()
    });
    let (is_day, is_wrong) =
        (place == LAST_DAY, form.error.is_some_and(|error| error.place() == place));
    html! {
        <label>
            {field_label(place, text)}
            <input
                type={if is_day { "date" } else { "text" }}
                name={KEYS[place]}
                inputmode={(!is_day).then_some("numeric")}
                autocomplete="off"
                maxlength={(!is_day).then_some("12")}
                value={form.fields[place].clone()}
                aria-invalid={is_wrong.then_some("true")}
                {oninput}
            />
        </label>
    }
}
