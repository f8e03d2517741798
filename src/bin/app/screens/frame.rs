//! What is around every screen: the header, the footer and the sheet.

use super::page::Page;
use super::sheet::Sheet;
use crate::browser::host;
use crate::widgets::game_links;
use hunch::format::Route;
use hunch::games::Kind;
use hunch::page::{NewVersion, PlayScreen, Screen, State};
use hunch::text::Text;
use yew::prelude::*;

/// Draws the whole page.
pub fn frame(page: &Page) -> Html {
    let Page { state, text, on_action, .. } = *page;
    html! {
        <div class="frame">
            {header(state, text)}
            <ContextProvider<NewVersion> context={state.new_version}>
                {page.main()}
            </ContextProvider<NewVersion>>
            <Footer kind={state.kind} {text} />
            if let Some(form) = state.sheet.clone() { <Sheet {form} {text} {on_action} /> }
        </div>
    }
}

/// Draws the name, Today, the games and the ways to the other screens.
fn header(state: &State, text: Text) -> Html {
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
    let (done, all) = (state.done.count(), Kind::ALL.len());
    let is_on_statistics = matches!(state.screen, Screen::Statistics(_));
    let is_on_settings = matches!(state.screen, Screen::Settings(_));
    html! {
        <header>
            <p class="brand" translate="no"><span>{text.site_name()}</span></p>
            <a
                class="to-today"
                href={Route::Today.hash()}
                aria-label={text.today_label(done, all)}
                aria-current={matches!(state.screen, Screen::Today(_)).then_some("page")}
            >
                {format!("{} ", text.today())}
                <span class={(done == all).then_some("all")} translate="no">
                    {text.done_of(done, all)}
                </span>
            </a>
            {game_links(text, text.games(), state.board().map(PlayScreen::kind), &Route::Free)}
            <div class="tools">
                {icon("icon chart", text.statistics(), Route::Stats(state.kind), is_on_statistics)}
                {icon("icon sliders", text.settings(), Route::Settings, is_on_settings)}
            </div>
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct FooterProps {
    kind: Kind,
    text: Text,
}

/// The ways to the coach, the promise of privacy, the one-file edition and the credits.
#[function_component]
fn Footer(&FooterProps { kind, text }: &FooterProps) -> Html {
    html! {
        <footer>
            <p class="coaching">
                <a href={Route::ExternalGame(kind).hash()}>{text.external_game_heading()}</a>
                <a href={Route::Practice(kind, None).hash()}>{text.practice()}</a>
            </p>
            <p>{text.privacy()}</p>
            <p>
                if let Some(href) = host::file("hunch.html") {
                    <a {href} download="hunch.html">{text.download_one_file()}</a>
                }
                <a href={Route::Credits.hash()}>{text.credits()}</a>
            </p>
        </footer>
    }
}
