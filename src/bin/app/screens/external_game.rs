//! The form for a game that was played elsewhere.

use super::fields::Fields;
use crate::boards;
use crate::widgets::{alert, game_links};
use hunch::format::Route;
use hunch::games::Game;
use hunch::page::{Action, ExternalGameForm};
use hunch::scoring::Code;
use hunch::text::Text;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

/// Draws the fields, the game that they tell so far, and why it was refused if it was.
pub fn screen(text: Text, entered: &ExternalGameForm, on_action: &Callback<Action>) -> Html {
    let (form, kind) = (&entered.form, entered.form.kind);
    let game = form.setup().map_or(kind.usual(), |setup| setup.game);
    let (text, colours) = (text.of(&game), text.colour_names(&game));
    let told = entered.game(&colours);
    let onsubmit = on_action.reform(move |event: SubmitEvent| {
        event.prevent_default();
        Action::ReviewExternalGame(colours.clone())
    });
    let on_guesses = on_action.reform(|event: InputEvent| {
        Action::TellGuesses(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let on_answer = on_action.reform(|event: InputEvent| {
        Action::TellAnswer(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <>
            {game_links(text, text.external_game_game(), Some(kind), &Route::ExternalGame)}
            <form key={kind.name()} class="card retell" novalidate=true {onsubmit}>
                <p>{text.external_game_introduction()}</p>
                if game.is_coloured() { {colour_key(text, &game)} }
                <label>
                    {text.external_game_guesses()}
                    <textarea
                        rows="4"
                        autocapitalize="off"
                        spellcheck="false"
                        placeholder={text.external_game_example()}
                        value={entered.guesses.clone()}
                        oninput={on_guesses}
                    />
                </label>
                <label>
                    {text.external_game_answer()}
                    <input
                        type="text"
                        autocapitalize="off"
                        autocomplete="off"
                        spellcheck="false"
                        value={entered.answer.clone()}
                        oninput={on_answer}
                    />
                </label>
                <details>
                    <summary>{text.external_game_rules()}</summary>
                    {Fields { form, text, on_action, wrong: NodeRef::default() }.rules()}
                </details>
                if let Some(error) = told.as_ref().err().filter(|_| entered.refusals > 0) {
                    // A new key makes a screen reader repeat the same refusal.
                    <div key={entered.refusals}>{alert(&text.external_game_error(error))}</div>
                }
                <button type="submit" class="primary">{text.review()}</button>
                if let Ok(told) = &told {
                    <div class="preview" role="group" aria-label={text.external_game_preview()}>
                        for turn in told.round.turns() {
                            {boards::small(text, told.round.game(), &turn.guess, Some(turn))}
                        }
                    </div>
                }
            </form>
        </>
    }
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
