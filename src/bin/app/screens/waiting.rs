//! The screen that stands in for a board until its words or its riddle arrive.

use crate::widgets::{alert, button, is_shortcut, key_name, use_keys};
use hunch::activity::{Action, Early, Waiting};
use hunch::text::Text;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WaitingProps {
    pub waiting: Waiting,
    pub has_coach_failed: bool,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// What the board is waiting for, or why it has not come and the ways on.
#[function_component]
pub fn WaitingScreen(props: &WaitingProps) -> Html {
    let WaitingProps { text, on_action, .. } = props;
    let status = match props.waiting {
        Waiting::WordList { length, has_failed: false, .. } => Ok(text.loading_words(length)),
        Waiting::WordList { length, .. } => Err(text.words_not_loaded(length)),
        Waiting::Riddle(..) if props.has_coach_failed => Err(text.riddle_needs_coach().into()),
        Waiting::Riddle(..) => Ok(text.setting_riddle().into()),
    };
    // Someone who began to type on the painted board may still be typing.
    let to = on_action.clone();
    let hold = move |press: KeyboardEvent| {
        if !is_shortcut(&press) {
            to.emit(Action::CatchUp(vec![Early::Key(key_name(&press))]));
        }
    };
    use_keys(status.is_ok().then(|| hold.into()));
    match status {
        Ok(status) => html! { <p class="muted" role="status">{status}</p> },
        Err(failure) => html! {
            <>
                {alert(&failure)}
                <p class="buttons">
                    {button("primary", text.retry(), on_action, Action::Retry)}
                    {button("quiet", text.play_usual_game(), on_action, Action::UsualGame)}
                </p>
            </>
        },
    }
}
