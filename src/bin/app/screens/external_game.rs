//! The form for a game that was played elsewhere.

use crate::boards;
use crate::drawing::{Drawing, View};
use crate::widgets::{Fields, alert, button, choices, game_links, sends};
use hunch::Status;
use hunch::format::Route;
use hunch::games::Game;
use hunch::page::Action;
use hunch::page::screens::external_game::{
    ExternalGameAction, ExternalGameError, ExternalGameForm, PreviewEntry, Reading, Told,
};
use hunch::scoring::Code;
use hunch::text::Text;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

impl View for ExternalGameForm {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.external_game_heading().into()
    }

    fn draw(&self, &Drawing { text, on_action, .. }: &Drawing) -> Html {
        let (Told { form, guesses, answer, .. }, reading) = (&self.told, self.reading(text));
        let (kind, game) = (form.kind, reading.size);
        let (text, error) = (text.of(&game), reading.game.as_ref().err());
        let fill = |change| ExternalGameAction::Fill(change).into();
        let fields = Fields { form, text, on_action, fill, wrong: NodeRef::default() };
        let onsubmit = on_action.reform(|event: SubmitEvent| {
            event.prevent_default();
            ExternalGameAction::Review.into()
        });
        let on_guesses = on_action.reform(|event: InputEvent| {
            ExternalGameAction::Guesses(
                event.target_unchecked_into::<HtmlTextAreaElement>().value(),
            )
            .into()
        });
        let on_answer = on_action.reform(|event: InputEvent| {
            ExternalGameAction::Answer(event.target_unchecked_into::<HtmlInputElement>().value())
                .into()
        });
        html! {
            <>
                {game_links(text, text.external_game_game(), Some(kind), &Route::ExternalGame)}
                <form key={kind.name()} class="card text-form" novalidate=true {onsubmit}>
                    <p>{text.external_game_introduction()}</p>
                    if game.is_coloured() { {colour_key(text, &game)} }
                    <label>
                        {text.external_game_guesses()}
                        <textarea
                            rows="4"
                            autocapitalize="off"
                            spellcheck="false"
                            placeholder={text.external_game_example()}
                            value={guesses.clone()}
                            oninput={on_guesses}
                        />
                    </label>
                    <div class="part" aria-live="polite">
                        {preview(text, &reading, on_action)}
                        if let Some(error) = error.filter(|_| self.refusals > 0) {
                            // A new key makes a screen reader repeat the same refusal.
                            <div key={self.refusals}>{alert(&error.message(text))}</div>
                        } else if let Some(question) = error.filter(|it| it.is_question()) {
                            <p id="question" class="notice news">{question.message(text)}</p>
                        }
                        if error.is_some_and(ExternalGameError::can_be_overruled) {
                            {button("quiet", text.external_game_confirm(), on_action, ExternalGameAction::Confirm.into())}
                        }
                    </div>
                    <label>
                        {text.external_game_answer()}
                        <input
                            type="text"
                            autocapitalize="off"
                            autocomplete="off"
                            spellcheck="false"
                            value={answer.clone()}
                            oninput={on_answer}
                        />
                    </label>
                    <div class="fields">
                        if let Some(ends_in_guess) = reading.ending { {ending(text, ends_in_guess, on_action)} }
                    </div>
                    <details>
                        <summary>{text.external_game_rules()}</summary>
                        {fields.rules()}
                    </details>
                    <button type="submit" class="primary">{text.review()}</button>
                </form>
            </>
        }
    }
}

/// Draws the game as its board, and what was passed over. A tap moves an entry between the two.
fn preview(text: Text, reading: &Reading, to: &Callback<Action>) -> Html {
    let Reading { size, entries, game, .. } = reading;
    let entry = |entry: &PreviewEntry| {
        let name = entry.code.map_or_else(|| text.quoted(&entry.text), |it| text.code(size, &it));
        let label =
            if entry.is_kept { text.drop_entry(&name) } else { text.bring_back_entry(&name) };
        let onclick = sends(to, ExternalGameAction::Toggle(entry.key.clone()).into());
        html! {
            <li key={&*entry.key} data-guess={entry.code.map(|it| it.to_string())}>
                <button type="button" class="entry" aria-label={label} {onclick}>
                    if let Some(code) = entry.code.as_ref().filter(|_| entry.is_kept || size.is_coloured()) {
                        {boards::small(text, size, code, entry.turn.as_ref())}
                    } else {
                        <b translate="no">{name}</b>
                    }
                </button>
            </li>
        }
    };
    let round = game.as_ref().ok().map(|game| &game.round);
    let (kept, others): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.is_kept);
    html! {
        <>
            if !kept.is_empty() {
                // To read out each change of a row would drown what is being typed.
                <ol id="understood" class="preview" aria-live="off" aria-label={text.external_game_preview()}>
                    {for kept.into_iter().map(entry)}
                </ol>
                <p class="muted footnote suggestion">
                    if let Some(round) = round {
                        <b id="outcome">{text.outcome(round.turns(), round.status() == Status::Won)}</b>
                        if let Some(missed) = round.missed_on(&round.boards()[0]) {
                            {text.answer_was()}{boards::small(text, size, &missed, None)}
                        }
                    }
                    <span>{text.external_game_tap_to_drop()}</span>
                </p>
            }
            if !others.is_empty() {
                <p class="muted footnote">{text.external_game_passed_over()}</p>
                <ul id="left-out" class="passed-over" aria-live="off">{for others.into_iter().map(entry)}</ul>
            }
        </>
    }
}

/// Draws the choice of how the game ended.
fn ending(text: Text, ends_in_guess: Option<bool>, to: &Callback<Action>) -> Html {
    let labels = [text.external_game_last_was_guess(), text.external_game_last_was_answer()];
    let option = |(label, is_guess): (&str, bool)| {
        (
            label.into(),
            ends_in_guess == Some(is_guess),
            ExternalGameAction::EndsInGuess(is_guess).into(),
        )
    };
    choices(
        text.external_game_ending(),
        None,
        to,
        labels.into_iter().zip([true, false]).map(option).collect(),
    )
}

/// Draws the number that stands for each colour.
fn colour_key(text: Text, game: &Game) -> Html {
    html! {
        <p class="muted suggestion">
            {text.external_game_colours()}
            for colour in 0..game.size().range {
                <span class="small">
                    {boards::small(text, game, &Code::from_number(colour), None)}
                    {(colour + 1) % 10}
                </span>
            }
        </p>
    }
}
