//! The instructions, each with a worked example.

use crate::boards;
use crate::widgets::{keep_focus, prose};
use hunch::games::Strictness;
use hunch::page::Action;
use hunch::play::{Mode, Setup};
use hunch::player::items::settings::{Choice, Setting};
use hunch::text::Text;
use hunch::words::Language;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InstructionsProps {
    pub setup: Setup,
    pub is_open: bool,
    /// What there is to know before the game's own rules.
    pub introduction: Option<String>,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// How to play a game, open or closed as the player left it.
#[function_component]
pub fn Instructions(props: &InstructionsProps) -> Html {
    let (Setup { game, mode, .. }, rule) = (props.setup, props.setup.strictness());
    let (kind, text, name) = (game.kind(), props.text.of(&game), mode.name());
    let (example, lesson) = text.lesson(&game);
    let (title, meaning) =
        (text.strictness_title(rule.name()), text.strictness_explanation(rule.name()));
    let ontoggle = props.on_action.reform(move |toggle: Event| {
        let is_open = toggle.target_unchecked_into::<Element>().has_attribute("open");
        Action::Choose(Setting::Help(kind), if is_open { Choice::Open } else { Choice::Closed })
    });
    html! {
        <details key={kind.name()} class="help" open={props.is_open} {ontoggle}>
            <summary onmousedown={keep_focus()}>{text.how_to_play()}</summary>
            if let Some(introduction) = &props.introduction {
                <p class="example">{introduction}</p>
            }
            if mode != Mode::Classic {
                <p class="example">
                    {text.mode_introduction(&text.mode_title(name), &text.mode_explanation(name))}
                </p>
            }
            if props.setup.has_several_boards() {
                <p class="example">
                    {text.mode_introduction(text.several_boards(), text.boards_explanation())}
                </p>
                <p class="muted">{prose(text.boards_controls())}</p>
            }
            if rule != Strictness::Normal {
                <p class="example">{text.mode_introduction(&title, &meaning)}</p>
            }
            <p>{text.lesson_aim()}</p>
            <p class="example">{prose(text.lesson_introduction())}</p>
            for (turn, moral) in lesson {
                {boards::small(text, &example, &turn.guess, Some(&turn))}
                <p>{prose(&moral)}</p>
            }
            if game.language() != Language::ENGLISH {
                <p>{prose(&text.accents_help(&text.letters(game.language())))}</p>
            }
            <p class="muted">{prose(text.lesson_controls())}</p>
        </details>
    }
}
