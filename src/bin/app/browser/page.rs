//! The document: its title and its look.

use super::host;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::Element;

/// Returns the element that the page is drawn in.
pub fn mount_point() -> Element {
    document().get_element_by_id("app").unwrap_throw()
}

/// Tells the stylesheet about a setting.
pub fn set_look(name: &str, value: &str) {
    let (root, name) = (document_element(), format!("data-{name}"));
    if root.get_attribute(&name).as_deref() != Some(value) {
        let _ = root.set_attribute(&name, value);
        if name == "data-theme" {
            host::match_title_bar();
        }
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
