//! The panel of a drill or a riddle: what is still possible, and then what came of the answer.

use crate::boards;
use crate::drawing::Drawing;
use crate::screens::review::{grade_badge, suggestion};
use crate::widgets::{alert, button, coach_progress, keep_focus, prose, variables};
use hunch::coach::protocol::{Advice, Finding, Grade, GradedAnswer, TurnReview};
use hunch::games::Game;
use hunch::page::screens::play::view::{ExerciseView, PlayView, Verdict};
use hunch::page::screens::play::{Move, PlayAction};
use hunch::scoring::Turn;
use hunch::text::{Text, sentences};
use yew::prelude::*;

/// Draws what is still possible, and after an answer, what the coach makes of it.
pub fn exercise_panel(drawing: &Drawing, game: &Game, exercise: &ExerciseView) -> Html {
    let (text, reply) = (drawing.text.of(game), drawing.page.coach.progress());
    let body = match (&exercise.verdict, &reply.finding) {
        (Some(verdict), _) => outcome(drawing, game, exercise, verdict),
        _ if exercise.is_riddle => return Html::default(),
        (_, Finding::Conflict(turns)) => alert(&text.conflict(game, turns)),
        (_, Finding::Advice(Advice { remaining, listing, .. })) if !reply.has_failed => html! {
            <>
                if let Some(played) = exercise.played {
                    {suggestion(text, game, text.you_played(), &played)}
                }
                <details>
                    <summary onmousedown={keep_focus()}>{text.remaining(game, *remaining)}</summary>
                    {boards::secrets(text, game, listing, remaining.count)}
                </details>
            </>
        },
        _ => coach_progress(drawing),
    };
    html! { <section class="panel drill" aria-label={text.coach()} tabindex="0">{body}</section> }
}

/// Returns what a screen reader should say of the answer to an exercise, once there is one.
pub fn answer_read_out(text: Text, view: &PlayView) -> Option<String> {
    let (game, exercise) = (&view.setup.game, view.panel.exercise.as_ref()?);
    let text = text.of(game);
    let outcome = match exercise.verdict.as_ref()? {
        Verdict::Drill(graded) => {
            let reviewed = graded.own.as_ref().map(|own| text.grade_read_out(game, &own.1, false));
            let coachs = text.guess_read_out(game, text.coach_plays(), &graded.coachs.0.guess);
            sentences(&[&reviewed.unwrap_or_default(), &coachs])
        }
        Verdict::Riddle { secret, reason, .. } => {
            sentences(&[&text.guess_read_out(game, text.answer_was(), secret), reason])
        }
    };
    let step = exercise.step.as_ref().map(|step| text.rating_step(step));
    Some(sentences(&[&outcome, &step.unwrap_or_default()]))
}

/// Draws what came of an answer, what it did to the rating, and the ways on.
fn outcome(drawing: &Drawing, game: &Game, exercise: &ExerciseView, verdict: &Verdict) -> Html {
    let (text, on_action) = (drawing.text.of(game), drawing.on_action);
    let (grade, body) = match verdict {
        Verdict::Drill(graded) => {
            (graded.own.as_ref().and_then(|own| own.1.grade()), comparison(text, game, graded))
        }
        Verdict::Riddle { secret, wrong, is_solved, reason } => {
            let body = html! {
                <>
                    if let Some(turn) = wrong {
                        <p class="suggestion">
                            {text.you_played()}{" "}{boards::small(text, game, &turn.guess, Some(turn))}
                        </p>
                    }
                    {suggestion(text, game, text.answer_was(), secret)}
                    <p>{prose(reason)}</p>
                </>
            };
            (wrong.map(|_| Grade::Blunder).or(is_solved.then_some(Grade::Best)), body)
        }
    };
    html! {
        <>
            <div class="part" data-grade={grade.map(Grade::name)}>
                if let Some(step) = &exercise.step { <p class="muted">{text.rating_step(step)}</p> }
                {body}
            </div>
            <div class="buttons">
                {button("primary", exercise.onward, on_action, PlayAction::NextExercise.into())}
                if !exercise.is_riddle { {button("quiet", text.try_again(), on_action, Move::Undo.into())} }
            </div>
        </>
    }
}

/// Draws the grade of an answer with its reason, and its clue beside that of the coach's guess.
fn comparison(
    text: Text,
    game: &Game,
    GradedAnswer { secret, own, coachs }: &GradedAnswer,
) -> Html {
    let side = |name: &str, (turn, reviewed): &(Turn, TurnReview)| {
        let left = match game.scoring().is_win(turn) {
            true => text.it_wins().into(),
            false => text.left_counted(&text.counted(game, reviewed.narrowing.after)),
        };
        html! {
            <div>
                <h2>{name}</h2>
                {boards::small(text, game, &turn.guess, Some(turn))}
                <p class="muted">{left}</p>
            </div>
        }
    };
    let found = own.as_ref().and_then(|own| own.1.graded_guess());
    let is_coachs = own.as_ref().is_some_and(|own| own.0 == coachs.0);
    let merit = coachs.1.graded_guess().filter(|_| found.is_none_or(|it| it.grade.is_fault()));
    html! {
        <>
            if let Some(found) = found {
                <p>{grade_badge(text, found.grade)}{" "}{prose(&text.graded_guess(game, found))}</p>
            }
            {suggestion(text, game, text.if_the_answer_is(), secret)}
            <div class="part rivals" ~style={variables(&[("columns", game.size().length)])}>
                if let Some(own) = own { {side(if is_coachs { text.you_and_the_coach() } else { text.you() }, own)} }
                if !is_coachs { {side(text.the_coach(), coachs)} }
            </div>
            if let Some(merit) = merit {
                <div class="offer"><p>{prose(&text.coachs_reason(&text.graded_guess(game, merit)))}</p></div>
            }
        </>
    }
}
