//! The panel by the board: a challenge, a friend's game, shared text and the coach.

use super::coach::coach;
use super::exercise::exercise_panel;
use super::invitation::invitation;
use crate::boards;
use crate::drawing::Drawing;
use crate::widgets::focus::FocusOnNews;
use crate::widgets::sharing::shared_text;
use crate::widgets::{Keys, button, key_name, name_prompt, quick_button};
use hunch::page::screens::play::view::{PanelView, PlayView};
use hunch::page::screens::play::{Asked, Move, PlayAction};
use yew::prelude::*;

/// Draws the panel, if it has anything to show.
pub fn panel(drawing @ &Drawing { page, text, on_action, .. }: &Drawing, view: &PlayView) -> Html {
    let &PanelView { asked, has_result, invitation: ref challenge, ref contest, .. } = &view.panel;
    let game = &view.setup.game;
    if let Some(exercise) = &view.panel.exercise {
        return exercise_panel(drawing, game, exercise);
    } else if view.panel.offers_review {
        return html! {
            <section class="panel" aria-label={text.result()}>
                <p>{text.assist_review()}</p>
                {button("primary", text.review(), on_action, PlayAction::Review.into())}
            </section>
        };
    } else if page.shared.is_none()
        && !page.is_asking_name
        && challenge.is_none()
        && contest.is_none()
        && asked == Asked::Nothing
    {
        return Html::default();
    }
    let label = if has_result { text.more_of_the_result() } else { text.help() };
    html! {
        <section class="panel" aria-label={label} tabindex="0">
            if let Some(challenge) = challenge { {invitation(drawing, challenge)} }
            {shared_text(drawing)}
            {name_prompt(drawing)}
            if let Some(contest) = contest { {boards::side_by_side(text, game, contest)} }
            {match asked {
                Asked::Nothing => Html::default(),
                Asked::Warning => {
                    question(drawing, text.hint_warning(), text.show_hint(), Move::Ask(Asked::NUDGE))
                }
                Asked::GiveUp => question(drawing, text.give_up_question(), text.give_up(), Move::GiveUp),
                Asked::Hint { .. } | Asked::Clues => coach(drawing, view),
            }}
        </section>
    }
}

/// Draws what a move would do, the button that makes it all the same, and the way out.
fn question(drawing: &Drawing, warning: &str, label: &str, made: Move) -> Html {
    let (&Drawing { text, on_action, .. }, node) = (drawing, NodeRef::default());
    let answer =
        |label: &str, made: Move| quick_button("quiet", label.into(), on_action, made.into());
    let decline = on_action.reform(|()| Move::Ask(Asked::Nothing).into());
    let on_key = move |press| _ = (key_name(&press) == "Escape").then(|| decline.emit(()));
    html! {
        <div class="part coach">
            <Keys on_key={Callback::from(on_key)} />
            <p ref={&node} tabindex="-1">{warning}</p>
            <div class="buttons">
                {answer(label, made)}
                {answer(text.not_now(), Move::Ask(Asked::Nothing))}
            </div>
            <FocusOnNews {node} news={warning.to_owned()} />
        </div>
    }
}
