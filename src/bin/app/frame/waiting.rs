//! What stands in for a screen until its words or its riddle arrive.

use crate::drawing::Drawing;
use crate::widgets::{Keys, button, is_shortcut, key_name, not_loaded};
use hunch::page::{Action, Early, NewVersion, Waiting};
use hunch::words::{Language, ListId};
use yew::prelude::*;

/// Draws what is awaited, or why it has not come, and the ways on. A game that `is_stranded` has no
/// board to go back to, so its way out is another game.
pub fn waiting(drawing: &Drawing, awaited: Waiting, is_stranded: bool) -> Html {
    let (&Drawing { page, text, on_action, .. }, has_failed) =
        (drawing, awaited.has_failed(drawing.page));
    let status = match awaited {
        Waiting::Words(ListId { language, length }) => {
            match (language == Language::ENGLISH, has_failed) {
                (true, true) => text.words_not_loaded(length),
                (true, false) => text.loading_words(length),
                (false, true) => text.words_in_not_loaded(language.name()),
                (false, false) => text.loading_words_in(language.name()),
            }
        }
        Waiting::Riddle if has_failed => text.riddle_needs_coach().into(),
        Waiting::Riddle => text.setting_riddle().into(),
    };
    // Someone who began to type on the painted board may still be typing.
    let to = on_action.clone();
    let hold = move |press: KeyboardEvent| {
        if !is_shortcut(&press) {
            to.emit(Action::CatchUp(vec![Early::Key(key_name(&press))]));
        }
    };
    let can_retry = has_failed && page.device.new_version != NewVersion::Needed;
    let way_out = if is_stranded { text.play_usual_game() } else { text.cancel() };
    html! {
        <>
            if has_failed {
                {not_loaded(drawing, &status, Html::default())}
            } else {
                <p class="muted" role="status">{status}</p>
            }
            <p class="buttons">
                if can_retry { {button("primary", text.retry(), on_action, Action::Retry)} }
                {button("quiet", way_out, on_action, Action::Cancel)}
            </p>
            <Keys on_key={(!has_failed).then(|| Callback::from(hold))} />
        </>
    }
}
