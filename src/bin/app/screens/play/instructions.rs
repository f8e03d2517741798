//! The instructions, each with a worked example.

use crate::boards;
use crate::drawing::Drawing;
use crate::widgets::{keep_focus, prose};
use hunch::games::Strictness;
use hunch::page::Action;
use hunch::page::screens::play::view::PlayView;
use hunch::play::{Mode, Setup};
use hunch::player::items::settings::{Choice, Setting};
use hunch::text::sentences;
use hunch::words::Language;
use web_sys::Element;
use yew::prelude::*;

/// Draws how to play a game, open or closed as the player left it.
pub fn instructions(drawing: &Drawing, view: &PlayView) -> Html {
    let (Setup { game, mode, .. }, rule) = (view.setup, view.setup.strictness());
    let (kind, text, name) = (game.kind(), drawing.text.of(&game), mode.name());
    let is_open = drawing.page.settings.get(Setting::Help(kind)) == Choice::Open;
    let (example, lesson) = text.lesson(&game);
    let (title, meaning) =
        (text.strictness_title(rule.name()), text.strictness_explanation(rule.name()));
    let ontoggle = drawing.on_action.reform(move |toggle: Event| {
        let is_open = toggle.target_unchecked_into::<Element>().has_attribute("open");
        Action::Choose(Setting::Help(kind), if is_open { Choice::Open } else { Choice::Closed })
    });
    html! {
        <details key={kind.name()} class="help" open={is_open} {ontoggle}>
            <summary onmousedown={keep_focus()}>{text.how_to_play()}</summary>
            if let Some(introduction) = &view.introduction {
                <p class="example">{introduction}</p>
            }
            if mode != Mode::Classic {
                <p class="example">
                    {text.mode_introduction(&text.mode_title(name), &text.mode_explanation(name))}
                </p>
            }
            if view.setup.has_several_boards() {
                <p class="example">
                    {text.mode_introduction(text.several_boards(), text.boards_explanation())}
                </p>
                <p class="muted">{prose(text.boards_controls())}</p>
            }
            if rule != Strictness::Normal {
                <p class="example">{text.mode_introduction(&title, &meaning)}</p>
            }
            <p>{if view.setup.is_own() { text.lesson_aim_own() } else { text.lesson_aim() }}</p>
            <p class="example">{prose(text.lesson_introduction())}</p>
            for (turn, moral) in lesson {
                {boards::small(text, &example, &turn.guess, Some(&turn))}
                <p>{prose(&moral)}</p>
            }
            if game.language() != Language::ENGLISH {
                <p>{prose(&text.accents_help(&text.letters(game.language())))}</p>
            }
            <p class="muted">{prose(&sentences(&[text.lesson_controls(), text.summary_help()]))}</p>
        </details>
    }
}
