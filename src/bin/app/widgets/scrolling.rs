//! Scrolling the play screen. Only a very small window, or very large text, hides a board's controls.

use super::focus::{find, focus, show};
use gloo::utils::window;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use yew::NodeRef;

/// What the player needs next at a board: a way to guess or to answer, or the result.
const NEEDED: [&str; 2] = [".controls, .asking .buttons", "#result h2"];

/// How many pixels an arrow key scrolls.
const ARROW_STEP: f64 = 40.0;

thread_local! {
    /// How far the page was scrolled when they were last brought into view.
    static PLACE: Cell<f64> = const { Cell::new(0.0) };
}

/// Scrolls just enough to show the elements of a screen that match some selectors.
fn show_all(main: &NodeRef, selectors: &[&str]) {
    for element in selectors.iter().filter_map(|selector| find(main, selector)) {
        show(&element);
        PLACE.set(window().scroll_y().unwrap_or_default());
    }
}

/// Scrolls just enough to show a board's controls and its active row.
pub fn show_board(main: &NodeRef) {
    show_all(main, &[NEEDED[0], NEEDED[1], ".row-field"]);
}

/// Shows the controls again now that they may have moved, unless the player has scrolled away.
pub fn follow_controls(main: &NodeRef) {
    if find(main, ".stage").is_some() && window().scroll_y() == Ok(PLACE.get()) {
        show_all(main, &NEEDED);
    }
}

/// Opens the instructions, and takes the player to them.
pub fn show_instructions(main: &NodeRef) {
    let (Some(help), Some(title)) = (find(main, ".help"), find(main, ".help summary")) else {
        return;
    };
    _ = help.set_attribute("open", "");
    show(&help);
    focus(title.unchecked_ref());
}

/// Scrolls the page for an arrow key, as the browser would if no field had the focus.
pub fn scroll_as_usual(key: &str) {
    match key {
        "ArrowUp" => window().scroll_by_with_x_and_y(0.0, -ARROW_STEP),
        "ArrowDown" => window().scroll_by_with_x_and_y(0.0, ARROW_STEP),
        _ => {}
    }
}
