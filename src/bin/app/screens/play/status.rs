//! What the game says above the board, and to a screen reader.

use super::props::PlayProps;
use crate::boards;
use crate::widgets::{button, variables};
use hunch::activity::{Activity, Move, Note};
use hunch::play::{Mode, Status};
use yew::prelude::*;

/// Draws the live message, with the way back from a new game beside it.
pub fn message(props: &PlayProps) -> Html {
    let (activity, text) = (&props.board.activity, props.text.about(props.board.kind()));
    let row = activity.row();
    let words = match (row.refusal(), props.board.note, activity.round()) {
        (Some(refusal), ..) => text.refusal(&refusal),
        (_, Some(Note::ReplayBegun), _) => text.replay_begun().into(),
        (_, Some(Note::GameResumed), _) => text.game_resumed().into(),
        (.., Some(round)) => text.headline(round),
        _ if matches!(activity, Activity::Composing(_)) => text.compose_invitation().into(),
        _ => text.assist_invitation().into(),
    };
    html! {
        <div class="message">
            <p id="emotion" class={row.objection.map(|_| "refused")} role="status">
                // A new key makes a screen reader repeat a refusal that is the same as the last.
                <span key={row.refusals}>{words}</span>
            </p>
            if activity.can_undo() {
                {button("chip undo", text.undo(), &props.on_action, Move::Undo.into())}
            }
        </div>
    }
}

/// Draws what a game's marks mean, so that its first screen explains itself.
pub fn legend(props: &PlayProps) -> Html {
    let is_played = matches!(props.board.activity, Activity::Playing(_) | Activity::Replaying(_));
    let marks = boards::look(&props.board.activity.setup().game).legend(props.text);
    html! {
        if is_played && !marks.is_empty() {
            <p class="legend" aria-hidden="true">
                for (class, meaning) in marks { <span><span {class} />{meaning}</span> }
            </p>
        }
    }
}

/// Draws the adversary's secrets dwindling, the score to beat, and the way out.
pub fn duel(props: &PlayProps) -> Html {
    let (PlayProps { board, text, .. }, all) = (props, props.secret_count);
    let round = board.activity.round().filter(|round| round.setup().mode == Mode::Adversary);
    let Some(round) = round else { return Html::default() };
    let left = round.dodges().last().copied().unwrap_or(all).clamp(1, all);
    let count = if board.activity.is_thinking() {
        text.thinking().into()
    } else {
        text.secrets_left_of(left, all)
    };
    html! {
        <div class="duel">
            <div class="line">
                <div class="track">
                    <span class="lit" ~style={variables(&[("to", (1000 * left / all) as usize)])} />
                </div>
                <p class="range" aria-live="polite">
                    <b>{count}</b>
                    <span>{board.to_beat.map(|guesses| text.coach_takes(guesses))}</span>
                </p>
            </div>
            if round.status() == Status::Playing {
                {button("chip", text.give_up(), &props.on_action, Move::GiveUp.into())}
            }
        </div>
    }
}

/// Returns what a screen reader should say of a move that the live message does not cover.
pub fn narration(props: &PlayProps) -> String {
    let activity = &props.board.activity;
    let (game, draft) = (&activity.row().game, &activity.row().draft);
    match activity.round().and_then(|round| round.turns().last()) {
        _ if boards::look(game).has_input() => String::new(),
        Some(turn) if draft.is_blank() && activity.is_just_played() => props.text.turn(game, turn),
        _ => props.text.draft(game, draft),
    }
}
