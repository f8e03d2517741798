//! The second half of a double tap, which must not land on whatever the first half brought up.

use super::property;
use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

/// The most milliseconds between the halves of a double tap.
const INTERVAL: f64 = 450.0;
/// How many pixels a finger may stray between them.
const FINGER_DRIFT: i32 = 24;

/// A click on a control.
struct Tap {
    control: Element,
    x: i32,
    y: i32,
    at: f64,
}

/// What is known of the taps so far.
#[derive(Default)]
struct Taps {
    last: Option<Tap>,
    is_touch: bool,
    is_ignoring: bool,
}

/// Returns the control that an event came from.
fn control(event: &Event) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest("button, a, label, summary").ok()?
}

impl Taps {
    /// Tells whether a press is the end of a double tap whose first half changed what is under it.
    /// A control that takes on another meaning in place says so with `data-once`.
    fn is_stray(&self, press: &MouseEvent) -> bool {
        let Some(last) = &self.last else { return false };
        let has_gone = || {
            let under = document().element_from_point(last.x as f32, last.y as f32);
            !last.control.contains(under.as_deref())
        };
        // A phone does not count taps.
        let drift = if self.is_touch { FINGER_DRIFT } else { 0 };
        let is_quick = press.time_stamp() - last.at < INTERVAL
            && (press.client_x() - last.x).abs().max((press.client_y() - last.y).abs()) <= drift;
        let is_double = if self.is_touch { is_quick } else { press.detail() == 2 };
        ((is_double || is_quick) && has_gone())
            || (is_double && last.control.has_attribute("data-once"))
    }

    /// Follows an event, and returns whether the page must not see it.
    fn follow(&mut self, event: &Event) -> bool {
        let press: &MouseEvent = event.unchecked_ref();
        match event.type_().as_str() {
            "pointerdown" => {
                (self.is_touch, self.is_ignoring) =
                    (property(event, "pointerType") != "mouse", false);
            }
            "mousedown" => self.is_ignoring = self.is_stray(press),
            "click" if std::mem::take(&mut self.is_ignoring) => {
                self.last = None;
                return true;
            }
            "click" => {
                let (x, y, at) = (press.client_x(), press.client_y(), press.time_stamp());
                self.last = control(event).map(|control| Tap { control, x, y, at });
            }
            _ => *self = Self::default(),
        }
        self.is_ignoring
    }
}

/// Keeps stray second taps from the page, for as long as it lives.
pub fn guard() {
    let taps = Rc::new(RefCell::new(Taps::default()));
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    for name in ["pointerdown", "mousedown", "click", "keydown"] {
        let taps = taps.clone();
        let follow = move |event: &Event| {
            if taps.borrow_mut().follow(event) {
                event.prevent_default();
                event.stop_propagation();
            }
        };
        EventListener::new_with_options(&window(), name, options, follow).forget();
    }
}
