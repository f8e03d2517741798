//! The screen of an address that cannot be opened.

use crate::widgets::alert;
use hunch::activity::Problem;
use hunch::format::Route;
use hunch::games::Kind;
use hunch::text::Text;
use yew::prelude::*;

/// Draws the cause, and the ways on to a game.
pub fn screen(text: Text, kind: Kind, problem: &Problem) -> Html {
    let cause = match problem {
        Problem::BrokenLink(error) => text.parse_error(error),
        Problem::NotInHistory => text.not_in_history().into(),
        Problem::NoPuzzle(cause) => text.no_puzzle_because(*cause),
    };
    html! {
        <>
            {alert(&cause)}
            <p class="buttons">
                <a class="primary" href={Route::Free(kind).hash()}>
                    {text.play_game(text.kind(kind))}
                </a>
                <a class="quiet" href={Route::Daily(kind, None).hash()}>{text.todays_puzzle()}</a>
            </p>
        </>
    }
}
