//! The new-game sheet, where every mode and option waits.

use crate::action::{Action, send};
use crate::browser::page;
use crate::form::Form;
use crate::markup::{El, button, el, handled_button, text};
use crate::widgets::{alert, capitalised, check_box, choices, fieldset, radio};
use hunch::games::numbers::Numbers;
use hunch::games::pegs::Pegs;
use hunch::games::words::Words;
use hunch::games::{Game, Kind};
use hunch::modes::Mode;
use hunch::modes::riddle::Level;
use hunch::puzzle::{Setup, TURN_LIMITS};
use std::ops::RangeInclusive;
use yew::virtual_dom::ListenerKind;

const NORMAL: (&str, &str) = ("normal", "Any guess will do.");
const HARD: (&str, &str) = ("hard", "Keep correct letters in place, and reuse the revealed ones.");
const STRICT: (&str, &str) = ("strict", "Every guess must fit every clue so far.");

/// The key and the label of each field that is typed in, and so can be wrong.
const HIGHEST: (&str, &str) = ("max", "Highest number");
const LIMIT: (&str, &str) = ("turns", "Turn limit");

/// Draws the sheet.
#[inline(never)]
pub fn dialog(form: &Form) -> El {
    let modes = Mode::offered(form.kind).map(|mode| (mode.name(), mode.explanation()));
    let is_riddle = form.get("mode", "") == "riddle";
    let level =
        is_riddle.then(|| pick(form, "Difficulty", "level", &Level::NAMES, Level::NAMES[0]));
    let fields = el("div", "fields").child(explained(form, "Mode", "mode", &modes)).maybe(level);
    let fields = match form.kind {
        Kind::Words => fields
            .child(counts(form, "Letters", "length", Words::LENGTHS, "5"))
            .maybe(rule(form, &[NORMAL, HARD, STRICT])),
        Kind::Pegs => peg_fields(fields, form),
        Kind::Numbers => {
            fields.child(number(form, HIGHEST, Numbers::MAX, Some(Numbers::USUAL.max)))
        }
    };
    let fields = fields.child(if is_riddle {
        pick(form, "Tries", "turns", &["1", "3"], "1")
    } else {
        number(form, LIMIT, TURN_LIMITS, form.usual_limit())
    });
    let title = format!("Set up {}", form.kind.title());
    let top = el("div", "sheet-top")
        .child(text("h2", "", &title))
        .child(handled_button("icon close", "", Box::new(close)).named("", "Close"));
    let buttons = el("div", "buttons")
        .child(button("quiet", "Set one for a friend", Action::Compose))
        .child(
            button("quiet", "Assistant", Action::Assist)
                .attr("title", "Help with a game played elsewhere"),
        )
        .child(text("button", "primary", "Start").attr("type", "submit"));
    let start = |event: &web_sys::Event| {
        event.prevent_default();
        send(Action::Start);
    };
    let close_from_backdrop = |event: &web_sys::Event| {
        if page::target(event, "form").is_none() {
            close(event);
        }
    };
    let body = el("form", "").attr("novalidate", "").on(ListenerKind::onsubmit, Box::new(start));
    let body = body.child(top).child(fields).maybe(complaint(form));
    el("dialog", "sheet")
        .named("", &title)
        .sends(ListenerKind::onclose, Action::Sheet(false))
        .on(ListenerKind::onmousedown, Box::new(close_from_backdrop))
        .child(body.child(buttons))
}

/// Closes the sheet, and leaves the focus where it was when the sheet opened.
fn close(event: &web_sys::Event) {
    event.prevent_default();
    page::close_dialog();
    send(Action::Sheet(false));
}

/// Draws why the game could not start, and names a field by its label.
fn complaint(form: &Form) -> Option<El> {
    let fault = form.fault.as_ref()?;
    let labelled = [HIGHEST, LIMIT]
        .iter()
        .find_map(|(key, label)| Some(format!("“{label}”{}", fault.about(key)?)));
    Some(alert(labelled.as_ref().unwrap_or(&fault.0)))
}

/// Adds the presets and the fields of Pegs.
fn peg_fields(fields: El, form: &Form) -> El {
    let mut presets = el("div", "choices");
    for (name, game, turns) in Pegs::PRESETS {
        let mode = form.mode();
        let limit =
            if mode == Mode::Classic { Some(turns) } else { mode.usual_limit(&Game::Pegs(game)) };
        let setup = Setup { game: Game::Pegs(game), mode, limit, any_word: false };
        let is_chosen = form.setup().is_ok_and(|chosen| chosen == setup);
        presets.push(radio(
            "preset",
            text("span", "", name),
            is_chosen,
            Action::Preset(Form::new(&setup).query),
        ));
    }
    fields
        .child(fieldset("Preset").child(presets))
        .child(counts(form, "Pegs", "pegs", Pegs::PEGS, "4"))
        .child(counts(form, "Colours", "colours", Pegs::COLOURS, "6"))
        .child(flag(form, "Colours may repeat", "repeats", "1"))
        .child(flag(form, "Show digits, not colours", "digits", "0"))
        .maybe(rule(form, &[NORMAL, STRICT]))
}

/// Draws the choice of rule, which a riddle does not have.
fn rule(form: &Form, rules: &[(&str, &str)]) -> Option<El> {
    (!form.mode().is_riddle()).then(|| explained(form, "Rule", "rule", rules))
}

/// Draws a choice among options that each need a line of explanation. The first is the default.
fn explained(form: &Form, legend: &str, key: &'static str, options: &[(&str, &str)]) -> El {
    let mut list = fieldset(legend).class_if(true, "explained");
    for &(value, meaning) in options {
        let label = el("span", "").child(text("b", "", &(capitalised(value) + " "))).text(meaning);
        list.push(radio(
            key,
            label,
            form.get(key, options[0].0) == value,
            Action::Field(key, value.into()),
        ));
    }
    list
}

/// Draws a choice among a few numbers.
fn counts(
    form: &Form,
    legend: &str,
    key: &'static str,
    range: RangeInclusive<u32>,
    usual: &str,
) -> El {
    let values: Vec<String> = range.map(|count| count.to_string()).collect();
    let values: Vec<&str> = values.iter().map(String::as_str).collect();
    pick(form, legend, key, &values, usual)
}

/// Draws a choice among a few values.
fn pick(form: &Form, legend: &str, key: &'static str, values: &[&str], usual: &str) -> El {
    choices(legend, values, form.get(key, usual), &|value| Action::Field(key, value))
}

/// Draws a field that is on or off.
fn flag(form: &Form, label: &str, key: &'static str, usual: &str) -> El {
    let is_on = form.get(key, usual) == "1";
    check_box(label, is_on, Action::Field(key, if is_on { "0" } else { "1" }.into()))
}

/// Draws a field that takes a number.
fn number(
    form: &Form,
    (key, label): (&'static str, &str),
    range: RangeInclusive<u32>,
    usual: Option<u32>,
) -> El {
    let is_wrong = form.fault.as_ref().is_some_and(|fault| fault.about(key).is_some());
    let input = el("input", "").attr("type", "number").attr("inputmode", "numeric");
    let input = input
        .data("min", range.start())
        .data("max", range.end())
        .value(form.get(key, &usual.map_or(String::new(), |usual| usual.to_string())))
        .attr_if(is_wrong, "aria-invalid", "true")
        .attr_if(usual.is_none(), "placeholder", "None");
    text("label", "field", label)
        .child(input.on_value(Box::new(move |value| Action::Field(key, value))))
}
