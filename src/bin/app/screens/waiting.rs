//! The screen that stands in for a board until its words or its riddle arrive.

use crate::widgets::{NotLoaded, button, is_shortcut, key_name, use_is_outdated, use_keys};
use hunch::page::{Action, Early, Waiting};
use hunch::text::Text;
use hunch::words::{Language, ListId};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WaitingProps {
    pub waiting: Waiting,
    pub has_coach_failed: bool,
    /// Whether there is no board to go back to, so that the way out is another game.
    pub is_stranded: bool,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// What the board is waiting for, or why it has not come, and the ways on.
#[function_component]
pub fn WaitingScreen(props: &WaitingProps) -> Html {
    let WaitingProps { text, on_action, .. } = props;
    let (has_failed, status) = match props.waiting {
        Waiting::WordList { list: ListId { language, length }, wait, .. } => {
            let status = match (language == Language::ENGLISH, wait.has_failed()) {
                (true, true) => text.words_not_loaded(length),
                (true, false) => text.loading_words(length),
                (false, true) => text.words_in_not_loaded(language.name()),
                (false, false) => text.loading_words_in(language.name()),
            };
            (wait.has_failed(), status)
        }
        Waiting::Riddle(..) if props.has_coach_failed => (true, text.riddle_needs_coach().into()),
        Waiting::Riddle(..) => (false, text.setting_riddle().into()),
    };
    // Someone who began to type on the painted board may still be typing.
    let to = on_action.clone();
    let hold = move |press: KeyboardEvent| {
        if !is_shortcut(&press) {
            to.emit(Action::CatchUp(vec![Early::Key(key_name(&press))]));
        }
    };
    use_keys((!has_failed).then(|| hold.into()));
    let can_retry = !use_is_outdated() && has_failed;
    let way_out = if props.is_stranded { text.play_usual_game() } else { text.cancel() };
    html! {
        <>
            if has_failed {
                <NotLoaded message={status} text={*text} />
            } else {
                <p class="muted" role="status">{status}</p>
            }
            <p class="buttons">
                if can_retry { {button("primary", text.retry(), on_action, Action::Retry)} }
                {button("quiet", way_out, on_action, Action::Cancel)}
            </p>
        </>
    }
}
