//! What takes the place of the board while the coach guesses the player's secret.

use super::coach_guess::{CoachGuess, coach_guess};
use crate::boards;
use crate::drawing::Drawing;
use crate::widgets::{button, coach_progress};
use hunch::games::Game;
use hunch::page::screens::play::Move;
use hunch::page::screens::play::view::Prompt;
use hunch::scoring::{Clue, Code, Turn};
use hunch::text::{Text, sentences};
use yew::prelude::*;

/// Draws what the game is waiting for. `takes_keys` is false while a dialog is above it.
pub fn prompt(drawing: &Drawing, game: &Game, prompt: &Prompt, takes_keys: bool) -> Html {
    let (text, on_action) = (drawing.text.of(game), drawing.on_action);
    match *prompt {
        Prompt::Thinking => html! { <div class="asking">{coach_progress(drawing)}</div> },
        Prompt::Guess { turn, can_check } => {
            let on_move = &on_action.reform(|made: Move| made.into());
            coach_guess(&CoachGuess { game, turn: &turn, text, on_move }, can_check, takes_keys)
        }
        Prompt::Slip { secret, given, right } => {
            let rows = [
                (text.coach_guesses_secret(), secret, None),
                (text.coach_guesses_given(), given.guess, Some(given)),
                (text.coach_guesses_right(), right.guess, Some(right)),
            ];
            html! {
                <section class="asking slip" tabindex="-1" aria-label={text.coach_guesses_slip()}>
                    <dl>
                        for (label, code, turn) in rows {
                            <dt>{label}</dt>
                            <dd>{answer(text, game, &code, turn.as_ref())}</dd>
                        }
                    </dl>
                    {button("primary", text.coach_guesses_mend(), on_action, Move::Mend.into())}
                </section>
            }
        }
    }
}

/// Draws a code with any clue that it got. The clue of a number is in the words of its button.
fn answer(text: Text, game: &Game, code: &Code, turn: Option<&Turn>) -> Html {
    let said = match turn.map(|turn| turn.clue) {
        Some(Clue::High) => text.coach_guesses_lower(),
        Some(Clue::Low) => text.coach_guesses_higher(),
        Some(Clue::Correct) => text.coach_guesses_that_is_it(),
        _ => return boards::small(text, game, code, turn),
    };
    sentences(&[&text.coach_guesses_read_out(&text.code(game, code)), said]).into()
}
