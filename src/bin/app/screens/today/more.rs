//! The other ways to play, in three groups.

use crate::drawing::Drawing;
use crate::widgets::sends;
use hunch::format::Route;
use hunch::games::Kind;
use hunch::page::Action;
use hunch::play::{Mode, Setup};
use yew::prelude::*;

/// Draws the groups. Each way is to the game that was last open, if that has it.
pub fn more_ways(drawing @ &Drawing { page, text, .. }: &Drawing) -> Html {
    let (series, kind) = (page.series(), page.kind);
    let train = html! {
        <>
            {link(Route::Train, text.train_title(), text.train_pitch())}
            {link(Route::ExternalGame(kind), text.external_game_title(), text.external_game_pitch())}
            {link(Route::Assistant(kind), text.assistant(), text.assistant_pitch())}
        </>
    };
    let friends = html! {
        <>
            {link(Route::Friends, text.friends_table(), text.friends_pitch())}
            {link(Route::Compose(Setup::usual(series)), text.set_for_friend(), text.compose_pitch())}
            {link(Route::PassThePhone(kind), text.pass_title(), text.pass_pitch())}
            for kind in Kind::ALL.into_iter().filter(|kind| kind.has_words()) {
                {link(Route::MakeSet(kind), text.word_set(), text.set_pitch())}
            }
        </>
    };
    html! {
        <div class="ways">
            {group("train", text.train(), train)}
            {group("variants", text.variants(), variants(drawing))}
            {group("friends", text.with_friends(), friends)}
        </div>
    }
}

/// Draws a way into each mode, to several boards, and to the game in which the coach guesses.
fn variants(&Drawing { page, text, on_action, .. }: &Drawing) -> Html {
    let usual = |kind| page.settings.series(kind).usual();
    let start = |setup: Setup, title: &str, pitch: &str| {
        let onclick = sends(on_action, Action::Start(setup));
        html! { <li><button type="button" {onclick}>{face(title, pitch)}</button></li> }
    };
    let mut modes: Vec<(Kind, Mode)> = Vec::new();
    for kind in Kind::ALL {
        let is_new = |mode: &Mode| *mode != Mode::Classic && modes.iter().all(|it| it.1 != *mode);
        let new: Vec<Mode> = Mode::offered(kind).into_iter().filter(is_new).collect();
        modes.extend(new.into_iter().map(|mode| (kind, mode)));
    }
    let mode = |(kind, mode): (Kind, Mode)| {
        let (title, pitch) = (text.mode_title(mode.name()), text.mode_pitch(mode.name()));
        start(Setup::new(usual(kind), mode), &title, &pitch)
    };
    let fewest =
        |kind: Kind| Some(Setup::new(usual(kind), Mode::Classic).on_boards(*kind.boards().get(1)?));
    html! {
        <>
            {for modes.into_iter().map(mode)}
            if let Some(setup) = [page.kind].into_iter().chain(Kind::ALL).find_map(fewest) {
                {start(setup, text.several_boards(), text.several_pitch())}
            }
            {link(Route::CoachGuesses(page.kind), text.coach_guesses_title(), text.coach_guesses_pitch())}
        </>
    }
}

/// Draws some ways under a title, and a picture that the stylesheet knows by its name.
fn group(picture: &'static str, title: &str, ways: Html) -> Html {
    html! {
        <section class="card">
            <h2>
                {title}
                <span class={classes!("picture", picture)} aria-hidden="true"><i /><i /><i /></span>
            </h2>
            <ul>{ways}</ul>
        </section>
    }
}

/// Draws a way that has an address.
fn link(route: Route, title: &str, pitch: &str) -> Html {
    html! { <li><a href={route.hash()}>{face(title, pitch)}</a></li> }
}

/// Draws the name of a way, and what it is.
fn face(title: &str, pitch: &str) -> Html {
    html! {
        <span><b>{title}</b><span class="spoken">{".\u{a0}"}</span><span class="muted">{pitch}</span></span>
    }
}
