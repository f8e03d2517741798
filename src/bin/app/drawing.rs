//! What every screen is drawn with, and what it says about itself.

use hunch::page::{Action, Page};
use hunch::text::Text;
use yew::prelude::*;

/// All that a screen is drawn from, beside its own model.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    pub page: &'a Page,
    pub text: Text,
    pub on_action: &'a Callback<Action>,
    /// Comes to refer to the `main` element, which stays from screen to screen. It holds the focus
    /// while no control needs it.
    pub main: &'a NodeRef,
    /// Rises each time that a board should bring its active row into view.
    pub reveals: u32,
}

/// How a screen's model is drawn.
pub trait View {
    /// Names the screen.
    fn heading(&self, drawing: &Drawing) -> String;

    /// Draws what is below the heading.
    fn draw(&self, drawing: &Drawing) -> Html;

    /// Tells whether the screen uses the whole of a wide window.
    fn is_wide(&self) -> bool {
        false
    }
}
