//! The screens, and the header and footer around them.

mod assistant;
mod calendar;
mod coach;
mod help;
mod play;
mod result;
mod settings;
mod sheet;
mod stats;

use crate::action::Action;
use crate::browser::host;
use crate::markup::{El, button, el, link, text};
use crate::model::{Model, Screen};
use crate::waiting::Waiting;
use crate::widgets::{alert, game_links};
use hunch::player::vault::Trouble;
use hunch::query::Fault;
use hunch::route::Route;

/// Draws the whole page.
pub fn page(model: &Model) -> El {
    let main = el("main", "").attr("tabindex", "-1");
    let titled = |main: El| {
        main.class_if(true, "page").child(notices(model)).child(text("h1", "", &heading(model)))
    };
    let main = match &model.screen {
        _ if model.waiting.is_some() => waiting(titled(main), model),
        Screen::Play(play) => play::screen(main, model, play),
        Screen::Stats(ledger) => stats::screen(titled(main), model, ledger),
        Screen::Calendar(month, games) => calendar::screen(titled(main), model, *month, games),
        Screen::Settings(outcome) => settings::screen(titled(main), model, outcome.as_ref()),
        Screen::Problem(_, fault) => problem(titled(main), model, fault),
    };
    el("div", "frame")
        .child(header(model))
        .child(main)
        .child(footer())
        .maybe(model.sheet.as_ref().map(sheet::dialog))
}

/// Names the screen.
fn heading(model: &Model) -> String {
    let game = model.kind.title();
    match model.screen {
        Screen::Play(_) => game.into(),
        Screen::Stats(_) => format!("{game} statistics"),
        Screen::Calendar(..) => format!("Daily {game}"),
        Screen::Settings(_) => "Settings".into(),
        Screen::Problem(heading, _) => heading.into(),
    }
}

/// Returns the title of the browser's tab.
pub fn title(model: &Model) -> String {
    format!("{} · Hunch", heading(model))
}

/// Draws the name, the games and the ways to the other screens.
fn header(model: &Model) -> El {
    let icon = |class, label, route: Route, current| {
        let link = link(class, "", &route.hash()).named("", label).attr("title", label);
        link.attr_if(current, "aria-current", "page")
    };
    let (on_stats, on_settings) =
        (matches!(model.screen, Screen::Stats(_)), matches!(model.screen, Screen::Settings(_)));
    let tools = el("div", "tools")
        .child(icon("icon chart", "Statistics", Route::Stats(model.kind), on_stats))
        .child(icon("icon sliders", "Settings", Route::Settings, on_settings));
    el("header", "")
        .child(el("p", "brand").child(text("span", "", "Hunch")))
        .child(game_links("Games", model.play().map(|play| play.kind()), Route::Free))
        .child(tools)
}

/// Draws what the player must know about storage and updates, if anything.
fn notices(model: &Model) -> El {
    let trouble = model.house.vault.trouble().map(|trouble| {
        let lasts = matches!(trouble, Trouble::Blocked | Trouble::Full);
        // The settings screen has an Export button of its own.
        let export = !matches!(model.screen, Screen::Settings(_));
        el("div", "notice")
            .child(alert(trouble.message()))
            .maybe(export.then(|| button("quiet", "Export", Action::Export)))
            .maybe((!lasts).then(|| button("quiet", "OK", Action::Dismiss)))
    });
    let update = model.update_ready.then(|| {
        let message = text("p", "", "A new version of Hunch is ready. Your game will be kept.");
        el("div", "notice news").child(message).child(button("quiet", "Update", Action::Update))
    });
    el("div", "notices").maybe(trouble).child(el("div", "").attr("role", "status").maybe(update))
}

/// Draws the footer.
fn footer() -> El {
    let mut files = el("p", "");
    for (name, label) in [("hunch.html", "Download as one file"), ("credits.txt", "Credits")] {
        let address = host::file(name);
        // A browser will save a file that is inside the page, but will not open it.
        let is_saved = name.ends_with("html") || address.starts_with("data:");
        if !address.is_empty() {
            files.push(link("", label, &address).attr_if(is_saved, "download", name));
        }
    }
    el("footer", "")
        .child(text("p", "", "No accounts, no tracking. Your games stay on this device."))
        .child(files)
}

/// Draws why an address cannot be opened, and the ways on.
#[inline(never)]
fn problem(main: El, model: &Model, fault: &Fault) -> El {
    let ways_on = el("p", "buttons")
        .child(link(
            "primary",
            &format!("Play {}", model.kind.title()),
            &Route::Free(model.kind).hash(),
        ))
        .child(link("quiet", "Today’s puzzle", &Route::Daily(model.kind, None).hash()));
    main.child(alert(&fault.0)).child(ways_on)
}

/// Draws what the board is waiting for, or why it has not come and the ways on.
#[inline(never)]
fn waiting(main: El, model: &Model) -> El {
    let (status, failure) = match model.waiting {
        Some(Waiting::Words { length, has_failed, .. }) => (
            format!("Loading the {length}-letter words…"),
            has_failed.then(|| {
                format!(
                    "The list of {length}-letter words could not be loaded. Check your connection."
                )
            }),
        ),
        _ => (
            "Setting a riddle…".into(),
            model
                .coach
                .has_failed
                .then(|| "Riddles need the coach, which could not run here.".into()),
        ),
    };
    let Some(failure) = failure else {
        return main.child(text("p", "muted", &status).attr("role", "status"));
    };
    let ways_on = el("p", "buttons")
        .child(button("primary", "Retry", Action::Retry))
        .child(button("quiet", "Play the usual game", Action::UsualGame));
    main.child(alert(&failure)).child(ways_on)
}
