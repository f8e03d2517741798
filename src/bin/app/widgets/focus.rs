//! Moving the focus.

use crate::browser::is_touched;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, FocusOptions, HtmlElement, HtmlInputElement, HtmlTextAreaElement,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};
use yew::prelude::*;

/// Gives an element the focus, without scrolling.
pub fn give(node: &NodeRef) {
    node.cast::<HtmlElement>().inspect(focus);
}

/// Does the same for an element that is at hand.
pub(super) fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Gives an element the focus, and scrolls just enough to show it.
pub fn reach(node: &NodeRef) {
    give(node);
    node.cast::<Element>().inspect(show);
}

/// Returns the first element inside another that matches a selector.
pub(super) fn find(within: &NodeRef, selector: &str) -> Option<Element> {
    within.cast::<Element>()?.query_selector(selector).ok()?
}

/// Gives the focus to what the player is at on a screen: the field of its board, its result, the
/// coach's question, its heading, or else the `main` element itself.
pub fn give_to_screen(main: &NodeRef) {
    // The number input would bring up a phone's keypad unasked, and cannot hold a number that stops
    // at its point.
    let field = if is_touched() { ".row-field" } else { "#entry:enabled:not(.unfinished)" };
    match find(main, field).or_else(|| find(main, "#result h2, section.asking, .page > h1")) {
        Some(element) => focus(element.unchecked_ref()),
        None => give(main),
    }
}

/// Gives the focus afresh to the input that has it. One that a dialog hands it back to may be left
/// with no caret, and would drop what is typed.
pub fn restore_caret() {
    let held = document().active_element().and_then(|it| it.dyn_into::<HtmlInputElement>().ok());
    if let Some(input) = held {
        _ = input.blur().and_then(|()| input.focus());
    }
}

/// Scrolls just enough to show the element that has the focus.
pub fn keep_in_view() {
    document().active_element().inspect(show);
}

/// Scrolls just enough to show an element.
pub(super) fn show(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Tells whether the focus is on an element, or inside it.
pub fn is_in(node: &NodeRef) -> bool {
    node.get().is_some_and(|node| node.contains(document().active_element().as_deref()))
}

/// Tells whether the focus is on an element itself.
pub fn is_on(node: &NodeRef) -> bool {
    node.cast::<Element>() == document().active_element()
}

/// Tells whether the element that had the focus has gone, or can no longer be used.
pub fn is_lost() -> bool {
    let is_useless = |held: Element| held.matches("body, :disabled, h1.spoken") == Ok(true);
    document().active_element().is_none_or(is_useless)
}

#[derive(PartialEq, Properties)]
pub struct FocusProps {
    /// Comes to refer to the element.
    pub node: NodeRef,
    /// What the element has to say, while it has anything.
    pub news: Option<String>,
    /// Whether it takes the focus only from an element that has gone.
    #[prop_or_default]
    pub only_if_lost: bool,
}

/// Gives an element the focus each time that there is news in it, so that it is scrolled to and read
/// out. A text area is selected too. It draws nothing.
#[function_component]
pub fn FocusOnNews(FocusProps { node, news, only_if_lost }: &FocusProps) -> Html {
    let (node, only_if_lost) = (node.clone(), *only_if_lost);
    use_effect_with(news.clone(), move |news| {
        let is_due = news.is_some() && (!only_if_lost || is_lost());
        if let Some(element) = node.cast::<HtmlElement>().filter(|_| is_due) {
            reach(&node);
            if let Some(area) = element.dyn_ref::<HtmlTextAreaElement>() {
                area.select();
            }
        }
    });
    Html::default()
}

/// Scrolls just enough to show an element each time that there is news in it, and leaves the focus
/// where it is. It draws nothing.
#[function_component]
pub fn ShowOnNews(FocusProps { node, news, .. }: &FocusProps) -> Html {
    let node = node.clone();
    use_effect_with(news.clone(), move |news| {
        _ = news.as_ref().and(node.cast::<Element>()).inspect(show)
    });
    Html::default()
}
