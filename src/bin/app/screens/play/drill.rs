//! What the play screen says of a drill: the task, and then the grade.

use super::coach::secrets;
use super::props::PlayProps;
use crate::screens::review::{grade_badge, offer, suggestion};
use crate::widgets::{alert, button, coach_progress, keep_focus, prose};
use hunch::coach::protocol::{Finding, GradedGuess};
use hunch::page::Action;
use hunch::page::screens::play::{Drilling, Move, PlayAction};
use hunch::text::Text;
use yew::prelude::*;

/// Returns the grade of the player's answer, once there is one.
pub fn graded_guess<'a>(props: &'a PlayProps) -> Option<&'a GradedGuess> {
    if let Finding::GradedGuess(found) = &props.coach.finding { Some(found) } else { None }
}

/// Returns the task, or how the player did at it.
pub fn message(props: &PlayProps, text: Text, drilling: &Drilling) -> String {
    let (drill, game) = (&drilling.drill, &drilling.row.game);
    match (graded_guess(props), drill.mistake) {
        (Some(found), _) => {
            text.drill_result(drilling.answer == drilling.counted, !found.grade.is_fault())
        }
        _ if drill.was(false) => text.drill_again().into(),
        (_, Some(_)) if game.is_coloured() => text.drill_own_drawn().into(),
        (_, Some((played, _))) => text.drill_own(&text.code(game, &played)),
        (_, None) => text.drill_fresh().into(),
    }
}

/// Draws what is still possible, and after an answer, what the coach makes of it.
pub fn panel(props: &PlayProps, drilling: &Drilling) -> Html {
    let game = &drilling.row.game;
    let text = props.text.of(game);
    let played = drilling.drill.mistake.filter(|_| game.is_coloured());
    let body = match &props.coach.finding {
        Finding::GradedGuess(found) => graded(props, drilling, found),
        Finding::Conflict(turns) => alert(&text.conflict(game, turns)),
        Finding::Advice(advice) if !props.coach.has_failed => html! {
            <>
                if let Some((played, _)) = played {
                    {suggestion(text, game, text.you_played(), &played)}
                }
                <details>
                    <summary onmousedown={keep_focus()}>{text.remaining(game, advice.remaining)}</summary>
                    {secrets(text, game, advice)}
                </details>
            </>
        },
        _ => coach_progress(props.drawing),
    };
    html! { <section class="panel drill" aria-label={text.coach()} tabindex="0">{body}</section> }
}

/// Draws the grade of an answer, its reason, the coach's guess, and the ways on.
fn graded(props: &PlayProps, drilling: &Drilling, found: &GradedGuess) -> Html {
    let (game, text, on_action) = (&drilling.row.game, props.text, &props.on_action);
    let is_shown = drilling.answer == Some(found.coached)
        || found.offer.as_ref().is_some_and(|it| it.guess == found.coached || it.falls_short);
    let lead = if found.offer.is_some() { text.coach_plays() } else { text.coach_plays_as_good() };
    html! {
        <>
            <div class="part" role="status" data-grade={found.grade.name()}>
                <p>{grade_badge(text, found.grade)}{" "}{prose(&text.graded_guess(game, found))}</p>
                {offer(text, game, found)}
                if !is_shown { {suggestion(text, game, lead, &found.coached)} }
            </div>
            <div class="buttons">
                {button("primary", text.next_drill(), on_action, Action::from(PlayAction::NextDrill))}
                {button("quiet", text.try_again(), on_action, Move::Undo.into())}
            </div>
        </>
    }
}
