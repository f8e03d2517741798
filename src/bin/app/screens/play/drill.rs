//! The panel of a drill: what is still possible, and then the grade.

use super::coach::secrets;
use crate::drawing::Drawing;
use crate::screens::review::{grade_badge, offer, suggestion};
use crate::widgets::{alert, button, coach_progress, keep_focus, prose};
use hunch::coach::protocol::{Finding, GradedGuess};
use hunch::games::Game;
use hunch::page::screens::play::view::DrillView;
use hunch::page::screens::play::{Move, PlayAction};
use yew::prelude::*;

/// Draws what is still possible, and after an answer, what the coach makes of it.
pub fn drill(drawing: &Drawing, game: &Game, drill: &DrillView) -> Html {
    let (text, reply) = (drawing.text.of(game), drawing.page.coach.progress());
    let body = match &reply.finding {
        Finding::GradedGuess(found) => graded(drawing, game, drill, found),
        Finding::Conflict(turns) => alert(&text.conflict(game, turns)),
        Finding::Advice(advice) if !reply.has_failed => html! {
            <>
                if let Some(played) = drill.played {
                    {suggestion(text, game, text.you_played(), &played)}
                }
                <details>
                    <summary onmousedown={keep_focus()}>{text.remaining(game, advice.remaining)}</summary>
                    {secrets(text, game, advice)}
                </details>
            </>
        },
        _ => coach_progress(drawing),
    };
    html! { <section class="panel drill" aria-label={text.coach()} tabindex="0">{body}</section> }
}

/// Draws the grade of an answer, its reason, the coach's guess, and the ways on.
fn graded(drawing: &Drawing, game: &Game, drill: &DrillView, found: &GradedGuess) -> Html {
    let &Drawing { text, on_action, .. } = drawing;
    let is_shown = drill.answer == Some(found.coached)
        || found.offer.as_ref().is_some_and(|it| it.guess == found.coached);
    let lead = if found.offer.is_some() { text.coach_plays() } else { text.coach_plays_as_good() };
    html! {
        <>
            <div class="part" role="status" data-grade={found.grade.name()}>
                <p>{grade_badge(text, found.grade)}{" "}{prose(&text.graded_guess(game, found))}</p>
                {offer(text, game, found)}
                if !is_shown { {suggestion(text, game, lead, &found.coached)} }
            </div>
            <div class="buttons">
                {button("primary", text.next_drill(), on_action, PlayAction::NextDrill.into())}
                {button("quiet", text.try_again(), on_action, Move::Undo.into())}
            </div>
        </>
    }
}
