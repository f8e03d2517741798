//! What the player sees while the coach guesses their secret.

use super::props::PlayProps;
use super::question::Question;
use super::result::ending;
use crate::boards;
use crate::browser::host;
use crate::widgets::{button, coach_progress, prose, variables};
use hunch::activity::{Action, Answering, Move, Stage};
use hunch::scoring::{Clue, Turn};
use yew::prelude::*;

/// Draws the field as it shrinks, and the guesses that have been answered, newest first.
pub fn so_far(props: &PlayProps, answering: &Answering) -> Html {
    let (interview, game) = (&answering.interview, &answering.interview.setup.game);
    let (text, field) = (props.text.of(game), answering.field());
    let left = field.map_or(text.thinking().into(), |count| text.still_possible(count));
    let breadth = answering.breadth() as usize;
    // The guesses after a slip are about to go, and would push it out of view.
    let slip = interview.slip().map(|slip| slip.0);
    let shown = &interview.turns[..slip.map_or(interview.turns.len(), |index| index + 1)];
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
                        <b id="remaining" data-count={field.map(|count| count.to_string())}>
                            {left}
                        </b>
                        if !interview.turns.is_empty() {
                            <span aria-hidden="true">{text.dwindling(interview, field)}</span>
                        }
                    </p>
                </div>
            }
            <ol
                class="notes"
                aria-label={text.notes_label()}
                tabindex={(!interview.turns.is_empty()).then_some("0")}
            >
                {for shown.iter().enumerate().rev().map(row)}
            </ol>
        </>
    }
}

/// Draws what the game is waiting for, unless that is the secret, which the board takes.
pub fn stage(props: &PlayProps, answering: &Answering) -> Html {
    let (interview, game) = (&answering.interview, answering.interview.setup.game);
    let (text, on_action) = (props.text.of(&game), &props.on_action);
    match answering.stage {
        Stage::Thinking => html! {
            <div class="asking">{coach_progress(text, &props.coach, on_action)}</div>
        },
        Stage::Asking { turn, .. } => html! {
            <Question
                {game}
                {turn}
                {text}
                can_tell={!interview.turns.is_empty()}
                takes_keys={props.takes_keys}
                on_move={on_action.reform(Action::Move)}
            />
        },
        Stage::Stumped | Stage::Telling => Html::default(),
        Stage::Slipped(index, clue) => slip(props, answering, index, clue),
        Stage::Over => {
            let body = html! {
                <>
                    <div class="praise"><h2>{prose(&text.yours_message(answering))}</h2></div>
                    <p>{text.yours_fields(&text.dwindling(interview, None))}</p>
                    if !interview.fields.iter().rev().is_sorted() { <p>{text.yours_widened()}</p> }
                </>
            };
            let shared = text.shared_interview(interview, host::public_address().as_deref());
            ending(
                props,
                body,
                shared,
                button("primary", text.play_again(), on_action, Action::NewGame),
            )
        }
    }
}

/// Draws the clue that a turn was given beside the one that it should have had.
fn slip(
    props: &PlayProps,
    Answering { interview, .. }: &Answering,
    index: usize,
    clue: Clue,
) -> Html {
    let (game, given) = (&interview.setup.game, interview.turns[index]);
    let text = props.text.of(game);
    let rows = [
        (text.yours_secret(), interview.secret().unwrap_or(given.guess), None),
        (text.yours_given(), given.guess, Some(given)),
        (text.yours_right(), given.guess, Some(Turn { clue, ..given })),
    ];
    html! {
        <section class="asking slip" aria-label={text.yours_slip()}>
            <dl>
                for (label, code, turn) in rows {
                    <dt>{label}</dt>
                    <dd>{boards::small(text, game, &code, turn.as_ref())}</dd>
                }
            </dl>
            {button("primary", text.yours_mend(), &props.on_action, Move::Mend.into())}
        </section>
    }
}
