//! The settings and the backup.

use crate::action::Action;
use crate::browser::files;
use crate::markup::{El, button, el, text};
use crate::model::Model;
use crate::widgets::{alert, choices};
use hunch::player::settings::Setting;
use hunch::query::Fault;
use yew::virtual_dom::ListenerKind;

/// Draws the screen. `outcome` is that of the last import.
#[inline(never)]
pub fn screen(main: El, model: &Model, outcome: Option<&Result<String, Fault>>) -> El {
    let mut preferences = el("div", "card fields");
    for (legend, setting) in [
        ("Theme", Setting::Theme),
        ("Palette", Setting::Palette),
        ("Motion", Setting::Motion),
        ("On-screen keyboard", Setting::Keyboard),
        ("Enter key", Setting::Enter),
    ] {
        let choose = |value| Action::Choose(setting, value);
        let group = choices(legend, setting.values(), model.settings.value(setting), &choose);
        preferences.push(group.class_if(setting == Setting::Keyboard, "keyboard"));
    }
    main.child(preferences).child(backup(outcome))
}

/// Draws the ways to export and import.
fn backup(outcome: Option<&Result<String, Fault>>) -> El {
    let advice = "Your games live only in this browser, and some browsers clear a site after a week \
                  away. Export keeps everything in one file. Import adds a file’s games to these, and \
                  never removes one. A file may be up to 20 MB.";
    let input = el("input", "").attr("type", "file").attr("accept", ".json,application/json");
    let import = text("label", "quiet file", "Import")
        .child(input.on(ListenerKind::onchange, Box::new(files::import)));
    let added = outcome.and_then(|outcome| outcome.as_deref().ok()).unwrap_or_default();
    let refused = outcome.and_then(|outcome| outcome.as_ref().err());
    el("div", "card")
        .child(text("h2", "", "Backup"))
        .child(text("p", "muted", advice))
        .child(
            el("div", "buttons").child(button("primary", "Export", Action::Export)).child(import),
        )
        .child(text("p", "outcome", added).attr("role", "status"))
        .maybe(refused.map(|fault| {
            alert(&format!("That file was not imported, and nothing has changed. {fault}"))
                .class_if(true, "takes-focus")
                .attr("tabindex", "-1")
                .key(fault)
        }))
}
