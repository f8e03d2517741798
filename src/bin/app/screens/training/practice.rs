//! The wait for an exercise in practice.

use super::parts::finding;
use crate::drawing::{Drawing, View};
use hunch::page::screens::training::Practice;
use yew::prelude::*;

impl View for Practice {
    fn heading(&self, &Drawing { page, text, .. }: &Drawing) -> String {
        text.exercises_heading(text.kind(page.kind))
    }

    fn draw(&self, drawing: &Drawing) -> Html {
        finding(drawing)
    }
}
