//! Puts a screen between the header and the footer.

use super::waiting::waiting;
use crate::drawing::{Drawing, HEADING_KEY, Layout};
use crate::screens::view;
use crate::widgets::{game_links, notices};
use hunch::format::Route;
use hunch::games::Kind;
use hunch::page::screens::play::PlayScreen;
use hunch::page::{Action, Screen, State};
use hunch::text::caption;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;

/// Returns the title of the browser's tab.
pub fn title(state: &State, drawing @ Drawing { text, .. }: &Drawing) -> String {
    caption(&[&view(state.screen()).heading(drawing), text.site_name()])
}

#[derive(Properties)]
pub struct FrameProps {
    pub state: Rc<RefCell<State>>,
    /// Rises each time that the state changes in more than the row that is being entered.
    pub revision: u32,
    pub on_action: Callback<Action>,
    pub main: NodeRef,
}

/// The rest is the same for as long as the page lives.
impl PartialEq for FrameProps {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

/// The whole page.
#[function_component]
pub fn Frame(FrameProps { state, on_action, main, .. }: &FrameProps) -> Html {
    let state = &*state.borrow();
    let drawing = &Drawing { page: &state.page, text: state.page.text(), on_action, main };
    let (screen, is_shown) = (view(state.screen()), state.waiting.is_none());
    html! {
        <div class="frame">
            {header(state, drawing)}
            {if is_shown && screen.layout() == Layout::Own {
                screen.draw(drawing)
            } else {
                under_heading(state, drawing)
            }}
            {footer(drawing)}
            {screen.dialog(drawing)}
        </div>
    }
}

/// Draws the `main` element, with a screen or the wait for it under its heading.
fn under_heading(state: &State, drawing: &Drawing) -> Html {
    let screen = view(state.screen());
    html! {
        <main
            ref={drawing.main}
            class={classes!("page", (screen.layout() == Layout::Wide).then_some("wide-page"))}
            tabindex="-1"
        >
            <key="notices">
                {notices(drawing, matches!(state.screen(), Screen::Settings(_) | Screen::Send(_)))}
            </>
            <h1 key={HEADING_KEY} tabindex="-1">{screen.heading(drawing)}</h1>
            {match state.waiting {
                Some(awaited) => html! {
                    <key="waiting">{waiting(drawing, awaited, state.is_free_game_stranded())}</>
                },
                // The key keeps one screen's elements from being taken over by the next.
                None => html! { <key={state.screen().name()}>{screen.draw(drawing)}</> },
            }}
        </main>
    }
}

/// Draws the name, Today, the games and the ways to the other screens.
fn header(state: &State, &Drawing { page, text, .. }: &Drawing) -> Html {
    let icon = |class: &'static str, label: &'static str, route: Route, is_current: bool| {
        html! {
            <a
                {class}
                href={route.hash()}
                aria-label={label}
                title={label}
                aria-current={is_current.then_some("page")}
            />
        }
    };
    let ((done, all), board) = (page.day.dailies.done_of(), state.play_screen());
    let tab = |kind: Kind| {
        let own = board.filter(|it| it.kind() == kind).and_then(|it| it.own_route(page));
        own.unwrap_or_else(|| page.day.way_into(kind))
    };
    let is_on_statistics = matches!(state.screen(), Screen::Statistics(_));
    let is_on_settings = matches!(state.screen(), Screen::Settings(_));
    html! {
        <header>
            <p class="brand" translate="no"><span>{text.site_name()}</span></p>
            <a
                class="to-today"
                href={Route::Today.hash()}
                aria-label={text.today_label(done, all)}
                aria-current={matches!(state.screen(), Screen::Today(_)).then_some("page")}
            >
                {format!("{} ", text.today())}
                <span class={(done == all).then_some("all")} translate="no">
                    {text.done_of(done, all)}
                </span>
            </a>
            {game_links(text, text.games(), board.map(PlayScreen::kind), &tab)}
            <div class="tools">
                {icon("icon chart", text.statistics(), Route::Stats(page.kind), is_on_statistics)}
                {icon("icon sliders", text.settings(), Route::Settings, is_on_settings)}
            </div>
        </header>
    }
}

/// Draws the promise of privacy, the one-file edition and the credits.
fn footer(&Drawing { page, text, .. }: &Drawing) -> Html {
    html! {
        <footer>
            <p>{text.privacy()}</p>
            <p>
                if let Some(href) = page.device.one_file_edition.clone() {
                    <a {href} download="hunch.html">{text.download_one_file()}</a>
                }
                <a href={Route::Credits.hash()}>{text.credits()}</a>
            </p>
        </footer>
    }
}
