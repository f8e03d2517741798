//! The on-screen keyboard.

use crate::action::send;
use crate::browser::page;
use crate::component::Drawn;
use crate::keys;
use crate::markup::{El, el, text};
use hunch::games::Kind;
use hunch::player::settings::{Setting, Settings};
use hunch::scoring::{Mark, Turn, best_mark};
use hunch::wording::capital;
use web_sys::Event;
use yew::virtual_dom::ListenerKind;

/// The keyboard, with the best that is known of each letter.
#[derive(PartialEq)]
pub struct Keyboard {
    /// The clues so far.
    pub turns: Vec<Turn>,
    /// The preferences that lay out the keys.
    pub settings: Settings,
}

impl Drawn for Keyboard {
    fn draw(&self) -> El {
        let mut keyboard = el("div", "controls").attr("id", "keyboard").named("group", "Keyboard");
        let rows = self.settings.letter_rows();
        let shortest = if rows[0].len() < rows[2].len() { 0 } else { 2 };
        let mut ends = [("enter", "Enter"), ("delete", "Delete")];
        if !self.settings.is_default(Setting::Enter) {
            ends.reverse();
        }
        for (index, letters) in rows.into_iter().enumerate() {
            let end = |(name, label)| {
                (index == shortest).then(|| key(name, "", label).class_if(true, "wide"))
            };
            let mut row = el("div", "keys").maybe(end(ends[0]));
            for letter in letters.bytes() {
                row.push(letter_key(letter, best_mark(&self.turns, letter)));
            }
            keyboard.push(row.maybe(end(ends[1])));
        }
        keyboard.keep_focus().on(ListenerKind::onclick, Box::new(press))
    }
}

/// Draws the key of a letter.
fn letter_key(letter: u8, mark: Option<Mark>) -> El {
    let face = capital(letter).to_string();
    let label = mark.map_or(face.clone(), |mark| format!("{face}, {}", mark.name()));
    key(&face.to_ascii_lowercase(), &face, &label)
        .class_if(mark.is_some(), mark.map_or("", Mark::name))
}

/// Draws a key. Tab passes over it, since whoever has a Tab key has the letters too.
fn key(name: &str, face: &str, label: &str) -> El {
    let key = text("button", "key", face).attr("type", "button").attr("tabindex", "-1");
    key.attr("data-key", name).named("", label)
}

/// Presses whichever key a click landed on.
fn press(event: &Event) {
    let name = page::target(event, "[data-key]").and_then(|key| key.get_attribute("data-key"));
    if let Some(action) = name.and_then(|name| keys::action(Kind::Words, &name)) {
        page::focus("main");
        send(action);
    }
}
