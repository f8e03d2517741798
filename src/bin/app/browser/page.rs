//! The document: its address, its title and its look.

use gloo::utils::{document, document_element, history, window};
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// Returns the element that the page is drawn in.
pub fn mount_point() -> Element {
    document().get_element_by_id("app").unwrap_throw()
}

/// Returns the part of the address from `#` on.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Changes the part of the address from `#` on, as a new step in the history if it differs.
pub fn push_hash(new: &str) {
    if new != hash() {
        // A refusal leaves only the address out of date.
        let _ = history().push_state_with_url(&JsValue::NULL, "", Some(new));
    }
}

/// Changes the part of the address from `#` on, in place.
pub fn replace_hash(new: &str) {
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(new));
}

/// Tells the stylesheet about a setting.
pub fn set_look(name: &str, value: &str) {
    let (root, name) = (document_element(), format!("data-{name}"));
    if root.get_attribute(&name).as_deref() != Some(value) {
        let _ = root.set_attribute(&name, value);
    }
}

/// Names the browser's tab.
pub fn set_title(title: &str) {
    if document().title() != title {
        document().set_title(title);
    }
}

/// Scrolls to the top of the page.
pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
