//! The document: its address, its focus and its scrolling.

use super::property;
use gloo::utils::{document, document_element, window};
use hunch::draft::UNREADABLE;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, FocusOptions, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

/// Selects the hole that the next colour goes in.
pub const CURSOR: &str = ".hole.cursor";

/// Returns the first element that matches a selector.
fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// Returns the element that the page is drawn in.
pub fn mount_point() -> Element {
    find("#app").map_or_else(document_element, Element::from)
}

/// Returns the part of the address from `#` on.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Changes the part of the address from `#` on, as a new step in the history or in place.
pub fn set_hash(new: &str, in_place: bool) {
    if let (Ok(history), true) = (window().history(), new != hash()) {
        // A refusal leaves only the address out of date.
        let _ = if in_place {
            history.replace_state_with_url(&JsValue::NULL, "", Some(new))
        } else {
            history.push_state_with_url(&JsValue::NULL, "", Some(new))
        };
    }
}

/// Tells the stylesheet about a setting.
pub fn set_look(name: &str, value: &str) {
    let (root, name) = (document_element(), format!("data-{name}"));
    if root.get_attribute(&name).as_deref() != Some(value) {
        let _ = root.set_attribute(&name, value);
    }
}

/// Returns the nearest element around an event's target that matches a selector.
pub fn target(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}

/// Returns the value of the control that an event came from, or `UNREADABLE`.
pub fn value(event: &Event) -> String {
    let control = property(event, "target");
    if property(&property(&control, "validity"), "badInput").is_truthy() {
        return UNREADABLE.into();
    }
    property(&control, "value").as_string().unwrap_or_default()
}

/// Moves the focus to the first element that matches a selector, without scrolling, and returns
/// whether there is one.
pub fn focus(selector: &str) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    find(selector).is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// Moves the focus to the first element that matches a selector, and scrolls just enough to show it.
fn reach(selector: &str) {
    if let Some(element) = find(selector).filter(|_| focus(selector)) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Closes the open dialog, and returns the focus to where it was before.
pub fn close_dialog() {
    if let Some(dialog) = find("dialog") {
        dialog.unchecked_into::<HtmlDialogElement>().close();
    }
}

/// Names a new screen, and if it replaced another, takes the player to its top.
pub fn arrive(title: &str, replaced: bool) {
    document().set_title(title);
    if replaced {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus("main");
    }
}

/// Puts the focus where it belongs after a change: in a new dialog, on a panel that has just
/// opened, on the `wanted` selector or the hole under the cursor, or on the screen if its element
/// has gone.
pub fn settle_focus(wanted: Option<&str>) {
    if let Some(dialog) = find("dialog:not([open])") {
        let _ = dialog.unchecked_into::<HtmlDialogElement>().show_modal();
    } else if let Some(opened) = find(".takes-focus:not([data-seen])") {
        let _ = opened.set_attribute("data-seen", "");
        let _ = opened.focus();
        if let Some(text) = opened.dyn_ref::<web_sys::HtmlTextAreaElement>() {
            text.select();
        }
    } else if let Some(wanted) = wanted.or_else(|| find(".hole:focus").map(|_| CURSOR)) {
        reach(wanted);
    }
    if document().active_element().is_none_or(|held| held.matches("body, :disabled") == Ok(true)) {
        focus("main");
    }
}

/// Scrolls a long board of words to the row being entered, or to the one that ended the game.
pub fn show_active_row() {
    if let Some(board) = find(".words .board") {
        let row = find(".guess.active, [data-status=won] .guess:has(+ .blank)")
            .map_or(i32::MAX / 2, |row| row.offset_top() + row.offset_height());
        board.set_scroll_top(row - board.client_height());
    }
}
