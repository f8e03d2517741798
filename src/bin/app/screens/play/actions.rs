//! The row of buttons below the board.

use crate::drawing::Drawing;
use crate::widgets::{button, keep_focus, quick_button, scrolling, sends};
use hunch::page::screens::play::view::Actions;
use hunch::page::screens::play::{Asked, Move};
use yew::prelude::*;

/// Draws the buttons. That of the summary, if the board `has_summary`, shows only while it has the
/// focus, as the board itself says as much to the eye.
pub fn actions(drawing: &Drawing, actions: &Actions, has_summary: bool) -> Html {
    let &Drawing { text, on_action, .. } = drawing;
    let makes =
        |class, label: &str, made: Move| quick_button(class, label.into(), on_action, made.into());
    let main = drawing.main.clone();
    let show_rules = move |_| scrolling::show_instructions(&main);
    html! {
        <div class="actions">
            <p id="field-help" hidden=true>{has_summary.then(|| text.summary_help())}</p>
            if has_summary { {makes("chip summary", text.summarise(), Move::Summarise)} }
            if actions.has_hint {
                // A second press may accept what the first has asked, so a double tap must not.
                <button
                    type="button"
                    class="chip hint"
                    data-once=""
                    onmousedown={keep_focus()}
                    onclick={sends(on_action, Move::Ask(Asked::NUDGE).into())}
                >
                    {text.hint()}
                </button>
            }
            if actions.has_rules {
                <button type="button" class="chip to-rules" onclick={show_rules}>{text.game_rules()}</button>
            }
            if let Some((label, made)) = actions.give_up.clone() { {makes("chip", label, made)} }
            if let Some((label, action)) = actions.next.clone() {
                {button("chip", label, on_action, action.into())}
            }
        </div>
    }
}
