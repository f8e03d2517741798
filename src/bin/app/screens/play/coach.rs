//! The coach's part of the panel: a hint, in steps, or the clues of a finished riddle.

use crate::boards;
use crate::drawing::Drawing;
use crate::screens::review::Turns;
use crate::widgets::focus::{self, FocusOnNews};
use crate::widgets::{
    alert, coach_progress, icon_button, is_within, keep_focus, prose, quick_button, sends,
};
use hunch::coach::protocol::{Advice, Finding, Recommendation, Remaining, Scope};
use hunch::games::Game;
use hunch::page::screens::play::view::PlayView;
use hunch::page::screens::play::{Asked, Move};
use hunch::play::Status;
use hunch::text::sentences;
use yew::prelude::*;

/// Draws whatever the player has asked of the coach.
pub fn coach(drawing @ &Drawing { page, text, on_action, .. }: &Drawing, view: &PlayView) -> Html {
    let (PlayView { setup, panel, .. }, progress) = (view, page.coach.progress());
    let (title, is_review) = match panel.asked {
        Asked::Clues => (text.riddle_review_title(), true),
        _ => (text.coach(), false),
    };
    // A step of a hint goes once it is taken, and its focus passes to the first button that is left.
    let next = NodeRef::default();
    let step = match panel.asked {
        Asked::Hint { proved, list, best } if panel.asked != Asked::NUDGE => {
            Some(format!("{proved} {list} {best}"))
        }
        _ => None,
    };
    let close = sends(on_action, Move::Ask(Asked::Nothing).into());
    let is_doubted = match &progress.finding {
        Finding::Advice(advice) => advice.remaining.scope == Scope::Widened,
        finding => matches!(finding, Finding::Conflict(_)),
    };
    let body = match (&progress.finding, panel.asked) {
        _ if setup.game.lacks_list() => html! { <p class="lead">{text.own_no_list()}</p> },
        (Finding::Conflict(_), _) if setup.is_own() => {
            html! { <p class="lead">{text.own_no_fit()}</p> }
        }
        // A clue that is being tapped passes through values that the player does not mean.
        _ if is_doubted && panel.is_settling => html! { <p class="lead">{text.thinking()}</p> },
        (Finding::Conflict(turns), _) if panel.unset.is_some() => {
            html! { <p class="muted">{text.conflict(&setup.game, turns)}</p> }
        }
        (Finding::Advice(found), Asked::Hint { proved, list, best }) if !progress.has_failed => {
            advice(drawing, view, found, [proved, list, best], next.clone())
        }
        (Finding::Conflict(turns), _) => alert(&text.conflict(&setup.game, turns)),
        (Finding::Review(found), _) if progress.is_done() => {
            let clues = panel.clues.as_deref().unwrap_or_default();
            html! {
                <div id="review" class="part" data-done="true">
                    <p>{text.summary(&setup.game, found, false)}</p>
                    {Turns { setup, clues, panes: &[], review: found, text, explore: None }.list()}
                </div>
            }
        }
        _ => Html::default(),
    };
    html! {
        <div class="part coach">
            {icon_button("icon close", text.close_coach().into(), close)}
            <h2 class={(!is_review).then_some("spoken")}>{title}</h2>
            <div class="part" aria-live="polite">
                if let Some(number) = panel.unset.filter(|_| is_doubted) { {unset_clue(drawing, number)} }
                {body}
            </div>
            if !setup.game.lacks_list() { {coach_progress(drawing)} }
            <FocusOnNews node={next} news={step} only_if_lost=true />
        </div>
    }
}

/// Returns what a screen reader should say of the latest step of a hint, once the coach has settled.
pub fn hint_read_out(&Drawing { page, text, .. }: &Drawing, view: &PlayView) -> Option<String> {
    let (game, reply) = (&view.setup.game, page.coach.progress());
    let (Finding::Advice(advice), Asked::Hint { proved, list, best }) =
        (&reply.finding, view.panel.asked)
    else {
        return None;
    };
    let text = text.of(game);
    reply.is_done().then(|| match advice.best.filter(|_| best) {
        Some(found) => sentences(&[
            &text.turn_read_out(text.best_guess(), &text.code(game, &found.guess)),
            &text.reasons(game, advice.remaining, &found),
        ]),
        None if list => text.listing(game, &advice.listing, advice.remaining.count),
        None if let Some(found) = advice.proved.as_ref().filter(|_| proved) => {
            sentences(&[&text.proved(game, found), &text.proved_places(game, found)])
        }
        None => format!("{}. {}", text.remaining(game, advice.remaining), text.nudge(game, advice)),
    })
}

/// Asks about the clue of a guess that looks wrong, and that the player has yet to set or confirm.
fn unset_clue(&Drawing { text, on_action, .. }: &Drawing, number: usize) -> Html {
    html! {
        <div class="part">
            <p class="lead">{text.set_the_clue(number)}</p>
            <div class="buttons">
                {quick_button("quiet", text.clue_is_right().into(), on_action, Move::Confirm.into())}
            </div>
        </div>
    }
}

/// Draws as much of some advice as has been asked for. `next` comes to refer to its first button.
fn advice(
    drawing: &Drawing,
    view: &PlayView,
    advice: &Advice,
    [proved, list, best]: [bool; 3],
    mut next: NodeRef,
) -> Html {
    let (game, text) = (&view.setup.game, drawing.text.of(&view.setup.game));
    let guess = advice.best.filter(|_| best).map(|found| {
        best_guess(drawing, game, advice.remaining, &found, std::mem::take(&mut next))
    });
    let mut step = |label: &'static str, proved, list, best| {
        let onclick =
            sends(drawing.on_action, Move::Ask(Asked::Hint { proved, list, best }).into());
        html! {
            <button
                ref={std::mem::take(&mut next)}
                type="button"
                class="quiet"
                onmousedown={keep_focus()}
                {onclick}
            >
                {label}
            </button>
        }
    };
    // A riddle's list would be its answer.
    let is_riddle = view.setup.mode.is_riddle();
    let can_list = !list && !is_riddle;
    let has_clues = view.status != Status::Started
        || view.clue_list.as_ref().is_some_and(|it| !it.rows.is_empty());
    let can_prove = advice.proved.is_some() && has_clues && !is_riddle && !proved && !list && !best;
    // The assistant stays open while the clues change, and the nudge says if it left the usual
    // list.
    let nudge = (!best && !proved || view.panel.clues.is_none()).then(|| text.nudge(game, advice));
    let chosen = view.panel.chosen;
    let lead = nudge.or(chosen.map(|_| text.best_overall().into()));
    html! {
        // Read as it changes, this would come in pieces, with its buttons and without its guess.
        <div class="part" aria-live="off">
            <p class="lead">
                if let Some(index) = chosen {
                    {text.board_number(index + 1) + " "}
                }
                <b id="remaining" data-count={advice.remaining.count.to_string()}>
                    {text.remaining(game, advice.remaining)}
                </b>
                {". "}
                {prose(&lead.unwrap_or_default())}
            </p>
            if view.setup.is_own() { <p class="muted">{text.own_hint()}</p> }
            {guess.unwrap_or_default()}
            if let Some(found) = advice.proved.as_ref().filter(|_| proved && !list && !best) {
                {boards::proved(text, game, found)}
            }
            if is_riddle && !best { <p class="muted">{text.gives_it_away()}</p> }
            if can_list || !best {
                <div class="buttons">
                    if can_prove { {step(text.what_is_proved(), true, list, best)} }
                    if can_list { {step(text.list_them(), proved, true, best)} }
                    if !best { {step(text.best_guess(), proved, list, true)} }
                </div>
            }
            if list { {boards::secrets(text, game, &advice.listing, advice.remaining.count)} }
        </div>
    }
}

/// Draws the best guess so far, the button that enters it, and the reasons for it.
fn best_guess(
    drawing: &Drawing,
    game: &Game,
    remaining: Remaining,
    best: &Recommendation,
    button: NodeRef,
) -> Html {
    let (text, guess) = (drawing.text, best.guess);
    let main = drawing.main.clone();
    let onclick = drawing.on_action.reform(move |click: MouseEvent| {
        // That leaves the guess ready for Enter.
        if is_within(&click, "button:focus") {
            focus::give_to_screen(&main);
        }
        Move::replace(guess.to_string()).into()
    });
    // The hooks wait for the search to settle, so that they never name a guess that it then beats.
    let is_settled = drawing.page.coach.progress().is_done();
    html! {
        <div class="part" aria-busy={(!is_settled).then_some("true")}>
            <div
                class="suggestion"
                id={is_settled.then_some("hint")}
                data-guess={is_settled.then(|| guess.to_string())}
            >
                {boards::small(text, game, &guess, None)}
                <button
                    ref={button}
                    type="button"
                    class="chip"
                    onmousedown={keep_focus()}
                    {onclick}
                >
                    {text.use_it()}
                </button>
            </div>
            <p>{text.reasons(game, remaining, best)}</p>
            if let Some(alternative) = &best.alternative {
                <details>
                    <summary onmousedown={keep_focus()}>{text.details()}</summary>
                    <p>{prose(&text.alternative(game, alternative))}</p>
                </details>
            }
        </div>
    }
}
