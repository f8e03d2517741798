//! Small controls that several screens share.

use crate::action::Action;
use crate::markup::{El, el, link, text};
use hunch::games::Kind;
use hunch::route::Route;

/// Returns text with a capital first letter.
pub fn capitalised(name: &str) -> String {
    let (first, rest) = name.split_at_checked(1).unwrap_or((name, ""));
    first.to_ascii_uppercase() + rest
}

/// Draws one choice of a group. `name` joins it to the others.
pub fn radio(name: &str, label: El, chosen: bool, action: Action) -> El {
    let input = el("input", "").attr("type", "radio").attr("name", name).checked(chosen);
    el("label", "choice").child(input.on_click(action)).child(label)
}

/// Draws a row of choices under a legend. `action` is given the value that is picked.
pub fn choices(
    legend: &str,
    values: &[&str],
    chosen: &str,
    action: &dyn Fn(String) -> Action,
) -> El {
    let mut row = el("div", "choices");
    for &value in values {
        let label = text("span", "", &capitalised(value));
        row.push(radio(legend, label, value == chosen, action(value.into())));
    }
    fieldset(legend).child(row)
}

/// Begins a group of controls under a legend.
pub fn fieldset(legend: &str) -> El {
    el("fieldset", "").child(text("legend", "", legend))
}

/// Draws a check box.
pub fn check_box(label: &str, checked: bool, action: Action) -> El {
    let input = el("input", "").attr("type", "checkbox").checked(checked);
    el("label", "check").child(input.on_click(action)).text(label)
}

/// Draws a link to the same screen of each game.
pub fn game_links(label: &str, current: Option<Kind>, route: fn(Kind) -> Route) -> El {
    let mut links = el("nav", "tabs").named("", label);
    for kind in Kind::ALL {
        let tab = link("", kind.title(), &route(kind).hash());
        links.push(tab.attr_if(Some(kind) == current, "aria-current", "page"));
    }
    links
}

/// Draws a message that a screen reader announces at once.
pub fn alert(message: &str) -> El {
    text("p", "alert", message).attr("role", "alert")
}

/// Says how long it is until the next daily puzzle.
pub fn countdown(minutes: u32) -> El {
    text("p", "muted", &format!("Next daily puzzle in {} h {} min.", minutes / 60, minutes % 60))
}
