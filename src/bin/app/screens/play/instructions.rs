//! The instructions, each with a worked example.

use crate::boards;
use crate::widgets::keep_focus;
use hunch::activity::Action;
use hunch::games::Kind;
use hunch::play::Mode;
use hunch::player::settings::{Choice, Setting};
use hunch::text::Text;
use web_sys::Element;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InstructionsProps {
    pub kind: Kind,
    pub mode: Mode,
    pub is_open: bool,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// How to play a game, open or closed as the player left it.
#[function_component]
pub fn Instructions(props: &InstructionsProps) -> Html {
    let InstructionsProps { kind, mode, .. } = *props;
    let (text, name) = (props.text.about(kind), mode.name());
    let ontoggle = props.on_action.reform(move |toggle: Event| {
        let is_open = toggle.target_unchecked_into::<Element>().has_attribute("open");
        Action::Choose(Setting::Help(kind), if is_open { Choice::Open } else { Choice::Closed })
    });
    html! {
        <details key={kind.name()} class="help" open={props.is_open} {ontoggle}>
            <summary onmousedown={keep_focus()}>{text.how_to_play()}</summary>
            if mode != Mode::Classic {
                <p class="example">
                    {text.mode_introduction(&text.mode_title(name), &text.mode_explanation(name))}
                </p>
            }
            <p>{text.lesson_aim()}</p>
            <p class="example">{text.lesson_introduction()}</p>
            for (turn, moral) in text.lesson(kind) {
                {boards::small(text, &kind.usual(), &turn.guess, Some(&turn))}
                <p>{moral}</p>
            }
            <p class="muted">{text.lesson_controls()}</p>
        </details>
    }
}
