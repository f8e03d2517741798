//! What the player sees while the coach guesses their secret.

use super::coach_guess::CoachGuess;
use super::props::PlayProps;
use super::result::ending;
use crate::boards;
use crate::widgets::{button, coach_progress, prose, variables};
use hunch::page::Action;
use hunch::page::screens::play::{Answering, Move, PlayAction, Stage};
use hunch::scoring::{Clue, Turn};
use yew::prelude::*;

/// Draws the field as it shrinks, and the guesses that have been answered, newest first.
pub fn so_far(props: &PlayProps, answering: &Answering) -> Html {
    let (coach_guesses, game) = (&answering.coach_guesses, &answering.coach_guesses.setup.game);
    let (text, remaining) = (props.text.of(game), answering.remaining());
    let left = remaining.map_or(text.thinking().into(), |count| text.still_possible(count));
    let breadth = answering.breadth() as usize;
    // The guesses after a slip are about to go, and would push it out of view.
    let slip = coach_guesses.slip().map(|slip| slip.0);
    let shown = &coach_guesses.turns[..slip.map_or(coach_guesses.turns.len(), |index| index + 1)];
    let row = |(index, turn): (usize, &Turn)| {
        let is_wrong = slip == Some(index);
        let content = html! {
            <>
                <span class="turn">{index + 1}{is_wrong.then_some("!")}</span>
                {boards::small(text, game, &turn.guess, Some(turn))}
            </>
        };
        boards::scored(index, turn, classes!(is_wrong.then_some("conflict")), content)
    };
    html! {
        <>
            if matches!(answering.stage, Stage::Thinking | Stage::Asking { .. }) {
                <div class="dwindling">
                    <div class="track">
                        <span class="lit" ~style={variables(&[("to", breadth)])} />
                    </div>
                    <p class="range">
                        <b id="remaining" data-count={remaining.map(|count| count.to_string())}>
                            {left}
                        </b>
                        if !coach_guesses.turns.is_empty() {
                            <span aria-hidden="true">{text.dwindling(coach_guesses, remaining)}</span>
                        }
                    </p>
                </div>
            }
            <ol
                class="notes"
                aria-label={text.notes_label()}
                tabindex={(!coach_guesses.turns.is_empty()).then_some("0")}
            >
                {for shown.iter().enumerate().rev().map(row)}
            </ol>
        </>
    }
}

/// Draws what the game is waiting for, unless that is the secret, which the board takes.
pub fn stage(props: &PlayProps, answering: &Answering) -> Html {
    let (coach_guesses, game) = (&answering.coach_guesses, answering.coach_guesses.setup.game);
    let (text, on_action) = (props.text.of(&game), &props.on_action);
    match answering.stage {
        Stage::Thinking => html! {
            <div class="asking">{coach_progress(props.drawing)}</div>
        },
        Stage::Asking { turn, .. } => html! {
            <CoachGuess
                {game}
                {turn}
                {text}
                can_tell={!coach_guesses.turns.is_empty()}
                takes_keys={props.takes_keys}
                on_move={on_action.reform(|made: Move| made.into())}
            />
        },
        Stage::Stumped | Stage::Telling => Html::default(),
        Stage::Slipped(index, clue) => slip(props, answering, index, clue),
        Stage::Over => {
            let body = html! {
                <>
                    <div class="praise"><h2>{prose(&text.coach_guesses_message(answering))}</h2></div>
                    <p>{text.coach_guesses_fields(&text.dwindling(coach_guesses, None))}</p>
                    if !coach_guesses.counts.iter().rev().is_sorted() { <p>{text.coach_guesses_widened()}</p> }
                </>
            };
            let shared = text.shared_coach_guesses(
                coach_guesses,
                props.drawing.page.device.public_address.clone().as_deref(),
            );
            ending(
                props,
                body,
                shared,
                button("primary", text.play_again(), on_action, Action::from(PlayAction::NewGame)),
            )
        }
    }
}

/// Draws the clue that a turn was given beside the one that it should have had.
fn slip(
    props: &PlayProps,
    Answering { coach_guesses, .. }: &Answering,
    index: usize,
    clue: Clue,
) -> Html {
    let (game, given) = (&coach_guesses.setup.game, coach_guesses.turns[index]);
    let text = props.text.of(game);
    let rows = [
        (text.coach_guesses_secret(), coach_guesses.secret().unwrap_or(given.guess), None),
        (text.coach_guesses_given(), given.guess, Some(given)),
        (text.coach_guesses_right(), given.guess, Some(Turn { clue, ..given })),
    ];
    html! {
        <section class="asking slip" aria-label={text.coach_guesses_slip()}>
            <dl>
                for (label, code, turn) in rows {
                    <dt>{label}</dt>
                    <dd>{boards::small(text, game, &code, turn.as_ref())}</dd>
                }
            </dl>
            {button("primary", text.coach_guesses_mend(), &props.on_action, Move::Mend.into())}
        </section>
    }
}
