//! The small cards that lead to the modes and to the coach.

use crate::widgets::sends;
use hunch::activity::Action;
use hunch::format::Route;
use hunch::games::Kind;
use hunch::play::{Mode, Setup};
use hunch::text::Text;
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
pub fn more_ways(text: Text, last: Kind, on_action: &Callback<Action>) -> Html {
    let mut modes: Vec<(Kind, Mode)> = Vec::new();
    for kind in Kind::ALL {
        let is_new = |mode: &Mode| *mode != Mode::Classic && modes.iter().all(|it| it.1 != *mode);
        let new: Vec<Mode> = Mode::offered(kind).into_iter().filter(is_new).collect();
        modes.extend(new.into_iter().map(|mode| (kind, mode)));
    }
    let mode_face = |name| face(name, &text.mode_title(name), &text.mode_pitch(name));
    let compose = Route::Compose(Setup::usual(last));
    let pages = [
        (Route::Practice(last, None), "practice", text.practice(), text.practice_pitch()),
        (Route::Retell(last), "review", text.retell_title(), text.retell_pitch()),
        (compose, "compose", text.set_for_friend(), text.compose_pitch()),
    ];
    html! {
        <div class="ways">
            for (kind, mode) in modes {
                <button
                    type="button"
                    class="card"
                    onclick={sends(on_action, Action::TryMode(kind, mode))}
                >
                    {mode_face(mode.name())}
                </button>
            }
            for (route, picture, title, pitch) in pages {
                <a class="card" href={route.hash()}>{face(picture, title, pitch)}</a>
            }
        </div>
    }
}
