//! The small cards that lead to the modes and to the coach.

use crate::drawing::Drawing;
use crate::widgets::sends;
use hunch::format::Route;
use hunch::games::Kind;
use hunch::page::Action;
use hunch::play::{Mode, Setup};
use yew::prelude::*;

/// Draws a card's picture, which the stylesheet knows by its name, and its words.
fn face(picture: &'static str, title: &str, pitch: &str) -> Html {
    html! {
        <>
            <span class={classes!("picture", picture)} aria-hidden="true"><i /><i /><i /></span>
            <b>{format!("{title} ")}</b>
            <span class="muted">{pitch}</span>
        </>
    }
}

/// Draws a card for each mode, and for what else there is to do in the game that was last open.
pub fn more_ways(&Drawing { page, text, on_action, .. }: &Drawing) -> Html {
    let (last, usual) = (page.series(), |kind| page.settings.series(kind).usual());
    let mut modes: Vec<(Kind, Mode)> = Vec::new();
    for kind in Kind::ALL {
        let is_new = |mode: &Mode| *mode != Mode::Classic && modes.iter().all(|it| it.1 != *mode);
        let new: Vec<Mode> = Mode::offered(kind).into_iter().filter(is_new).collect();
        modes.extend(new.into_iter().map(|mode| (kind, mode)));
    }
    let mode_face = |name| face(name, &text.mode_title(name), &text.mode_pitch(name));
    let compose = Route::Compose(Setup::usual(last));
    let pages = [
        (Route::PassThePhone(last.kind), "pass", text.pass_title(), text.pass_pitch()),
        (
            Route::CoachGuesses(last.kind),
            "yours",
            text.coach_guesses_title(),
            text.coach_guesses_pitch(),
        ),
        (Route::Practice(last.kind, None), "practice", text.practice(), text.practice_pitch()),
        (
            Route::ExternalGame(last.kind),
            "review",
            text.external_game_title(),
            text.external_game_pitch(),
        ),
        (compose, "compose", text.set_for_friend(), text.compose_pitch()),
    ];
    let fewest = |kind: Kind| {
        let boards = *kind.boards().get(1)?;
        Some(Action::Start(Setup::new(usual(kind), Mode::Classic).on_boards(boards)))
    };
    let several = [last.kind].into_iter().chain(Kind::ALL).find_map(fewest);
    let sets = Kind::ALL.into_iter().filter(|kind| kind.has_words());
    let sets = sets.map(|kind| (Route::MakeSet(kind), "set", text.word_set(), text.set_pitch()));
    html! {
        <div class="ways">
            for (kind, mode) in modes {
                <button
                    type="button"
                    class="card"
                    onclick={sends(on_action, Action::Start(Setup::new(usual(kind), mode)))}
                >
                    {mode_face(mode.name())}
                </button>
            }
            if let Some(action) = several {
                <button type="button" class="card" onclick={sends(on_action, action)}>
                    {face("boards", text.several_boards(), text.several_pitch())}
                </button>
            }
            for (route, picture, title, pitch) in pages.into_iter().chain(sets) {
                <a class="card" href={route.hash()}>{face(picture, title, pitch)}</a>
            }
        </div>
    }
}
