//! The form for a game that was played elsewhere.

use crate::boards;
use crate::drawing::{Drawing, View};
use crate::widgets::{Fields, alert, game_links};
use hunch::format::Route;
use hunch::games::Game;
use hunch::page::screens::external_game::{ExternalGameAction, ExternalGameForm};
use hunch::scoring::Code;
use hunch::text::Text;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

impl View for ExternalGameForm {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.external_game_heading().into()
    }

    fn draw(&self, &Drawing { text, on_action, .. }: &Drawing) -> Html {
        let (form, kind) = (&self.form, self.form.kind);
        let game = form.setup().map_or(kind.usual(), |setup| setup.game);
        let (text, colours) = (text.of(&game), text.colour_names(&game));
        let told = self.game(&colours);
        let fill = |change| ExternalGameAction::Fill(change).into();
        let fields = Fields { form, text, on_action, fill, wrong: NodeRef::default() };
        let onsubmit = on_action.reform(move |event: SubmitEvent| {
            event.prevent_default();
            ExternalGameAction::Review(colours.clone()).into()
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
                            value={self.guesses.clone()}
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
                            value={self.answer.clone()}
                            oninput={on_answer}
                        />
                    </label>
                    <details>
                        <summary>{text.external_game_rules()}</summary>
                        {fields.rules()}
                    </details>
                    if let Some(error) = told.as_ref().err().filter(|_| self.refusals > 0) {
                        // A new key makes a screen reader repeat the same refusal.
                        <div key={self.refusals}>{alert(&error.message(text))}</div>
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
