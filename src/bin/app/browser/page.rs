//! The document and its device: the title, the look and vibration.

use super::{attempt, host, property};
use gloo::utils::{document, document_element, window};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::platform::spawn_local;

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

/// Tells the browser which language the page is in.
pub fn set_language(code: &str) {
    if document_element().get_attribute("lang").as_deref() != Some(code) {
        let _ = document_element().set_attribute("lang", code);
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

/// Makes the device vibrate and rest by turns, for so many milliseconds each, if it can.
pub fn vibrate(pulses: &[u32]) {
    let pattern: Array = pulses.iter().copied().map(JsValue::from).collect();
    let asking = attempt(&property(&window(), "navigator"), "vibrate", &pattern);
    spawn_local(async move { _ = asking.await });
}
