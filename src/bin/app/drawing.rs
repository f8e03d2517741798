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
}

/// How a screen's model is drawn.
pub trait View {
    /// Names the screen.
    fn heading(&self, drawing: &Drawing) -> String;

    /// Draws what is below the heading.
    fn draw(&self, drawing: &Drawing) -> Html;

    /// Returns how the screen is laid out.
    fn layout(&self) -> Layout {
        Layout::Narrow
    }

    /// Draws the dialog that is open above the screen, if one is.
    fn dialog(&self, _drawing: &Drawing) -> Html {
        Html::default()
    }
}

/// The key of every screen's `h1`, which keeps that element as one screen gives way to another. If it
/// went while it had the focus, Orca would move on in silence, and take the player's letters as commands.
pub const HEADING_KEY: &str = "heading";

/// How a screen is laid out.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// In one column, under its heading.
    Narrow,
    /// Across the whole of a wide window, under its heading.
    Wide,
    /// It draws its own `main` element, heading and notices.
    Own,
}
