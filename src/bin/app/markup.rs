//! Builds Yew's virtual nodes by method calls.
//!
//! `html!` expands each element in place, which costs far more of the download than one call does.

use crate::action::{Action, send};
use crate::browser::{page, property};
use hunch::draft::UNREADABLE;
use std::fmt::Display;
use std::rc::Rc;
use web_sys::Event;
use yew::Html;
use yew::virtual_dom::{Listener, ListenerKind, VList, VTag, VText};

/// An element that is being built.
pub struct El(Box<Parts>);

struct Parts {
    tag: VTag,
    class: String,
    children: Vec<Html>,
}

struct Handler(ListenerKind, Box<dyn Fn(&Event)>);

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        self.0.clone()
    }

    fn handle(&self, event: Event) {
        self.1(&event);
    }

    fn passive(&self) -> bool {
        false
    }
}

/// Begins an element with some classes, which may be none.
pub fn el(tag: &'static str, class: &str) -> El {
    El(Box::new(Parts { tag: VTag::new(tag), class: class.into(), children: Vec::new() }))
}

/// Returns an element that holds only text.
pub fn text(tag: &'static str, class: &str, content: &str) -> El {
    el(tag, class).text(content)
}

/// Returns text that only a screen reader gives.
pub fn spoken(content: &str) -> El {
    text("span", "spoken", content)
}

/// Returns a button that handles its own clicks.
pub fn handled_button(class: &str, label: &str, handle: Box<dyn Fn(&Event)>) -> El {
    text("button", class, label).attr("type", "button").on(ListenerKind::onclick, handle)
}

/// Returns a button that sends an action.
pub fn button(class: &str, label: &str, action: Action) -> El {
    handled_button(class, label, Box::new(move |_| send(action.clone())))
}

/// Returns a button that may appear under a finger, and so passes over the end of a double tap.
pub fn late_button(class: &str, label: &str, action: Action) -> El {
    let press = move |event: &Event| {
        if property(event, "detail").as_f64() != Some(2.0) {
            send(action.clone());
        }
    };
    handled_button(class, label, Box::new(press))
}

/// Returns a link.
pub fn link(class: &str, label: &str, address: &str) -> El {
    text("a", class, label).attr("href", address)
}

impl El {
    /// Adds a class if `wanted`.
    pub fn class_if(mut self, wanted: bool, class: &str) -> Self {
        if wanted {
            if !self.0.class.is_empty() {
                self.0.class.push(' ');
            }
            self.0.class += class;
        }
        self
    }

    /// Sets an attribute.
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.tag.add_attribute(name, value.to_owned());
        self
    }

    /// Sets an attribute if `wanted`.
    pub fn attr_if(self, wanted: bool, name: &'static str, value: &str) -> Self {
        if wanted { self.attr(name, value) } else { self }
    }

    /// Sets an attribute to a value that is not yet text.
    pub fn data(self, name: &'static str, value: &dyn Display) -> Self {
        self.attr(name, &value.to_string())
    }

    /// Names the element for a screen reader, and gives it a role.
    pub fn named(self, role: &str, label: &str) -> Self {
        self.attr_if(!role.is_empty(), "role", role).attr("aria-label", label)
    }

    /// Hides the element from a screen reader.
    pub fn decorative(self) -> Self {
        self.attr("aria-hidden", "true")
    }

    /// Gives the stylesheet some numbers, as custom properties.
    pub fn vars(mut self, vars: &[(&str, usize)]) -> Self {
        let style: String = vars.iter().map(|(name, value)| format!("--{name}:{value};")).collect();
        // The Content-Security-Policy forbids the attribute, but not the property.
        if cfg!(target_family = "wasm") {
            self.0.tag.add_property("style", style);
        }
        self
    }

    /// Sets the value of an input or a text area. `UNREADABLE` leaves its text as it is.
    pub fn value(mut self, value: &str) -> Self {
        self.0.tag.set_value(if value == UNREADABLE { "" } else { value }.to_owned());
        self
    }

    /// Ticks or clears a radio button or a check box.
    pub fn checked(mut self, checked: bool) -> Self {
        self.0.tag.set_checked(checked);
        self
    }

    /// Makes the browser build the element afresh whenever `key` changes.
    pub fn key(mut self, key: &dyn Display) -> Self {
        self.0.tag.key = Some(key.to_string().into());
        self
    }

    /// Adds a child that is already a virtual node, such as a component.
    pub fn node(mut self, node: Html) -> Self {
        self.0.children.push(node);
        self
    }

    /// Adds a child.
    pub fn child(self, child: Self) -> Self {
        self.node(child.into())
    }

    /// Adds a child, or keeps its place so that its neighbours are not rebuilt when it appears.
    pub fn maybe(self, child: Option<Self>) -> Self {
        self.node(child.map_or_else(Html::default, Html::from))
    }

    /// Adds a child to an element that is held in a variable.
    pub fn push(&mut self, child: Self) {
        self.0.children.push(child.into());
    }

    /// Adds text. It is never read as markup.
    pub fn text(self, content: &str) -> Self {
        self.node(VText::new(content.to_owned()).into())
    }

    /// Handles an event.
    pub fn on(mut self, kind: ListenerKind, handle: Box<dyn Fn(&Event)>) -> Self {
        self.0.tag.add_listener(Rc::new(Handler(kind, handle)));
        self
    }

    /// Sends an action on an event.
    pub fn sends(self, kind: ListenerKind, action: Action) -> Self {
        self.on(kind, Box::new(move |_| send(action.clone())))
    }

    /// Sends an action on a click.
    pub fn on_click(self, action: Action) -> Self {
        self.sends(ListenerKind::onclick, action)
    }

    /// Sends an action with the control's value whenever the player changes it.
    pub fn on_value(self, action: Box<dyn Fn(String) -> Action>) -> Self {
        self.on(ListenerKind::oninput, Box::new(move |event| send(action(page::value(event)))))
    }

    /// Keeps a click from moving the focus here, so that Enter goes on meaning "submit".
    pub fn keep_focus(self) -> Self {
        self.on(ListenerKind::onmousedown, Box::new(Event::prevent_default))
    }
}

impl From<El> for Html {
    fn from(element: El) -> Self {
        let Parts { mut tag, class, children } = *element.0;
        if !class.is_empty() {
            tag.add_attribute("class", class);
        }
        if !children.is_empty() {
            tag.add_child(VList::with_children(children, None).into());
        }
        tag.into()
    }
}
