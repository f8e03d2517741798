//! Listening to a real keyboard, and to what it pastes.

use super::events::is_within;
use crate::browser::property;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use hunch::page::screens::play::SUMMARY_KEY;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, HtmlInputElement};
use yew::prelude::*;

/// Returns the key that was pressed. Autofill raises key events that name none.
pub fn key_name(press: &KeyboardEvent) -> String {
    property(press, "key").as_string().unwrap_or_default()
}

/// Tells whether a key press is a command to the browser.
pub fn is_shortcut(press: &KeyboardEvent) -> bool {
    // AltGr, and Option on a Mac, type letters. Windows reports AltGr as Ctrl and Alt.
    let is_typed = press.alt_key() && !key_name(press).is_ascii();
    let is_held = (press.ctrl_key() || press.alt_key()) && !is_typed;
    is_held || press.meta_key() || key_name(press) == "Insert"
}

/// Returns the digit of the top row that was pressed, whatever the layout has in its place.
pub fn digit_key(press: &KeyboardEvent) -> Option<String> {
    property(press, "code").as_string()?.strip_prefix("Digit").map(String::from)
}

/// Tells whether a key press is a part of a character that is still being made.
fn is_composing(press: &KeyboardEvent) -> bool {
    // Safari ends a composition before the key that ends it, and marks that key only by this code.
    const IN_INPUT_METHOD: u32 = 229;
    press.is_composing() || press.key_code() == IN_INPUT_METHOD || key_name(press) == "Dead"
}

/// Tells whether some text is selected in the field that a key was pressed in.
fn has_selection(press: &KeyboardEvent) -> bool {
    let field: HtmlInputElement = press.target_unchecked_into();
    field.selection_start() != field.selection_end()
}

/// Tells whether a key press belongs to the control that has the focus, and not to the game.
fn is_for_control(press: &KeyboardEvent) -> bool {
    let key = key_name(press);
    if is_within(press, ".row-field") {
        let replaces = key.chars().count() == 1 || key == "Backspace" || key == "Delete";
        return is_composing(press) || (replaces && key != SUMMARY_KEY && has_selection(press));
    }
    let controls = match key.as_str() {
        "Enter" => "a, summary, button:not(.hole, [data-key]), input:not(#entry), textarea",
        " " => "summary, button:not([data-key]), input, textarea, .panel, .help, footer",
        "ArrowUp" | "ArrowDown" => "header, footer, input, textarea, .panel, .help, .history",
        SUMMARY_KEY => "input:not(#entry), textarea",
        // A click on the open game's own tab leaves the focus there.
        _ => "header a:not([aria-current]), footer, input, textarea",
    };
    is_within(press, controls)
}

#[derive(Clone, PartialEq, Properties)]
pub struct KeysProps {
    /// Is given each key press that no control has a use for, wherever in the page it is made.
    pub on_key: Option<Callback<KeyboardEvent>>,
    /// Is given the text of each paste that is not into another field than the row's.
    #[prop_or_default]
    pub on_paste: Option<Callback<String>>,
}

/// Listens to the window's keys and pastes for as long as it is in the page. It draws nothing.
pub struct Keys {
    /// The newest handlers, which the listeners look up at each event.
    handlers: Rc<RefCell<KeysProps>>,
    _listeners: [EventListener; 2],
}

impl Component for Keys {
    type Message = ();
    type Properties = KeysProps;

    fn create(context: &Context<Self>) -> Self {
        let handlers = Rc::new(RefCell::new(context.props().clone()));
        let listen = |name, pass_on: fn(&Event, KeysProps)| {
            let (handlers, options) =
                (handlers.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&window(), name, options, move |event| {
                // A handler may draw the page again, which replaces them.
                let newest = handlers.borrow().clone();
                pass_on(event, newest);
            })
        };
        Self {
            _listeners: [listen("keydown", pass_key_on), listen("paste", pass_paste_on)],
            handlers,
        }
    }

    fn changed(&mut self, context: &Context<Self>, _: &KeysProps) -> bool {
        self.handlers.replace(context.props().clone());
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}

/// Hands on a key press, unless it belongs to a control.
fn pass_key_on(event: &Event, KeysProps { on_key, .. }: KeysProps) {
    let press: &KeyboardEvent = event.unchecked_ref();
    if let Some(on_key) = on_key.filter(|_| !is_for_control(press)) {
        on_key.emit(press.clone());
    }
}

/// Hands on the text of a paste, unless it is into another field than the row's.
fn pass_paste_on(event: &Event, KeysProps { on_paste, .. }: KeysProps) {
    let data = property(event, "clipboardData").dyn_into::<DataTransfer>().ok();
    let text = data.and_then(|data| data.get_data("text").ok());
    if let Some((on_paste, text)) =
        on_paste.zip(text).filter(|_| !is_within(event, "input:not(.row-field), textarea"))
    {
        event.prevent_default();
        on_paste.emit(text);
    }
}
