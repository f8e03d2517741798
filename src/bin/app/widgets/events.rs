//! Event handlers that several controls have in common.

use hunch::page::Typed;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

/// Returns a handler that sends one message.
pub fn sends<E: 'static, M: Clone + 'static>(to: &Callback<M>, message: M) -> Callback<E> {
    to.reform(move |_| message.clone())
}

/// Returns an `onmousedown` that keeps the focus where it is, so that Enter still submits.
pub fn keep_focus() -> Callback<MouseEvent> {
    Callback::from(|press: MouseEvent| press.prevent_default())
}

/// Tells whether an event came from inside an element that matches a selector.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Returns what the number input that an event came from now holds.
pub fn typed(event: &InputEvent) -> Typed {
    let input: HtmlInputElement = event.target_unchecked_into();
    if input.validity().bad_input() { Typed::Unreadable } else { Typed::Text(input.value()) }
}
