//! The screen of an address that cannot be opened.

use crate::widgets::{alert, ways_to_start};
use hunch::games::Series;
use hunch::page::Problem;
use hunch::text::Text;
use yew::prelude::*;

/// Draws the cause, and the ways on to a game.
pub fn screen(text: Text, series: Series, problem: &Problem) -> Html {
    let cause = match problem {
        Problem::BrokenLink(error) => text.parse_error(error),
        // The wait for them is drawn in its place.
        Problem::NoWordsYet(_) => return Html::default(),
        Problem::NotInHistory => text.not_in_history().into(),
        Problem::NoPuzzle(cause) => text.no_puzzle_because(*cause),
    };
    html! { <>{alert(&cause)}{ways_to_start(text, series)}</> }
}
