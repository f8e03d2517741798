//! The screen of an address that cannot be opened.

use crate::drawing::{Drawing, View};
use crate::widgets::{alert, ways_to_start};
use hunch::page::screens::problem::Problem;
use yew::prelude::*;

impl View for Problem {
    fn heading(&self, &Drawing { page, text, .. }: &Drawing) -> String {
        match self {
            Self::NoWordsYet(_) => text.kind(page.kind),
            Self::NoPuzzle(_) => text.no_puzzle(),
            Self::BrokenLink(_) | Self::NotInHistory => text.broken_link(),
            Self::TooMany(_) => text.no_room(),
        }
        .into()
    }

    fn draw(&self, &Drawing { page, text, .. }: &Drawing) -> Html {
        let cause = match self {
            Self::BrokenLink(error) => text.parse_error(error),
            // The wait for them is drawn in its place.
            Self::NoWordsYet(_) => return Html::default(),
            Self::NotInHistory => text.not_in_history().into(),
            Self::TooMany(limit) => text.too_many(*limit),
            Self::NoPuzzle(cause) => text.no_puzzle_because(*cause),
        };
        html! { <>{alert(&cause)}{ways_to_start(text, page.series())}</> }
    }
}
