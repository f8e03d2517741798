//! The browser's history: the address, and how far each screen was scrolled.

use super::property;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;
use web_sys::ScrollRestoration;

/// Returns the part of the address from `#` on.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Marks the present step as visited, and returns whether it already was.
pub fn revisit() -> bool {
    let is_visited = property(&history(), "state").is_truthy();
    // The screen is drawn too late for the browser to scroll it. A refusal loses only the place.
    let _ = history().set_scroll_restoration(ScrollRestoration::Manual);
    let _ = history().replace_state(&JsValue::TRUE, "");
    is_visited
}

/// Changes the part of the address from `#` on, as a new step if it differs.
pub fn push(new: &str) {
    if new != hash() {
        // A refusal leaves only the address out of date.
        let _ = history().push_state_with_url(&JsValue::TRUE, "", Some(new));
    }
}

/// Changes the part of the address from `#` on, in place.
pub fn replace(new: &str) {
    let address = if new.is_empty() { "#" } else { new };
    let _ = history().replace_state_with_url(&JsValue::TRUE, "", Some(address));
}

/// Goes a step back.
pub fn back() {
    let _ = history().back();
}

/// How far some screens were scrolled when they were left.
#[derive(Default)]
pub struct Places {
    kept: Vec<(String, f64)>,
    /// Where to scroll to once the screen has been drawn.
    wanted: Option<f64>,
}

impl Places {
    /// Notes the place on the screen that is being left, under its address.
    pub fn keep(&mut self, hash: String) {
        self.kept.retain(|place| place.0 != hash);
        self.kept.push((hash, window().scroll_y().unwrap_or_default()));
    }

    /// Asks for the place that was noted under an address.
    pub fn resume(&mut self, hash: &str) {
        self.wanted = self.kept.iter().find(|place| place.0 == hash).map(|place| place.1);
    }

    /// Scrolls to the place that was asked for, if one was.
    pub fn settle(&mut self) {
        if let Some(top) = self.wanted.take() {
            window().scroll_to_with_x_and_y(0.0, top);
        }
    }
}
