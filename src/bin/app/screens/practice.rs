//! The wait for a drill.

use crate::drawing::{Drawing, View};
use crate::widgets::coach_progress;
use hunch::page::screens::practice::Practice;
use yew::prelude::*;

impl View for Practice {
    fn heading(&self, &Drawing { page, text, .. }: &Drawing) -> String {
        text.drills_heading(text.kind(page.kind))
    }

    fn draw(&self, drawing @ Drawing { text, .. }: &Drawing) -> Html {
        html! {
            <>
                <p class="muted" role="status">{text.finding_drill()}</p>
                {coach_progress(drawing)}
            </>
        }
    }
}
